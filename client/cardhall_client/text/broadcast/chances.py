"""Who at a tournament's table can still go on, or win, once the last hand has come.

It errs on the side of hope: each hand is taken to end as well or as badly as it could, whatever the dealer
does to the others. So nobody is written off who could yet come through.
"""

from cardhall_client.text.tournament_table import worth
from cardhall_shared.blackjack.hand import count
from cardhall_shared.protocol.views import HandView, SeatView, SpotView, TableView


def is_last_hand(view: TableView) -> bool:
    """It is the last unless it ends in a tie."""
    contest = view.tournament
    return contest is not None and contest.round >= contest.rounds and not contest.through


def still_in_it(view: TableView) -> set[int]:
    """The places."""
    contest = view.tournament
    assert contest is not None
    if contest.through:
        return set(contest.through)
    seats = [seat for seat in view.seats if seat.place not in contest.out]
    if not is_last_hand(view):
        return {seat.place for seat in seats}
    endings = {seat.place: _worst_and_best(view, seat) for seat in seats}
    return {
        place
        for place, (_worst, best) in endings.items()
        if sum(worst > best for worst, _best in endings.values()) < contest.going_on
    }


def _worst_and_best(view: TableView, seat: SeatView) -> tuple[int, int]:
    stack, most_stakes = worth(view, seat), 2 * view.rules.max_hands
    spot = next((each for each in view.spots if each.place == seat.place and each.net is None), None)
    if spot is None:
        bet = seat.bet or min(view.max_bet, stack)
        at_stake = min(stack, most_stakes * bet)
        return max(stack - at_stake - bet // 2, 0), stack + max(at_stake, _natural_pays(bet))
    bet = spot.hands[0].stake
    hands = [(hand, _is_to_play(view, spot, index)) for index, hand in enumerate(spot.hands)]
    more = min(seat.chips, sum(_could_add(hand, most_stakes) for hand, to_play in hands if to_play))
    # Once the dealer has peeked, insurance is lost.
    insured = bet // 2 if view.phase == "insurance" else spot.insurance
    best = sum(_best_net(hand) for hand in spot.hands) + more - insured * (view.phase != "insurance")
    worst = sum(_worst_net(hand) for hand in spot.hands) - more - insured
    return max(stack + worst, 0), stack + best


def _is_to_play(view: TableView, spot: SpotView, index: int) -> bool:
    if view.turn is None or view.tournament is None:
        return True
    first = view.tournament.first
    places = sorted((each.place for each in view.spots), key=lambda place: (place < first, place))
    return (places.index(spot.place), index) >= (places.index(view.turn.place), view.turn.hand)


def _could_add(hand: HandView, most_stakes: int) -> int:
    """By doubling, or by splitting and then doubling."""
    if len(hand.cards) > 2 or hand.natural:
        return 0
    may_split = len({count([card])[0] for card in hand.cards}) == 1
    return hand.stake * (most_stakes - 1 if may_split else 1)


def _natural_pays(bet: int) -> int:
    return bet * 3 // 2


def _best_net(hand: HandView) -> int:
    if hand.total > 21:
        return -hand.stake
    return _natural_pays(hand.stake) if hand.natural else hand.stake


def _worst_net(hand: HandView) -> int:
    return 0 if hand.natural else -hand.stake
