"""A seat's cards. Split hands lie in rows, each showing its ranks and its total."""

from collections import Counter

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT, INDEX_STRIP
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.screens.blackjack.plan import FAR, Plan
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Motion, PlayingCard, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.text import blackjack as wording
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import HandView, SpotView

# Each width costs a deck of textures, so there are few.
CARD_WIDTHS = (150, 122, 108, 90, 76, 66)
RANK_WIDTH = 0.29  # of the card's
TAG_TYPES = (theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
SET_ASIDE: Colour = (176, 182, 178, 255)
WON: Colour = (18, 112, 54, 255)


def fan(count: int, row: Rect, card_width: float, spread: float = 0.5) -> list[Rect]:
    """Rectangles for cards, centred along the top of `row` and closing up to stay within it."""
    step = min(card_width * spread, (row.width - card_width) / max(count - 1, 1))
    left = row.centre.x - (card_width + step * (count - 1)) / 2
    return [Rect(left + index * step, row.y, card_width, card_width * ASPECT) for index in range(count)]


def dealt(key: object, plan: Plan) -> Motion:
    return Motion(key, origin=Point(plan.shoe.x + 44, plan.shoe.centre.y), exit=plan.discards.centre)


@remembered
def hands(spot: SpotView, live: int | None, plan: Plan, deal: int, mine: bool) -> Scene:
    seat = plan.seats[spot.place]
    split = len(spot.hands) > 1
    type_ = _tag_type(spot, plan, mine)
    width = _card_width(spot, plan, type_, mine)
    height = width * ASPECT
    lowest = seat.hands.bottom - height - (0 if split else 14)
    pitch = min(height + 6, (lowest - seat.hands.y) / max(len(spot.hands) - 1, 1))
    # Keyed by face rather than by position, so that a split slides the card to its new hand.
    copies: Counter[Card] = Counter()
    for index, hand in enumerate(spot.hands):
        row = Rect(seat.hands.x, lowest - pitch * (len(spot.hands) - 1 - index), seat.hands.width, height)
        tag = Point(row.centre.x, row.y + (pitch - 0.76 * type_.size if split else height - 6))
        tint = SET_ASIDE if split and live not in (None, index) else theme.WHITE
        for card, rect in zip(hand.cards, fan(len(hand.cards), row, width), strict=True):
            copies[card] += 1
            yield PlayingCard(card, rect, dealt((deal, spot.place, card, copies[card]), plan), tint=tint)
        if len(hand.cards) > 1 or (split and hand.cards):
            yield from _tag(hand, tag, index == live, type_)


def _tag_type(spot: SpotView, plan: Plan, mine: bool) -> Type:
    sizes, room, rows = plan.sizes, plan.seats[spot.place].hands, len(spot.hands)
    if rows > 2:
        roomy = CARD_WIDTHS[-1] * ASPECT + (rows - 1) * _least_pitch(CARD_WIDTHS[-1], theme.SMALL_BOLD)
        largest = theme.SMALL_BOLD if sizes is FAR and roomy <= room.height else theme.TINY
    else:
        largest = theme.BODY_BOLD if mine and rows == 1 and sizes is not FAR else sizes.major
    longest = max((_tag_text(hand, live=hand.net is None) for hand in spot.hands), key=len)
    return largest_fitting(longest, room.width - largest.size, *TAG_TYPES[TAG_TYPES.index(largest) :])


def _least_pitch(card_width: float, type_: Type) -> float:
    """For a row of a split to show its ranks, with its tag under them."""
    return card_width * INDEX_STRIP + 1.5 * type_.size


def _card_width(spot: SpotView, plan: Plan, type_: Type, mine: bool) -> int:
    """The largest that leaves every rank showing. A player's own hand is a size up."""
    room, rows = plan.seats[spot.place].hands, len(spot.hands)
    longest = max(2, *(len(hand.cards) for hand in spot.hands))
    largest = plan.sizes.card_width + (14 if mine and rows == 1 else 0)
    fitting = (
        width
        for width in CARD_WIDTHS
        if width <= largest
        and width * (1 + max(RANK_WIDTH * (longest - 1), 0.5)) <= room.width
        and width * ASPECT + (rows - 1) * _least_pitch(width, type_) <= room.height
    )
    return next(fitting, CARD_WIDTHS[-1])


def _tag_text(hand: HandView, live: bool) -> str:
    text = f"{wording.verdict(hand)} · ×2" if hand.doubled else wording.verdict(hand)
    return f"► {text}" if live else text


def _tag(hand: HandView, centre: Point, live: bool, type_: Type) -> Scene:
    ink, fill = theme.TEXT, theme.NIGHT
    if live:
        ink, fill = theme.INK, theme.ACCENT
    elif hand.total > 21 or (hand.net or 0) < 0:
        fill = theme.DANGER
    elif hand.natural or (hand.net or 0) > 0:
        fill = WON
    return pill(_tag_text(hand, live), centre, type_, ink, fill, theme.faded(theme.WHITE, 120))
