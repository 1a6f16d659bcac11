"""Cards fanned out for show."""

import math

from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Motion, PlayingCard, Scene
from cardhall_shared.cards import Card


def fanned(
    cards: str, centre: Point, width: float, step_degrees: float = 12, *, moving: bool = True
) -> Scene:
    """`cards` is written as in records. If `moving`, they open from the middle when first shown."""
    faces = cards.split()
    reach = width * 2.4
    for index, face in enumerate(faces):
        degrees = (index - (len(faces) - 1) / 2) * step_degrees
        turn = math.radians(degrees)
        place = (centre.x + reach * math.sin(turn), centre.y + reach * (1 - math.cos(turn)))
        motion = Motion(("fan", cards, face), centre, delay_s=0.07 * index, duration_s=0.45)
        yield PlayingCard(
            Card(face), Rect.around(place, width, width * ASPECT), motion if moving else None, angle=degrees
        )
