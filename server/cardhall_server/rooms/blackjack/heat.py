"""One table of a blackjack tournament: bets in turn, the round, and so on until its places are decided.

Its clock times whoever is asked. For a house bot or an absent player it times only a pause, and is not shown.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Clock, HeatState, TournamentState
from cardhall_server.rooms.blackjack import table_offers
from cardhall_server.rooms.blackjack.bet_limits import BETTING_CLOSED, check_bet, most_bet
from cardhall_server.rooms.blackjack.dealing import Dealing
from cardhall_server.rooms.blackjack.purses import Stacks
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_server.rooms.tournament.entrants import Entrants
from cardhall_server.settings.schema import ms
from cardhall_shared import bots, limits
from cardhall_shared.blackjack.rules import SEATS, Move
from cardhall_shared.chips import chips, format_chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Bet, Decide
from cardhall_shared.protocol.views import SeatOwn, TableView, TournamentTable
from cardhall_shared.tournament import stacks
from cardhall_shared.tournament.stacks import Run

_PAUSE_MS = 1100
_PAUSE_AFTER_CARDS_MS = 3000  # after the deal, and after the dealer's hand
_HURRIED_PAUSE_MS = 250  # with no person left at the table
_RESULT_MS = 6000


def best_first(runs: Mapping[int, Run], entrants: Entrants) -> list[int]:
    """The clock's bets take no place from someone who played."""
    return stacks.best_first(runs, idle=[player for player in runs if not entrants[player].played])


class Heat:
    def __init__(
        self, hall: HallState, state: HeatState, tournament: TournamentState, entrants: Entrants
    ) -> None:
        self.id, self.state, self.table = state.id, state, state.table
        self.stacks = Stacks(hall, state, tournament)
        self._dealing = Dealing(hall, self.table, self.stacks, self)
        self._views = TableViews(hall, self.table, self.stacks)
        self._hall = hall
        self._tournament = tournament
        self._entrants = entrants

    def bet(self, player: int, bet: Bet) -> None:
        place = self._betting_place()
        if place is None or bet.round != self.table.round_number:
            raise Refused(BETTING_CLOSED)
        if self.table.seats[place].player != player:
            raise Refused("It is not your turn.")
        check_bet(self.table.terms, bet.amount, self.stacks.chips(player), bet.side_bets)
        self._note_move(player, f"bet {format_chips(bet.amount)}")
        self._place_bet(place, bet.amount, by_choice=True)
        self.ask_next()

    def decide(self, player: int, decide: Decide) -> None:
        self._dealing.decide(player, decide)
        self._note_move(player, decide.move)
        self._note_own_play(player)
        if self.table.decision == decide.decision:
            self.look_around()
        else:
            self.ask_next()

    def tick(self) -> None:
        if (place := self._betting_place()) is not None:
            if self._is_bot(player := self.table.seats[place].player):
                most = most_bet(self.table.terms, self.stacks.chips(player))
                self._place_bet(place, bots.tournament_bet(self.view(), place, most), by_choice=True)
            else:
                self._note_time_out(player)
                self._place_bet(place, chips(self.table.terms.min_bet), by_choice=False)
        self._dealing.time_out()
        self.ask_next()

    def ask_next(self) -> None:
        """Plays on until somebody must be asked, and starts the clock for them."""
        self._dealing.play_on()
        self.state.paced = not self._waits_for_a_person()
        if self.state.paced:
            self.table.clock = Clock.of(self._pause_ms())
        else:
            self._dealing.reset_clock()
        self.table.clock.run(self._hall.now_ms, not self._tournament.paused)

    def look_around(self) -> None:
        """Coming back does not restart a turn, or leaving and returning could stall the table for ever."""
        if not (self.state.paced or self._waits_for_a_person()):
            self.ask_next()

    def note_leaving(self, player: int) -> None:
        is_dealt_in = self.table.live_round and player in self.table.round_players.values()
        if is_dealt_in and player not in self.state.left_in_hand:
            self.state.left_in_hand.append(player)

    def remove(self, place: int) -> None:
        """A hand in play is finished by the clock, and its chips collected when the table closes."""
        was_asked = self._betting_place() == place
        seat = self.table.seats.pop(place)
        self.state.removed.append(seat.player)
        if not (self.table.live_round or self.state.finished):
            self.state.first = next(iter(self._places_in_order()), place)
        if was_asked:
            self.ask_next()

    def close(self) -> None:
        for player in sorted(self.state.player_ids()):
            self.stacks.collect(player)
        self._hall.changes.revealed_seeds.append(self.table.shoe.seed)
        self._hall.changes.closed_rooms.append(self.id)

    def view(self) -> TableView:
        state, tournament, runs = self.state, self._tournament, self._runs()
        going_on = tournament.going_on_from(state.number)
        about = TournamentTable(
            tournament=tournament.id,
            name=tournament.terms.name,
            final=tournament.is_at_the_final,
            number=state.number,
            round=max(1, self.table.round_number - state.finished),
            rounds=tournament.terms.rounds,
            first=state.first,
            betting=self._betting_place(),
            going_on=going_on,
            out=tuple(run.place for run in runs.values() if run.broke_in),
            through=tuple(
                runs[each].place for each in best_first(runs, self._entrants)[:going_on] if state.finished
            ),
            paused=tournament.paused,
        )
        view = self._views.view()
        seats = [replace(each, away=each.away or self._has_left(each.player.id)) for each in view.seats]
        return replace(view, seats=tuple(seats), tournament=about)

    def own(self, place: int) -> SeatOwn:
        player, paused = self.table.seats[place].player, self._tournament.paused
        if self._betting_place() == place and not paused:
            return table_offers.to_bet(self.table, [place], self.stacks.chips(player))
        own = table_offers.to_play(self.table, self._dealing, [place])
        return replace(own, moves=()) if paused else own

    # What the dealing asks

    def open_betting(self) -> None:
        if not self.state.finished:
            self._score_round()

    def bets_are_in(self) -> bool:
        return not self.state.finished and self._betting_place() is None

    def close_betting(self) -> list[int]:
        places = self._places_in_order()
        self.state.finished = not places
        return places

    def has_stood_up(self, player: int) -> bool:
        """Nobody can: a hand whose player has left is played after a pause."""
        return False

    def note_clock_move(self, place: int, move: Move) -> None:
        self._note_time_out(self.table.round_players[place])

    # Between rounds

    def _score_round(self) -> None:
        state, terms = self.state, self._tournament.terms
        state.rounds_scored = played = self.table.round_number - 1
        for player, run in self._runs().items():
            if not run.broke_in:
                stack = self.stacks.chips(player)
                broke_in = played if stack < chips(terms.min_bet) else 0
                self._entrants.change(
                    self._entrants[player], run=replace(run, stack=stack, broke_in=broke_in)
                )
        places, going_on = self._places_in_order(), self._tournament.going_on_from(state.number)
        is_alone = self._tournament.stage == self._tournament.seated == 1
        is_tied = stacks.is_tied(
            [run for each, run in self._runs().items() if self._entrants[each].played], going_on
        )
        rounds = terms.rounds + limits.TIE_BREAK_ROUNDS * is_tied
        state.finished = played >= rounds or len(places) <= (0 if is_alone else going_on)
        if not state.finished:
            state.first = places[1 % len(places)] if places[0] == state.first else places[0]

    def _runs(self) -> dict[int, Run]:
        players = [seat.player for _, seat in sorted(self.table.seats.items())]
        return {player: run for player in players if (run := self._entrants[player].run)}

    def _places_in_order(self) -> list[int]:
        places = [run.place for run in self._runs().values() if not run.broke_in]
        return sorted(places, key=lambda place: (place - self.state.first) % SEATS)

    def _betting_place(self) -> int | None:
        if self.state.finished or self.table.live_round:
            return None
        return next((place for place in self._places_in_order() if not self.table.seats[place].bet), None)

    def _place_bet(self, place: int, amount: int, *, by_choice: bool) -> None:
        seat = self.table.seats[place]
        self.stacks.stake(seat.player, amount)
        seat.bet = amount
        if by_choice:
            self._note_own_play(seat.player)

    def _note_own_play(self, player: int) -> None:
        if player in self._entrants and not self._entrants[player].has_bet:
            self._entrants.change(self._entrants[player], has_bet=True)

    # Who is waited for

    def _note_move(self, player: int, move: str) -> None:
        self._hall.note_move(player, self.state.tournament, move)
        if player in self.state.timed_out:
            self.state.timed_out.remove(player)

    def _note_time_out(self, player: int) -> None:
        if player not in self.state.timed_out:
            self.state.timed_out.append(player)

    def _is_bot(self, player: int) -> bool:
        return self._hall.players.is_house_bot(player)

    def _has_left(self, player: int) -> bool:
        return player not in self._entrants or self._entrants[player].state == "left"

    def _waits_for_a_person(self) -> bool:
        place = self._betting_place()
        asked = self.table.asked_players() if place is None else [self.table.seats[place].player]
        return any(map(self._is_waited_for, asked))

    def _is_waited_for(self, player: int) -> bool:
        """A kiosk that has gone quiet gets one whole turn to come back in."""
        if self._is_bot(player) or self._has_left(player):
            return False
        return self._hall.is_present(player) or player not in self.state.timed_out

    def _pause_ms(self) -> int:
        if self.state.finished:
            return min(_RESULT_MS, ms(self._hall.settings.tournaments.break_seconds))
        players = [player for player, run in self._runs().items() if not run.broke_in]
        if all(self._is_bot(player) or self._has_left(player) for player in players):
            pause_ms = _HURRIED_PAUSE_MS
        elif self.table.round_moves if self.table.live_round else self._betting_place() != self.state.first:
            pause_ms = _PAUSE_MS
        else:
            pause_ms = _PAUSE_AFTER_CARDS_MS
        return min(pause_ms, ms(self._hall.settings.blackjack.decision_seconds) // 2)
