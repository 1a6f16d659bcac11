"""The last few blackjack hands, each a tile that opens its round."""

from collections.abc import Callable, Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import paint_slot
from cardhall_client.kiosk.ui.scene import Art, Label, Panel, Picture, PlayingCard, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text.past_games import age
from cardhall_client.text.words import _, chips_text
from cardhall_shared import limits
from cardhall_shared.blackjack.hand import count
from cardhall_shared.cards import Card
from cardhall_shared.protocol.profile import RecentHand

_CARD_WIDTH = 80
_SMALL_CARD_WIDTH = 52
_STEP = 0.56  # of a card's width: enough to show its rank and suit
_LEAST_STEP = 0.3


def recent_hands(rect: Rect, hands: Sequence[RecentHand], review: Callable[[int], object]) -> Scene:
    yield from section.frame(rect, _("Recent hands"))
    body = section.body(rect).cut_bottom(8)[1]
    if not hands:
        yield from _invitation(body)
        return
    yield Label(_("Tap one to replay it"), section.heading(rect), theme.SMALL, theme.TEXT_SOFT, "right")
    cells = body.grid(limits.LISTED_HANDS // 2, 2, 12)
    for number, (hand, cell) in enumerate(zip(hands, cells, strict=False)):
        yield from _tile(cell, hand)
        yield Target(f"hand:{number}", cell, partial(review, hand.game), preferred=number == 0)
    for cell in cells[len(hands) :]:
        yield Panel(cell, theme.faded(theme.BLACK, 50), theme.faded(theme.WHITE, 14))
        slot = cell.centred(_SMALL_CARD_WIDTH, _SMALL_CARD_WIDTH * ASPECT)
        yield Picture(Art(paint_slot, ("S",)), slot, tint=theme.faded(theme.WHITE, 90))


def _invitation(rect: Rect) -> Scene:
    fan, words = rect.centred(min(rect.width - 40, 520), 480).cut_top(300)
    yield from fanned("AS JH", Point(fan.centre.x, fan.y + 130), 160)
    title, text = words.cut_top(60)
    yield Label(_("No hands yet"), title, theme.LARGE)
    invitation = _("Play blackjack, and your last hands show here, ready to replay card by card.")
    yield Label(invitation, text, theme.BODY, theme.TEXT_SOFT)


@remembered
def _tile(rect: Rect, hand: RecentHand) -> Scene:
    yield Panel(
        rect, theme.mixed(theme.PANEL_SOLID, theme.BUTTON, 0.6), theme.faded(theme.WHITE, 64), shadow=True
    )
    top, rest = rect.inset(14, 8).cut_top(36, 2)
    foot, felt = rest.cut_bottom(28, 2)
    net, verdict = chips_text(hand.net, signed=True), _verdict(hand)
    figure, words = top.cut_right(text_width(net, theme.BODY_BOLD) + 1, 8)
    yield fitted(verdict, words, (theme.SMALL_BOLD, theme.TINY), align="left")
    yield Label(net, figure, theme.BODY_BOLD, theme.net_colour(hand.net, theme.TEXT_SOFT), "right")
    bet = (_("Behind {chips}") if hand.behind else _("Staked {chips}")).format(chips=chips_text(hand.bet))
    when = age(hand.seconds_ago)
    type_ = largest_fitting(f"{bet}  {when}", foot.width, theme.SMALL, theme.TINY)
    yield Label(bet, foot, type_, align="left")
    if text_width(f"{bet} {when}", type_) <= foot.width:
        yield Label(when, foot, type_, align="right")
    yield from _cards(felt, hand)


def _cards(rect: Rect, hand: RecentHand) -> Scene:
    """The dealer's are smaller and on the right, unless split hands need the room."""
    if len(hand.hands) > 1:
        for cards, cell in zip(hand.hands, rect.columns(len(hand.hands), 6), strict=True):
            yield from _row(cell, cards, _SMALL_CARD_WIDTH)
        return
    room = min(_spread(hand.dealer, _SMALL_CARD_WIDTH), rect.width * 0.42)
    dealers, own = rect.cut_right(room, 12)
    yield from _row(own, hand.hands[0], _CARD_WIDTH)
    yield from _row(dealers, hand.dealer, _SMALL_CARD_WIDTH)


def _row(rect: Rect, cards: Sequence[Card], width: float) -> Scene:
    # A long hand shrinks before its ranks are covered. Each size costs textures, so there are few.
    legible = rect.width / (1 + _LEAST_STEP * (len(cards) - 1))
    width = min(width, rect.height // ASPECT, max(legible // 10 * 10, 30))
    step = min(width * _STEP, (rect.width - width) / max(len(cards) - 1, 1))
    first = rect.centred(width, width * ASPECT)._replace(x=rect.x)
    for index, card in enumerate(cards):
        yield PlayingCard(card, first.moved(index * step, 0))


def _spread(cards: Sequence[Card], width: float) -> float:
    return width * (1 + _STEP * (len(cards) - 1))


def _verdict(hand: RecentHand) -> str:
    if len(hand.hands) > 1:
        return _("Split in {count}").format(count=len(hand.hands))
    text = {
        "blackjack": _("Blackjack!"),
        "win": _("{total} beats {dealer}"),
        "dealer_bust": _("Dealer bust"),
        "push": _("{total} ties"),
        "lose": _("{total} loses to {dealer}"),
        "dealer_blackjack": _("{total} loses"),
        "bust": _("Bust {total}"),
        "surrender": _("Surrendered"),
    }[hand.outcomes[0]]
    return text.format(total=count(hand.hands[0])[0], dealer=count(hand.dealer)[0])
