"""Who sits where at a table, and what each has bet on the coming round."""

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Seat, TableState
from cardhall_server.rooms.blackjack import missed
from cardhall_server.rooms.blackjack.bet_limits import NOT_ENOUGH_CHIPS
from cardhall_shared import limits
from cardhall_shared.blackjack import events
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused

# People get the middle of the table. Bots sit to either side, a seat apart while there is room.
PLACES_FOR_PEOPLE = (3, 2, 4, 1, 5, 0, 6)
_PLACES_FOR_BOTS = (1, 5, 0, 6, 2, 4, 3)

# A bot bets a few times the minimum, and keeps enough behind to split and double all it likes.
_BOT_BET_MULTIPLES = (1, 2, 1, 4, 2, 1, 3)
_BOT_RESERVE_IN_BETS = 8

_NOT_FREE = "That seat is not free."
_WANTED = "Others have come to play, so a spare seat of yours was given up."


class Seating:
    def __init__(self, hall: HallState, state: TableState) -> None:
        self._hall = hall
        self._state = state

    def places_of(self, player: int) -> list[int]:
        return [place for place, seat in self._state.seats.items() if seat.player == player]

    def places_by_player(self) -> dict[int, list[int]]:
        """Each player's spares come last."""
        held: dict[int, list[int]] = {}
        for place, seat in self._state.seats.items():
            places = held.setdefault(seat.player, [])
            places.insert(len(places) if seat.spare else 0, place)
        return held

    def check_is_seated(self, player: int) -> list[int]:
        """Returns their places."""
        if not (places := self.places_of(player)):
            raise Refused("Take a seat first.")
        return places

    def people(self) -> list[Seat]:
        """One seat for each."""
        bots = self._hall.players.house_bots
        return [seat for seat in self._state.seats.values() if not (seat.spare or seat.player in bots)]

    def is_quiet(self) -> bool:
        return len(self.people()) <= limits.PEOPLE_AT_A_QUIET_TABLE

    def places_open_to(self, player: int) -> list[int]:
        """Best first. Bots' seats and spares are open. One is kept for a person who stood up in mid-hand."""
        seats = self._state.seats
        playing = self._state.round_players if self._state.live_round else {}
        if player in playing.values() and (own := self.places_of(player)):
            return own
        people = [(place, seat.player) for place, seat in seats.items() if not seat.spare]
        people += [
            (place, holder) for place, holder in playing.items() if self._state.place_of(holder) is None
        ]
        taken = {place for place, holder in people if holder != player and not self._is_bot(holder)}
        places = [place for place in PLACES_FOR_PEOPLE if place not in taken]
        places = [place for place in places if playing.get(place) == player] or places
        return sorted(places, key=lambda place: (place in seats, place in seats and seats[place].spare))

    def check_place(self, player: int, place: int | None) -> None:
        if place is not None and place not in self.places_open_to(player):
            raise Refused(_NOT_FREE)

    def sit(self, player: int, place: int | None) -> None:
        self.check_place(player, place)
        seats, current = self._state.seats, self._state.place_of(player)
        if place is None:
            place = self.places_open_to(player)[0] if current is None else current
        if place in self.places_of(player):
            return
        if place in seats and seats[place].spare:
            self._take_back(place, _WANTED)
        seats[place] = Seat(player) if current is None else seats.pop(current)
        if not self.is_quiet():
            for spare in self._spares():
                self._take_back(spare, _WANTED)
        self._hall.outbox.publish_lobby()

    def objection_to_another_seat(self, player: int) -> str | None:
        state = self._state
        if self._state.live_round:
            return "You can take another seat between rounds."
        if not self.is_quiet() or not self._places_to_spare():
            return "This table is too busy for a spare seat."
        held = self.places_of(player)
        if len(held) >= limits.SEATS_PER_PLAYER:
            return "You have as many seats as one player may."
        if self.means(player, held) < (len(held) + 1) * chips(state.terms.min_bet):
            return NOT_ENOUGH_CHIPS
        return None

    def add_seat(self, player: int, place: int | None) -> None:
        """Any bets go back, for the player to confirm for all their seats."""
        if reason := self.objection_to_another_seat(player):
            raise Refused(reason)
        seats, held, places = self._state.seats, self.places_of(player), self._places_to_spare()
        if place is None:
            place = min(places, key=lambda each: (each in seats, min(abs(each - own) for own in held)))
        elif place not in places:
            raise Refused(_NOT_FREE)
        for own in held:
            self.set_bet(seats[own], 0)
        seats[place] = Seat(player, spare=True)
        self._hall.outbox.publish_lobby()

    def drop_seat(self, player: int, place: int | None) -> None:
        held = self.places_of(player)
        if len(held) < 2 or place not in (None, *held):
            raise Refused("You have no spare seat there.")
        self.free(max(held, key=lambda each: self._state.seats[each].spare) if place is None else place)

    def drop_spares_beyond_means(self) -> None:
        for place in self._spares():
            player = self._state.seats[place].player
            held = self.places_of(player)
            if self.means(player, held) < len(held) * chips(self._state.terms.min_bet):
                self._take_back(place, "Your chips no longer cover a spare seat, so it was given up.")

    def free(self, place: int) -> None:
        seats = self._state.seats
        self.set_bet(seat := seats.pop(place), 0)
        if not seat.spare and (others := self.places_of(seat.player)):
            seats[others[0]].spare = False
        self._hall.outbox.publish_lobby()

    def means(self, player: int, places: list[int]) -> int:
        """What a player could bet on these seats, in place of what is there."""
        means = self._hall.ledger.chips(player)
        for place in places:
            means += self._state.seats[place].staked
        return means

    def set_bet(self, seat: Seat, amount: int, side_bets: SideStakes | None = None) -> None:
        if seat.bet:
            self._hall.ledger.release(self._state.id, seat.player, seat.staked)
        seat.bet, seat.side_bets = amount, side_bets
        self._hall.ledger.stake(self._state.id, seat.player, seat.staked)

    def call_for_bets(self) -> list[int]:
        """The places that have bet, in playing order. Whoever has sat out too long loses the seat."""
        places = []
        for place, seat in list(self._state.seats.items()):
            if seat.bet:
                places.append(place)
                seat.rounds_sat_out = 0
                continue
            if (kiosk := self._hall.kiosks.of(seat.player)) and kiosk.menu_over_game:
                continue
            seat.rounds_sat_out += 1
            if seat.rounds_sat_out >= self._hall.settings.blackjack.sit_out_rounds:
                self.free(place)
                if self._state.place_of(seat.player) is None:
                    missed.note_seat_freed(self._hall, self._state, seat.player)
                    self._hall.outbox.events[self._state.id].append(events.SeatFreed(place, seat.player))
        return sorted(places)

    def place_bots_bets(self) -> None:
        state, ledger = self._state, self._hall.ledger
        for seat in state.seats.values():
            if self._is_bot(seat.player):
                multiple = _BOT_BET_MULTIPLES[(seat.player + state.round_number) % len(_BOT_BET_MULTIPLES)]
                bet = chips(min(multiple * state.terms.min_bet, state.terms.max_bet))
                if ledger.chips(seat.player) < _BOT_RESERVE_IN_BETS * bet:
                    ledger.give(seat.player, _BOT_RESERVE_IN_BETS * bet, "top_up")
                self.set_bet(seat, bet)

    def arrange_bots(self) -> None:
        """Between rounds, seats as many house bots as the settings ask and the people leave room for."""
        seats, wanted = self._state.seats, self._hall.settings.house_bots
        seated = [place for place, seat in seats.items() if self._is_bot(seat.player)]
        if len(seated) == wanted:
            return
        for place in seated[wanted:]:
            self.free(place)
        self._hall.keep_bots(self._state.id, self._state.player_ids())
        empty = [place for place in _PLACES_FOR_BOTS if place not in seats]
        for place in empty[: max(0, wanted - len(seated))]:
            seats[place] = Seat(self._hall.hire_bot(self._state.id))
            self._hall.outbox.publish_lobby()

    def _spares(self) -> list[int]:
        return [place for place, seat in self._state.seats.items() if seat.spare]

    def _places_to_spare(self) -> list[int]:
        seats = self._state.seats
        return [place for place in range(SEATS) if place not in seats or self._is_bot(seats[place].player)]

    def _take_back(self, spare: int, notice: str) -> None:
        """A hand in play there is still its player's to finish."""
        if kiosk := self._hall.kiosks.of(self._state.seats[spare].player):
            self._hall.kiosks.notify(kiosk, notice)
        self.free(spare)

    def _is_bot(self, player: int) -> bool:
        return self._hall.players.is_house_bot(player)
