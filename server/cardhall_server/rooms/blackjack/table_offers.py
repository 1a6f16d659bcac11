"""What a table offers each viewer now: bets, moves, another seat, or a bet behind."""

from cardhall_server.model.ledger import Ledger
from cardhall_server.model.state import TableState
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_server.rooms.blackjack.bet_limits import most_bet
from cardhall_server.rooms.blackjack.dealing import Dealing
from cardhall_shared.chips import chips
from cardhall_shared.protocol.views import BackerOwn, SeatOwn


def to_bet(state: TableState, places: list[int], means: int, can_add_seat: bool = False) -> SeatOwn:
    """`places` begins with the seat that is not a spare. `means` is what could be bet on each."""
    seat, most = state.seats[places[0]], most_bet(state.terms, means)
    repeat = seat.last_bet if chips(state.terms.min_bet) <= seat.last_bet <= most else 0
    side_bets = seat.last_side_bets
    if side_bets and not (repeat and repeat + side_bets.total <= means):
        side_bets = None
    several = tuple(sorted(places)) if len(places) > 1 else ()
    return SeatOwn(places[0], most, repeat, state.decision, (), False, several, can_add_seat, side_bets)


def to_play(state: TableState, dealing: Dealing, places: list[int]) -> SeatOwn:
    asked = state.asked_place(state.seats[places[0]].player)
    if asked is None or (round_ := state.round) is None:
        return to_wait(state, places)
    several = tuple(sorted(places)) if len(places) > 1 else ()
    moves = dealing.offered_moves(asked)
    even_money = (
        "insure" in moves
        and round_.rules.blackjack_pays == "3:2"
        and round_.spot_at(asked).hands[0].is_natural
    )
    return SeatOwn(asked, 0, 0, state.decision, moves, even_money, several)


def to_wait(state: TableState, places: list[int]) -> SeatOwn:
    several = tuple(sorted(places)) if len(places) > 1 else ()
    return SeatOwn(places[0], 0, 0, state.decision, (), False, several)


def to_back(ledger: Ledger, state: TableState, backers: Backers, player: int) -> BackerOwn:
    behind, bet = state.behind.get(player), backers.bet_of(player)
    return BackerOwn(
        round=state.coming_round,
        places=tuple(backers.places_open_to(player)),
        most_bet=most_bet(state.terms, ledger.chips(player) + bet),
        place=behind.place if behind else None,
        bet=bet,
    )
