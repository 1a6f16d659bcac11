"""The plaque and the burst of chips that mark a win."""

import math

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Layer, Motion, Panel, Picture, Scene
from cardhall_client.kiosk.ui.typesetting import text_width
from cardhall_client.kiosk.ui.widgets.stacks import chip_art
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import TableView

HEIGHT = 148
CHIPS_A_SIDE = (25, 5, 100)


def win_plaque(view: TableView, viewer: Viewer, plan: Plan) -> Scene:
    """If the viewer has come out ahead, on all their seats together or behind another's."""
    spots = viewer.spots(view)
    net = sum(spot.net or 0 for spot in spots)
    if backed := viewer.backed(view):
        spots, net = [backed[0]], backed[1].net or 0
    if net > 0:
        natural = any(hand.natural for spot in spots for hand in spot.hands)
        yield from _plaque(net, natural, plan.seats[spots[0].place].plate.centre, plan)


def _plaque(net: int, natural: bool, home: Point, plan: Plan) -> Scene:
    """A plaque over the printed rules, with chips that burst from behind it and roll to the winner."""
    text = _("Blackjack! {chips}") if natural else _("You win {chips}")
    text = text.format(chips=chips_text(net, signed=natural))
    centre = Point(plan.printing.centre.x, plan.printing.y + 72)
    plaque = Rect.around(centre, text_width(text, theme.TITLE) + 140, HEIGHT)
    for side in (-1, 1):
        for number, value in enumerate(CHIPS_A_SIDE):
            turn = (number - 1) * 0.75
            at = (
                centre.x + side * (plaque.width / 2 - 10 + 72 * math.cos(turn)),
                centre.y + 72 * math.sin(turn),
            )
            motion = Motion(("win", side, number), centre, home, delay_s=0.06 * number, duration_s=0.5)
            yield Picture(chip_art(value), Rect.around(at, 54, 54), motion, angle=side * (number * 25 - 20))
    yield Layer()
    shine = theme.mixed(theme.ACCENT, theme.WHITE, 0.4)
    yield Panel(plaque, shine, theme.WHITE, radius=32, edge_width=3, fill_below=theme.ACCENT, shadow=True)
    yield Label(text, plaque, theme.TITLE, theme.INK)
