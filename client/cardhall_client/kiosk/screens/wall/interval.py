"""The wall when there is no game to show: an invitation, and the latest winners."""

import math
import random

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.art.deck import ASPECT
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Label, Motion, PlayingCard, Scene
from cardhall_client.kiosk.screen import Screen
from cardhall_client.kiosk.screens.tournament.wording import winner_text
from cardhall_client.kiosk.words import _
from cardhall_shared.cards import DECK, rank
from cardhall_shared.protocol.views import LobbyView

_FAN = 5
_CARD_WIDTH = 220
_FAN_RADIUS = 760
_FAN_STEP_DEGREES = 11
_HAND_S = 8
_FACE_DOWN_S = 1.2
_PICTURE_CARDS = [card for card in DECK if rank(card) in (1, 11, 12, 13)]


class IntervalScreen(Screen[LobbyView]):
    name = "wall_interval"

    def layout(self, area: Rect) -> Scene:
        fan, rest = area.centred(area.width - 2 * theme.MARGIN, 860).cut_top(470)
        yield from _fan(fan, self.host.now_s)
        title, rest = rest.cut_top(110)
        yield Label(_("The tables are open"), title, theme.TITLE, theme.ACCENT)
        invitation, rest = rest.cut_top(64, 32)
        yield Label(_("Play blackjack or solitaire at any kiosk."), invitation, theme.LARGE)
        caption, *rows = rest.rows(4)
        if results := [result for result in self.view.results if result.podium]:
            yield Label(_("Latest tournament winners"), caption, theme.BODY, theme.TEXT_SOFT)
        for result, row in zip(results, rows, strict=False):
            yield Label(winner_text(result.podium[0].player), row, theme.LARGE)


def _fan(rect: Rect, now_s: float) -> Scene:
    """Every few seconds the cards turn over and come up as others."""
    hand, into_hand_s = divmod(now_s, _HAND_S)
    for order, card in enumerate(random.Random(hand).sample(_PICTURE_CARDS, _FAN)):
        degrees = (order - _FAN // 2) * _FAN_STEP_DEGREES
        across, up = (_FAN_RADIUS * side(math.radians(degrees)) for side in (math.sin, math.cos))
        centre = Point(rect.centre.x + across, rect.y + 190 + _FAN_RADIUS - up)
        face_down = not 0.1 * order <= into_hand_s < _HAND_S - _FACE_DOWN_S + 0.1 * order
        place = Rect.around(centre, _CARD_WIDTH, _CARD_WIDTH * ASPECT)
        yield PlayingCard("back" if face_down else card, place, Motion(order), angle=degrees)
