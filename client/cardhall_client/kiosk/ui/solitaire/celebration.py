"""What a win looks like: the deck bursts into a wreath, under a shower of suits."""

import math
import random
from collections.abc import Hashable

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.suits import draw_suit
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Layer, Motion, Picture, PlayingCard, Scene
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS
from cardhall_shared.cards import SUITS

CONFETTI_S = 4.0

_CONFETTI = 72
_CONFETTO_SIZE = 40


def wreath(area: Rect, stacks: Stacks, deck: Hashable, card_width: float) -> Scene:
    pieces = [piece for zone in FOUNDATIONS for piece in stacks[zone]]
    height = card_width * ASPECT
    radius = (min(area.width, area.height) - height) / 2 - theme.MARGIN
    for order, piece in enumerate(pieces):
        turn = math.tau * order / len(pieces)
        centre = Point(area.centre.x + radius * math.sin(turn), area.centre.y - radius * math.cos(turn))
        motion = Motion((deck, piece.number), area.centre, delay_s=0.025 * order, duration_s=0.7)
        yield PlayingCard(
            piece.face, Rect.around(centre, card_width, height), motion, angle=math.degrees(turn)
        )


def confetti(area: Rect, elapsed_s: float) -> Scene:
    """Bursts from the middle, hangs, and falls a piece at a time until none is left after `CONFETTI_S`."""
    chance = random.Random(0)
    tints = (theme.ACCENT, theme.TEXT, theme.BAD, theme.FOCUS, theme.ACCENT)
    field = area.inset(_CONFETTO_SIZE)
    yield Layer()
    for number in range(_CONFETTI):
        at = Point(chance.uniform(field.x, field.right), chance.uniform(field.y, field.bottom))
        delay_s, angle = chance.uniform(0, CONFETTI_S / 2), chance.uniform(-50, 50)
        if elapsed_s < delay_s + CONFETTI_S / 2:
            motion = Motion(("confetto", number), area.centre, Point(at.x, at.y + 160), delay_s, duration_s=2)
            art = Art(_confetto, (SUITS[number % len(SUITS)],))
            rect = Rect.around(at, _CONFETTO_SIZE, _CONFETTO_SIZE)
            yield Picture(art, rect, motion, angle=angle, tint=tints[number % len(tints)])
    yield Layer()


def _confetto(width: int, height: int, suit: str) -> Image:
    canvas = PillowCanvas((width, height), 100)
    draw_suit(canvas, suit, (50, 50), 90, theme.WHITE)
    return canvas.finish()
