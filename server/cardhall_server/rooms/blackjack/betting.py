"""A table's requests to bet: each is checked whole, and then handed to its seats or its backers."""

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import TableState
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_server.rooms.blackjack.bet_limits import BETTING_CLOSED, check_bet
from cardhall_server.rooms.blackjack.seating import Seating
from cardhall_shared.chips import format_chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Bet, BetBehind, ClearBet


class Betting:
    def __init__(self, hall: HallState, state: TableState, seating: Seating, backers: Backers) -> None:
        self._hall = hall
        self._state = state
        self._seating = seating
        self._backers = backers

    def take(self, player: int, bet: Bet | BetBehind | ClearBet) -> None:
        match bet:
            case Bet():
                self._bet(player, bet)
            case BetBehind():
                self._bet_behind(player, bet)
            case ClearBet():
                self._clear(player, bet.round)

    def _bet(self, player: int, bet: Bet) -> None:
        places, seats = self._betting_places(player, bet.round), self._state.seats
        if bet.place is not None:
            if bet.place not in places:
                raise Refused("That is not your seat.")
            places = [bet.place]
        side_bets = bet.side_bets if bet.side_bets and bet.side_bets.total else None
        check_bet(
            self._state.terms, bet.amount, self._seating.means(player, places) // len(places), side_bets
        )
        self._hall.note_move(player, self._state.id, f"bet {format_chips(bet.amount)}")
        # All go back before any is placed, as one seat's old bet may be paying for another's new one.
        for place in places[1:]:
            self._seating.set_bet(seats[place], 0)
        for place in places:
            self._seating.set_bet(seats[place], bet.amount, side_bets)

    def _bet_behind(self, player: int, bet: BetBehind) -> None:
        if self._seating.places_of(player):
            raise Refused("Only a spectator can bet behind.")
        self._check_is_coming(bet.round)
        if bet.place not in self._state.seats:
            raise Refused("Nobody is in that seat.")
        if bet.place not in self._backers.places_open_to(player):
            raise Refused("That seat has all the backers that it can take.")
        check_bet(
            self._state.terms, bet.amount, self._hall.ledger.chips(player) + self._backers.bet_of(player)
        )
        self._hall.note_move(player, self._state.id, f"behind {bet.place} {format_chips(bet.amount)}")
        self._backers.back(player, bet.place, bet.amount)

    def _clear(self, player: int, round_number: int) -> None:
        if not self._seating.places_of(player):
            self._check_is_coming(round_number)
            self._backers.clear(player)
        else:
            for place in self._betting_places(player, round_number):
                self._seating.set_bet(self._state.seats[place], 0)

    def _betting_places(self, player: int, round_number: int) -> list[int]:
        places = self._seating.check_is_seated(player)
        if self._state.live_round or round_number != self._state.round_number:
            raise Refused(BETTING_CLOSED)
        return places

    def _check_is_coming(self, round_number: int) -> None:
        if round_number != self._state.coming_round:
            raise Refused(BETTING_CLOSED)
