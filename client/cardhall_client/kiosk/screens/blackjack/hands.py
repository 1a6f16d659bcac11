"""A seat's cards. Split hands lie side by side, and each hand's total is under it."""

import math
from collections import Counter
from collections.abc import Callable

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT, INDEX_STRIP
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.screens.blackjack.plan import FAR, Plan
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Motion, Panel, PlayingCard, Scene
from cardhall_client.kiosk.ui.typesetting import text_width
from cardhall_client.text import blackjack as wording
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import HandView, SpotView

# Each width costs a deck of textures, so there are few.
CARD_WIDTHS = (150, 122, 108, 90, 76, 56, 42)
RANK_WIDTH = 0.29  # of the card's
TAG_TYPES = (theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
TAG_OVERHANG = 8  # into the gap above the bet
SET_ASIDE: Colour = (176, 182, 178, 255)
WON: Colour = (18, 112, 54, 255)

TagWords = Callable[[HandView, bool], str]


def fan(count: int, row: Rect, card_width: float, spread: float = 0.5) -> list[Rect]:
    """Rectangles for cards, centred along the top of `row` and closing up to stay within it."""
    step = min(card_width * spread, (row.width - card_width) / max(count - 1, 1))
    left = row.centre.x - (card_width + step * (count - 1)) / 2
    return [Rect(left + index * step, row.y, card_width, card_width * ASPECT) for index in range(count)]


def dealt(key: object, plan: Plan) -> Motion:
    return Motion(key, origin=Point(plan.shoe.x + 44, plan.shoe.centre.y), exit=plan.discards.centre)


@remembered
def hands(spot: SpotView, room: Rect, live: int | None, plan: Plan, deal: int, mine: bool) -> Scene:
    split = len(spot.hands) > 1
    cells = room.cut_bottom(-TAG_OVERHANG)[1].columns(len(spot.hands), min(room.width / 32, 16))
    largest = theme.BODY_BOLD if mine and plan.sizes is not FAR else plan.sizes.major
    words, type_ = _tag_style(spot, cells[0].width, largest)
    parts = [cell.cut_bottom(round(type_.size * 1.45), 2) for cell in cells]
    # A player's own cards are a size up.
    width = _card_width(spot, parts[0][1], plan.sizes.card_width + (14 if mine else 0))
    # Keyed by face rather than by position, so that a split slides the card to its new hand.
    copies: Counter[Card] = Counter()
    for index, (hand, (tag, felt)) in enumerate(zip(spot.hands, parts, strict=True)):
        tint = SET_ASIDE if split and live not in (None, index) else theme.WHITE
        for card, rect in zip(hand.cards, _lay(len(hand.cards), felt, width), strict=True):
            copies[card] += 1
            yield PlayingCard(card, rect, dealt((deal, spot.place, card, copies[card]), plan), tint=tint)
        if len(hand.cards) > 1 or (split and hand.cards):
            yield from _tag(hand, words(hand, index == live), tag, index == live, type_)


def _abreast(felt: Rect, card_width: float) -> int:
    """How many cards can lie in a line with every rank showing."""
    return 1 + int(max(felt.width - card_width, 0) / (card_width * RANK_WIDTH))


def _height(count: int, felt: Rect, card_width: float) -> float:
    return card_width * (ASPECT + INDEX_STRIP * (math.ceil(count / _abreast(felt, card_width)) - 1))


def _lay(count: int, felt: Rect, card_width: float) -> list[Rect]:
    """A hand too long for one line goes on in another, which leaves the ranks of the last one showing."""
    if not count:
        return []
    across = math.ceil(count / math.ceil(count / _abreast(felt, card_width)))
    line = fan(across, felt.cut_bottom(_height(count, felt, card_width))[0], card_width)
    return [line[at % across].moved(0, at // across * card_width * INDEX_STRIP) for at in range(count)]


def _card_width(spot: SpotView, felt: Rect, largest: int) -> int:
    longest = max(2, *(len(hand.cards) for hand in spot.hands))
    # Two cards lie abreast, unless that would make them tiny.
    widest = max(felt.width / (1 + RANK_WIDTH), min(felt.width, CARD_WIDTHS[-2]))
    fitting = (
        width
        for width in CARD_WIDTHS
        if width <= min(largest, widest) and _height(longest, felt, width) <= felt.height
    )
    return next(fitting, CARD_WIDTHS[-1])


def _tag_style(spot: SpotView, width: float, largest: Type) -> tuple[TagWords, Type]:
    """The fullest words that fit under every hand, whichever of them is live."""
    styles = [(words, type_) for words in (_in_full, _in_short) for type_ in TAG_TYPES]
    fitting = (
        (words, type_)
        for words, type_ in styles
        if type_.size <= largest.size
        and all(text_width(words(hand, hand.net is None), type_) + 12 <= width for hand in spot.hands)
    )
    return next(fitting, styles[-1])


def _in_full(hand: HandView, live: bool) -> str:
    text = f"{wording.verdict(hand)} · ×2" if hand.doubled else wording.verdict(hand)
    return f"► {text}" if live else text


def _in_short(hand: HandView, live: bool) -> str:
    if hand.net is None:
        return f"►{hand.total}" if live else str(hand.total)
    return f"{'▲' if hand.net > 0 else '▼' if hand.net < 0 else '='}{hand.total}"


def _tag(hand: HandView, text: str, rect: Rect, live: bool, type_: Type) -> Scene:
    ink, fill = theme.TEXT, theme.NIGHT
    if live:
        ink, fill = theme.INK, theme.ACCENT
    elif hand.total > 21 or (hand.net or 0) < 0:
        fill = theme.DANGER
    elif hand.natural or (hand.net or 0) > 0:
        fill = WON
    rect = rect.centred(min(text_width(text, type_) + type_.size * 0.9, rect.width), rect.height)
    yield Panel(rect, fill, theme.faded(theme.WHITE, 120), radius=rect.height / 2)
    yield Label(text, rect, type_, ink)
