"""A seat's cards. Split hands lie in rows, each showing its ranks and its total."""

from collections import Counter

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.art.deck import ASPECT, INDEX_STRIP
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Motion, PlayingCard, Scene
from cardhall_client.kiosk.screens.blackjack import wording
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.theme import Colour, Type
from cardhall_client.kiosk.widgets.dialogs import pill
from cardhall_client.kiosk.words import _
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import HandView, SpotView

SPLIT_CARD_WIDTH = 76
TAG_WIDTH = 110
SET_ASIDE: Colour = (176, 182, 178, 255)
WON: Colour = (18, 112, 54, 255)


def fan(count: int, row: Rect, card_width: float, spread: float = 0.5) -> list[Rect]:
    """Places for cards, centred along the top of `row` and closing up to stay within it."""
    step = min(card_width * spread, (row.width - card_width) / max(count - 1, 1))
    left = row.centre.x - (card_width + step * (count - 1)) / 2
    return [Rect(left + index * step, row.y, card_width, card_width * ASPECT) for index in range(count)]


def dealt(key: object, plan: Plan) -> Motion:
    return Motion(key, origin=Point(plan.shoe.x + 44, plan.shoe.centre.y), exit=plan.discards.centre)


def hands(spot: SpotView, live: int | None, plan: Plan, deal: int, mine: bool) -> Scene:
    seat = plan.seats[spot.place]
    split = len(spot.hands) > 1
    if not split:
        width, type_ = (
            (seat.card_width + 14, theme.BODY_BOLD) if mine else (seat.card_width, theme.SMALL_BOLD)
        )
    elif len(spot.hands) == 2:
        width, type_ = seat.card_width, theme.SMALL_BOLD
    else:
        width, type_ = SPLIT_CARD_WIDTH, theme.TINY
    height = width * ASPECT
    lowest = seat.hands.bottom - height - (0 if split else 14)
    pitch = min(height + 6, (lowest - seat.hands.y) / max(len(spot.hands) - 1, 1))
    cramped = split and pitch < width * INDEX_STRIP + 1.6 * type_.size
    # Keyed by face rather than by position, so that a split slides the card to its new hand.
    copies: Counter[Card] = Counter()
    for index, hand in enumerate(spot.hands):
        row = Rect(seat.hands.x, lowest - pitch * (len(spot.hands) - 1 - index), seat.hands.width, height)
        tag = Point(row.centre.x, row.y + (pitch - type_.size if split else height - 6))
        if cramped:
            beside, row = row.cut_right(TAG_WIDTH)
            tag = Point(beside.centre.x, row.y + type_.size)
        tint = SET_ASIDE if split and live not in (None, index) else theme.WHITE
        for card, rect in zip(hand.cards, fan(len(hand.cards), row, width), strict=True):
            copies[card] += 1
            yield PlayingCard(card, rect, dealt((deal, spot.place, card, copies[card]), plan), tint=tint)
        if len(hand.cards) > 1 or (split and hand.cards):
            yield from _tag(hand, tag, index == live, type_)


def _tag(hand: HandView, centre: Point, live: bool, type_: Type) -> Scene:
    text = wording.verdict(hand)
    if hand.doubled:
        text = _("{hand} · ×2").format(hand=text)
    ink, fill = theme.TEXT, theme.NIGHT
    if live:
        text, ink, fill = f"► {text}", theme.INK, theme.ACCENT
    elif hand.total > 21 or (hand.net or 0) < 0:
        fill = theme.DANGER
    elif hand.natural or (hand.net or 0) > 0:
        fill = WON
    return pill(text, centre, type_, ink, fill, theme.faded(theme.WHITE, 120))
