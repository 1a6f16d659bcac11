"""Shows a round a card at a time, though the dealer sends it in a lump.

The view is always the truth. What is shown is that view less the events that have yet to be shown, so
dropping them skips ahead, and nothing is left over to go wrong.
"""

import math
from collections import Counter, deque
from collections.abc import Sequence

from msgspec.structs import replace

from cardhall_client.art.theme import FLY_S
from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.hand import count
from cardhall_shared.protocol.views import DealerView, SpotView, TableView, TournamentTable

SHUFFLE_S = 1.3
MOST_BEHIND_S = 6.0


def _pauses_s(event: ev.Event, opening: bool) -> tuple[float, float]:
    """How long to wait before an event, and after it."""
    match event:
        case ev.RoundBegan():
            return 0, 0.25
        case ev.CardDealt() | ev.HoleDealt():
            return 0, 0.14 if opening else 0.25
        case ev.DealerDrew():
            return (0, 0.14) if opening else (0.2, 0.45)
        case ev.HoleTurned():
            return 0.3, 0.45
        case ev.Shuffled():
            return 0, SHUFFLE_S
        case _:
            return 0, 0


class Playback:
    def __init__(self) -> None:
        self.deal = 0
        self._unshown: deque[tuple[float, ev.Event]] = deque()
        self._free_at_s = -math.inf
        self._lands_at_s: float | None = None

    @property
    def is_behind(self) -> bool:
        """Whether a card has yet to be dealt, or to land."""
        return bool(self._unshown) or self._lands_at_s is not None

    @property
    def unshown_count(self) -> int:
        return len(self._unshown)

    @property
    def is_settling(self) -> bool:
        """Whether the round's result has yet to be shown."""
        return any(isinstance(event, ev.Settled) for _at_s, event in self._unshown)

    @property
    def is_dealing(self) -> bool:
        """Whether the first two cards are still going round."""
        return any(isinstance(event, ev.HoleDealt) for _at_s, event in self._unshown)

    def add(self, events: Sequence[ev.Event], now_s: float) -> None:
        opening = any(isinstance(event, ev.RoundBegan) for event in events)
        # A split renumbers hands, so older events would no longer match the view.
        split = any(isinstance(event, ev.Played) and event.move == "split" for event in events)
        if opening or split or self._free_at_s - now_s > MOST_BEHIND_S:
            self.skip()
        self.deal += opening
        for event in events:
            opening &= not isinstance(event, ev.HoleTurned)
            before_s, after_s = _pauses_s(event, opening)
            at_s = max(self._free_at_s, now_s) + before_s
            self._unshown.append((at_s, event))
            self._free_at_s = at_s + after_s

    def skip(self) -> None:
        self._unshown = deque((-math.inf, event) for _at_s, event in self._unshown)
        self._free_at_s, self._lands_at_s = -math.inf, None

    def due(self, now_s: float) -> list[ev.Event]:
        shown = []
        while self._unshown and self._unshown[0][0] <= now_s:
            at_s, event = self._unshown.popleft()
            shown.append(event)
            if isinstance(event, ev.CardDealt | ev.HoleDealt | ev.DealerDrew):
                self._lands_at_s = at_s + FLY_S
        if self._lands_at_s is not None and self._lands_at_s <= now_s:
            self._lands_at_s = None
        return shown

    def withheld_chips(self, view: TableView, player: int) -> int:
        """What a player has been paid for a result that is not yet shown."""
        unsettled = {event.place for _at_s, event in self._unshown if isinstance(event, ev.Settled)}
        spots = [spot for spot in view.spots if spot.place in unsettled]
        backings = [backing for spot in spots for backing in spot.behind if backing.player.id == player]
        behind = sum(sum(backing.stakes) + backing.insurance + (backing.net or 0) for backing in backings)
        return behind + sum(staked(spot) + (spot.net or 0) for spot in spots if spot.player.id == player)

    def shown(self, view: TableView) -> TableView:
        unshown = [event for _at_s, event in self._unshown]
        if not unshown:
            return view
        undealt = Counter((event.place, event.hand) for event in unshown if isinstance(event, ev.CardDealt))
        unsettled, dealing = self.is_settling, self.is_dealing
        spots = [_spot_before(spot, undealt, unsettled) for spot in view.spots]
        return replace(
            view,
            tournament=_contest_before(view) if unsettled else view.tournament,
            phase="playing" if unsettled or dealing else view.phase,
            turn=None if dealing else view.turn,
            spots=tuple(replace(spot, awaits_insurance=False) if dealing else spot for spot in spots),
            dealer=view.dealer and _dealer_before(view.dealer, unshown),
            seats=tuple(
                replace(seat, chips=seat.chips - self.withheld_chips(view, seat.player.id))
                for seat in view.seats
            ),
        )


def staked(spot: SpotView) -> int:
    return (
        sum(hand.stake for hand in spot.hands) + spot.insurance + sum(side.stake for side in spot.side_bets)
    )


def _contest_before(view: TableView) -> TournamentTable | None:
    """The next round's number, or who is out or through, would run ahead of the cards."""
    if (contest := view.tournament) is None:
        return None
    dealt_in = {spot.place for spot in view.spots}
    out = tuple(seat_number for seat_number in contest.out if seat_number not in dealt_in)
    return replace(contest, round=contest.round - (not contest.through), out=out, through=())


def _spot_before(spot: SpotView, undealt: Counter[tuple[int, int]], unsettled: bool) -> SpotView:
    hands = []
    for index, hand in enumerate(spot.hands):
        if missing := undealt[spot.place, index]:
            cards = hand.cards[:-missing]
            total, soft = count(cards)
            hand = replace(hand, cards=cards, total=total, soft=soft, natural=False)
        hands.append(replace(hand, outcome=None, net=None) if unsettled else hand)
    if unsettled:
        spot = replace(spot, net=None, behind=tuple(replace(backing, net=None) for backing in spot.behind))
    return replace(spot, hands=tuple(hands))


def _dealer_before(dealer: DealerView, unshown: Sequence[ev.Event]) -> DealerView:
    kinds = Counter(type(event) for event in unshown)
    cards = dealer.cards[: max(len(dealer.cards) - kinds[ev.DealerDrew] - kinds[ev.HoleTurned], 0)]
    hole_hidden = (dealer.hole_hidden or kinds[ev.HoleTurned] > 0) and not kinds[ev.HoleDealt]
    return DealerView(cards, hole_hidden, *count(cards))
