"""Shares out the felt: split hands lie side by side, so they borrow room from the seats on either side."""

from collections.abc import Sequence

from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_shared.protocol.views import SpotView

SPLIT_HAND_CARDS = 2  # the width that each would like, in cards
LEAST_LEFT_CARDS = 1.4  # and what a neighbour's one hand keeps
LEAST_LEFT_BY_VIEWER_CARDS = 0.95  # whose own hands matter most
APART = 16  # or a neighbour's hand would pass for one more of the split
LEVEL = 0.75  # the share of its height that a seat must have in common with one that it borrows from


def hand_rooms(spots: Sequence[SpotView], plan: Plan, viewer: int | None) -> dict[int, Rect]:
    """For each seat, the felt that its hands may cover. No two overlap."""
    rooms = {place: seat.hands for place, seat in enumerate(plan.seats)}
    dealt_in = {spot.place: spot for spot in spots}
    splits = {spot.place for spot in spots if len(spot.hands) > 1}

    def on_offer(lender: int, borrower: SpotView) -> float:
        if lender not in rooms or lender in splits:
            return 0
        theirs, own = plan.seats[lender].hands, plan.seats[borrower.place].hands
        if min(theirs.bottom, own.bottom) - max(theirs.y, own.y) < LEVEL * own.height:
            return 0
        spare = theirs.width
        if holder := dealt_in.get(lender):
            if holder.player.id == viewer != borrower.player.id:
                return 0
            kept = LEAST_LEFT_BY_VIEWER_CARDS if borrower.player.id == viewer else LEAST_LEFT_CARDS
            spare = max(spare - kept * plan.sizes.card_width - APART, 0)
        return spare / len(splits & {lender - 1, lender + 1})

    for place in splits:
        spot, room = dealt_in[place], rooms[place]
        wanted = max(len(spot.hands) * SPLIT_HAND_CARDS * plan.sizes.card_width - room.width, 0)
        # Seats are numbered from the right.
        to_left, to_right = on_offer(place + 1, spot), on_offer(place - 1, spot)
        left = min(to_left, max(wanted / 2, wanted - to_right))
        right = min(to_right, wanted - left)
        if left:
            rooms[place + 1] = rooms[place + 1].cut_right(left, APART)[1]
            room = _level_with(room.cut_left(-left)[1], rooms[place + 1])
        if right:
            rooms[place - 1] = rooms[place - 1].cut_left(right, APART)[1]
            room = _level_with(room.cut_right(-right)[1], rooms[place - 1])
        rooms[place] = room
    return rooms


def _level_with(room: Rect, other: Rect) -> Rect:
    top = max(room.y, other.y)
    return Rect(room.x, top, room.width, min(room.bottom, other.bottom) - top)
