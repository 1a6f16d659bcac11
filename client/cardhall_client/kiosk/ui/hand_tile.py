"""A finished hand of blackjack, small: its cards, the dealer's, and what it won or lost."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, PlayingCard, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.text.past_games import age, hand_stake, hand_verdict
from cardhall_client.text.words import chips_text
from cardhall_shared.cards import Card
from cardhall_shared.protocol.profile import RecentHand

_CARD_WIDTH = 80
SMALL_CARD_WIDTH = 52
_STEP = 0.56  # of a card's width: enough to show its rank and suit
_LEAST_STEP = 0.3


@remembered
def hand_tile(rect: Rect, hand: RecentHand) -> Scene:
    yield Panel(
        rect, theme.mixed(theme.PANEL_SOLID, theme.BUTTON, 0.6), theme.faded(theme.WHITE, 64), shadow=True
    )
    top, rest = rect.inset(14, 8).cut_top(36, 2)
    foot, felt = rest.cut_bottom(28, 2)
    net, verdict = chips_text(hand.net, signed=True), hand_verdict(hand)
    figure, words = top.cut_right(text_width(net, theme.BODY_BOLD) + 1, 8)
    yield fitted(verdict, words, (theme.SMALL_BOLD, theme.TINY), align="left")
    yield Label(net, figure, theme.BODY_BOLD, theme.net_colour(hand.net, theme.TEXT_SOFT), "right")
    bet = hand_stake(hand)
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
            yield from _row(cell, cards, SMALL_CARD_WIDTH)
        return
    room = min(_spread(hand.dealer, SMALL_CARD_WIDTH), rect.width * 0.42)
    dealers, own = rect.cut_right(room, 12)
    yield from _row(own, hand.hands[0], _CARD_WIDTH)
    yield from _row(dealers, hand.dealer, SMALL_CARD_WIDTH)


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
