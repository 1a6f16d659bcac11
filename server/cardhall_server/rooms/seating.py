"""Who sits where at a table, and what each has bet on the coming round."""

from cardhall_server.house import House
from cardhall_server.rooms import missed
from cardhall_server.rooms.dealing import Dealing
from cardhall_server.state import Seat, TableState
from cardhall_shared.blackjack import events
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused

# People get the middle of the table. Bots sit to either side, a seat apart while there is room.
_PLACES_FOR_PEOPLE = (3, 2, 4, 1, 5, 0, 6)
_PLACES_FOR_BOTS = (1, 5, 0, 6, 2, 4, 3)

# A bot bets a few times the minimum, and keeps enough behind to split and double all it likes.
_BOT_BET_MULTIPLES = (1, 2, 1, 4, 2, 1, 3)
_BOT_RESERVE_IN_BETS = 8


class Seating:
    def __init__(self, house: House, state: TableState, dealing: Dealing) -> None:
        self._house = house
        self._state = state
        self._dealing = dealing

    def place_of(self, player: int) -> int | None:
        for place, seat in self._state.seats.items():
            if seat.player == player:
                return place
        return None

    def people(self) -> list[Seat]:
        return [seat for seat in self._state.seats.values() if not self._is_bot(seat.player)]

    def places_open_to(self, player: int) -> list[int]:
        """Best first. A bot's seat is open, and a seat is kept for a person whose hand is still in play."""
        playing = self._state.round_players if self._dealing.live_round else {}
        if own := [place for place, holder in playing.items() if holder == player]:
            return own
        holders = [*playing.items(), *[(place, seat.player) for place, seat in self._state.seats.items()]]
        taken = {place for place, holder in holders if holder != player and not self._is_bot(holder)}
        places = [place for place in _PLACES_FOR_PEOPLE if place not in taken]
        return sorted(places, key=lambda place: place in self._state.seats)

    def check_place(self, player: int, place: int | None) -> None:
        if place is not None and place not in self.places_open_to(player):
            raise Refused("That seat is not free.")

    def sit(self, player: int, place: int | None) -> None:
        self.check_place(player, place)
        seats, current = self._state.seats, self.place_of(player)
        if place is None:
            place = self.places_open_to(player)[0] if current is None else current
        seats[place] = Seat(player) if current is None else seats.pop(current)
        self._house.news.publish_lobby()

    def free(self, place: int) -> None:
        self.set_bet(self._state.seats.pop(place), 0)
        self._house.news.publish_lobby()

    def set_bet(self, seat: Seat, amount: int) -> None:
        if seat.bet:
            self._house.ledger.settle(self._state.id, seat.player)
        self._house.ledger.stake(self._state.id, seat.player, amount)
        seat.bet = amount

    def collect_bets(self) -> dict[int, tuple[int, int]]:
        """The player and stake of each place that has bet. Whoever has sat out too long loses the seat."""
        bets = {}
        for place, seat in list(self._state.seats.items()):
            if seat.bet:
                bets[place] = seat.player, seat.bet
                seat.last_bet, seat.bet, seat.rounds_sat_out = seat.bet, 0, 0
                continue
            seat.rounds_sat_out += 1
            if seat.rounds_sat_out >= self._house.settings.blackjack.sit_out_rounds:
                self.free(place)
                missed.note_seat_freed(self._house, self._state, seat.player)
                self._house.news.events[self._state.id].append(events.SeatFreed(place, seat.player))
        return bets

    def place_bots_bets(self) -> None:
        state, ledger = self._state, self._house.ledger
        for seat in state.seats.values():
            if self._is_bot(seat.player):
                multiple = _BOT_BET_MULTIPLES[(seat.player + state.round_number) % len(_BOT_BET_MULTIPLES)]
                bet = chips(min(multiple * state.terms.min_bet, state.terms.max_bet))
                if ledger.chips(seat.player) < _BOT_RESERVE_IN_BETS * bet:
                    ledger.give(seat.player, _BOT_RESERVE_IN_BETS * bet, "top_up")
                self.set_bet(seat, bet)

    def arrange_bots(self) -> None:
        """Between rounds, seats as many house bots as the settings ask and the people leave room for."""
        seats, wanted = self._state.seats, self._house.settings.house_bots
        seated = [place for place, seat in seats.items() if self._is_bot(seat.player)]
        if len(seated) == wanted:
            return
        for place in seated[wanted:]:
            self.free(place)
        self._house.keep_bots(self._state.id, self._state.player_ids())
        empty = [place for place in _PLACES_FOR_BOTS if place not in seats]
        for place in empty[: max(0, wanted - len(seated))]:
            seats[place] = Seat(self._house.hire_bot(self._state.id))
            self._house.news.publish_lobby()

    def _is_bot(self, player: int) -> bool:
        return self._house.players.is_house_bot(player)
