"""Spectators' bets behind the seats of a table. The table never waits for one.

They are taken at any time, for the next round to be dealt, since a player alone may leave no gap between two.
"""

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Behind, TableState
from cardhall_shared import limits
from cardhall_shared.blackjack.behind import Backing, cost_to_follow, follow
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move

_RETURNED = "Your bet behind was not played, and has gone back to your chips."
_NEEDED = "Your next bet behind was taken back, so that you could follow this hand."


class Backers:
    def __init__(self, hall: HallState, state: TableState) -> None:
        self._hall = hall
        self._state = state

    def bet_of(self, player: int) -> int:
        return self._state.behind[player].bet if player in self._state.behind else 0

    def places_open_to(self, player: int) -> list[int]:
        backed = [each.place for backer, each in self._state.behind.items() if backer != player]
        return [place for place in sorted(self._state.seats) if backed.count(place) < limits.BACKERS_PER_SEAT]

    def back(self, player: int, place: int, amount: int) -> None:
        self.clear(player)
        self._hall.ledger.stake(self._state.id, player, amount)
        self._state.behind[player] = Behind(place, self._state.seats[place].player, amount)

    def clear(self, player: int, notice: str | None = None) -> None:
        if behind := self._state.behind.pop(player, None):
            self._hall.ledger.release(self._state.id, player, behind.bet)
            if notice and (kiosk := self._hall.kiosks.of(player)):
                self._hall.kiosks.notify(kiosk, notice)

    def return_all(self) -> None:
        for backer in list(self._state.behind):
            self.clear(backer, _RETURNED)

    def return_stranded(self) -> None:
        """Those whose seat has changed hands, or whose own kiosk has gone quiet."""
        for backer, behind in list(self._state.behind.items()):
            seat = self._state.seats.get(behind.place)
            if seat is None or seat.player != behind.backed or not self._hall.is_present(backer):
                self.clear(backer, _RETURNED)

    def collect(self) -> dict[int, Backing]:
        """As betting closes: the bets behind seats that have bet, by backer. The others go back."""
        self.return_stranded()
        seats, behind = self._state.seats, self._state.behind
        live = [backer for backer, each in behind.items() if seats[each.place].bet]
        backings = {backer: Backing.of(behind[backer].place, behind.pop(backer).bet) for backer in live}
        self.return_all()
        return backings

    def follow(self, round_: Round, move: Move) -> None:
        """Comes just before the move."""
        state, ledger = self._state, self._hall.ledger
        for backer, backing in state.round_backings.items():
            cost = cost_to_follow(backing, round_, move)
            # Otherwise a backer who has seen the cards could dodge a move by putting chips on the next deal.
            if 0 < cost - ledger.chips(backer) <= self.bet_of(backer):
                self.clear(backer, _NEEDED)
            if pays := cost <= ledger.chips(backer):
                ledger.stake(state.id, backer, cost)
            state.round_backings[backer] = follow(backing, round_, move, len(state.round_moves), pays=pays)
