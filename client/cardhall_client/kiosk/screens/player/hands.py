"""The last few blackjack hands, each a tile that opens its round."""

from collections.abc import Callable, Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.hand_tile import SMALL_CARD_WIDTH, hand_tile
from cardhall_client.kiosk.ui.painting import paint_slot
from cardhall_client.kiosk.ui.scene import Art, Label, Panel, Picture, Scene, Target
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.profile import RecentHand

_LEAST_TILE_HEIGHT = 140


def recent_hands(rect: Rect, hands: Sequence[RecentHand], review: Callable[[int], object]) -> Scene:
    yield from section.frame(rect, _("Recent hands"))
    body = section.body(rect).cut_bottom(8)[1]
    if not hands:
        yield from _invitation(body)
        return
    yield Label(_("Tap one to replay it"), section.heading(rect), theme.SMALL, theme.TEXT_SOFT, "right")
    cells = body.grid(
        min(int((body.height + 12) // (_LEAST_TILE_HEIGHT + 12)), limits.LISTED_HANDS // 2), 2, 12
    )
    for number, (hand, cell) in enumerate(zip(hands, cells, strict=False)):
        yield from hand_tile(cell, hand)
        yield Target(f"hand:{number}", cell, partial(review, hand.game), preferred=number == 0)
    for cell in cells[len(hands) :]:
        yield Panel(cell, theme.faded(theme.BLACK, 50), theme.faded(theme.WHITE, 14))
        slot = cell.centred(SMALL_CARD_WIDTH, SMALL_CARD_WIDTH * ASPECT)
        yield Picture(Art(paint_slot, ("S",)), slot, tint=theme.faded(theme.WHITE, 90))


def _invitation(rect: Rect) -> Scene:
    words, fan = rect.centred(min(rect.width - 40, 520), min(rect.height, 480)).cut_bottom(180)
    yield from fanned("AS JH", Point(fan.centre.x, fan.y + fan.height * 0.45), int(fan.height * 0.53))
    title, text = words.cut_top(60)
    yield Label(_("No hands yet"), title, theme.LARGE)
    invitation = _("Play blackjack, and your last hands show here, ready to replay card by card.")
    yield Label(invitation, text, theme.BODY, theme.TEXT_SOFT)
