"""A blackjack table: betting, turns and the clock. `Seating` has the seats, and `Dealing` the cards.

Every change ends in `_carry_on`, which plays on until the table must wait for a person, a bot or the clock.
"""

from collections.abc import Collection

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Kiosk, Seat, TableState
from cardhall_server.rooms.blackjack import missed, table_offers
from cardhall_server.rooms.blackjack.betting import Betting
from cardhall_server.rooms.blackjack.dealing import Dealing, new_shoe
from cardhall_server.rooms.blackjack.seating import Seating
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_server.rooms.room import NOT_THERE, Part, Room
from cardhall_server.settings.schema import TableSettings, ms
from cardhall_shared import bots
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import SeatOwn, TableView

# House bots pause for as long as a person needs to follow what they do.
_BOT_DECISION_MS = 1100
_BOT_FIRST_DECISION_MS = 2400
_BOTS_ALONE_BETTING_MS = 6000
_LAST_RESULT_MS = 6000


class Table(Room):
    def __init__(self, hall: HallState, state: TableState) -> None:
        super().__init__(hall, state.id)
        self.state = state
        self.dealing = Dealing(hall, state)
        self.seating = Seating(hall, state, self.dealing)
        self.backers = self.dealing.backers
        self._betting = Betting(hall, state, self.seating, self.dealing)
        self._views = TableViews(hall, state, self.dealing)
        self._bot_due_ms: int | None = None

    @classmethod
    def open(cls, hall: HallState, terms: TableSettings, copy: int) -> "Table":
        table = cls(hall, TableState(hall.new_id(), terms, copy, new_shoe(hall, terms), Clock.of(0)))
        table._open_betting()
        table._save()
        return table

    # What players ask for

    def sit(self, player: int, place: int | None) -> None:
        self.seating.sit(player, place)
        self.backers.clear(player)
        self._carry_on()

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.Decide(self.id):
                self.seating.check_is_seated(player)
                place = self.dealing.accept(player, action)
                self.hall.note_move(player, self.id, action.move)
                self._play(place, action.move)
            case actions.Bet(self.id) | actions.BetBehind(self.id) | actions.ClearBet(self.id):
                if self.state.closes_at_ms:
                    raise Refused("That table has closed.")
                self._betting.take(player, action)
            case actions.AddSeat(self.id):
                self.seating.check_is_seated(player)
                self.seating.add_seat(player, action.place)
            case actions.DropSeat(self.id):
                self.seating.drop_seat(player, action.place)
            case actions.StandUp():
                self.leave(player)
            case _:
                raise Refused(NOT_THERE)
        self._carry_on()

    def leave(self, player: int) -> None:
        if (places := self.seating.places_of(player)) or player in self.state.behind:
            for place in places:
                self.seating.free(place)
            self.backers.clear(player)
            self._carry_on()

    # What the hall asks

    def player_ids(self) -> set[int]:
        return self.state.player_ids()

    def view(self, audience: Audience = "everyone") -> TableView:
        return self._views.view()

    def parts(self, kiosks: Collection[Kiosk]) -> list[Part]:
        seated, clock = self._seat_owns(), self.clock_view(None)
        parts: list[Part] = []
        for kiosk in kiosks:
            if (player := kiosk.participant) is None:
                parts.append((None, clock))
            else:
                own = seated.get(player) or table_offers.to_back(self.hall, self.state, self.dealing, player)
                parts.append((own, clock))
        return parts

    def clock(self, player: int | None) -> Clock:
        return self.state.clock

    def due_ms(self) -> int | None:
        return self.state.closes_at_ms or self._bot_due_ms or self.state.clock.deadline_ms

    def tick(self) -> None:
        round_ = self.dealing.live_round
        if self.state.closes_at_ms:
            self.closed = True
        elif round_ is None:
            self._close_betting()
        elif self._bot_due_ms is None:
            for place in self.dealing.asked_places():
                self._play_by_clock(place)
        else:
            place = round_.spot.place
            self._play(place, bots.blackjack_move(self.view(), self.dealing.offered_moves(place)))
        self._bot_due_ms = None
        self._carry_on()

    def resume(self, grace_ms: int) -> None:
        self.state.clock.grant_grace(self.hall.now_ms, grace_ms)
        self.heed_settings()

    def heed_settings(self) -> None:
        if self.dealing.live_round is None:
            self._follow_settings()
        self._carry_on()

    def look_around(self) -> None:
        self._carry_on()

    def reveal_seeds(self) -> None:
        self.hall.changes.revealed_seeds.append(self.state.shoe.seed)

    # Playing on

    def _carry_on(self) -> None:
        while not self.closed and self._take_automatic_step():
            pass
        if self.state.behind:
            self.backers.return_stranded()
        people = self.seating.people()
        if self.state.copy > 1 and not people and self.dealing.live_round is None:
            self.closed = True
        self._set_timers(people)
        self._save()

    def _take_automatic_step(self) -> bool:
        round_ = self.dealing.live_round
        if round_ is None:
            bots_ = self.hall.players.house_bots
            bets = [seat.bet for seat in self.state.seats.values() if seat.player not in bots_]
            if everyone_has_bet := bool(bets) and all(bets):
                self._close_betting()
            return everyone_has_bet
        for place in self.dealing.asked_places():
            player = self.state.round_players[place]
            is_bot = self.hall.players.is_house_bot(player)
            if round_.phase == "insurance" and (is_bot or "insure" not in self.dealing.offered_moves(place)):
                self._play(place, "decline")
                return True
            if not is_bot and self.seating.place_of(player) is None:
                self._play_by_clock(place)
                return True
        return False

    def _set_timers(self, people: list[Seat]) -> None:
        now_ms, round_ = self.hall.now_ms, self.dealing.live_round
        pause_ms = None
        if round_ is None:
            # Bots play among themselves only for an audience, so that an idle hall does nothing.
            if self.state.seats and not people and self.hall.viewers(self.id):
                pause_ms = _BOTS_ALONE_BETTING_MS
        elif round_.phase == "playing" and self.hall.players.is_house_bot(self.dealing.player_in_turn()):
            pause_ms = _BOT_DECISION_MS if self.state.round_moves else _BOT_FIRST_DECISION_MS
        self._bot_due_ms = None if pause_ms is None else self._bot_due_ms or now_ms + pause_ms
        hurried = len(people) > 1 or any(not self.hall.is_present(seat.player) for seat in people)
        self._run_clock(hurried and pause_ms is None and not self.state.closes_at_ms)

    def _run_clock(self, running: bool) -> None:
        """A stopped clock wins back the time that it stands still, and no more.

        So nobody can reset it by leaving and coming back, and a newcomer does not spring its last second on
        someone who has been playing alone.
        """
        state, clock, now_ms = self.state, self.state.clock, self.hall.now_ms
        if clock.deadline_ms is None and state.unhurried_since_ms is not None:
            clock.left_ms = min(clock.total_ms, clock.left_ms + now_ms - state.unhurried_since_ms)
        state.unhurried_since_ms = None if running else now_ms
        clock.run(now_ms, running)

    def _close_betting(self) -> None:
        self._bot_due_ms = None
        self.seating.place_bots_bets()
        if places := self.seating.call_for_bets():
            self.dealing.begin_round(places)
        else:
            self.backers.return_all()
        self._ask_next()

    def _play(self, place: int, move: Move) -> None:
        decision = self.state.decision
        self.dealing.play(place, move)
        if self.state.decision != decision:
            self._ask_next()

    def _play_by_clock(self, place: int) -> None:
        move = self.dealing.clock_move(place)
        missed.note_move(self.hall, self.state, place, move)
        self._play(place, move)

    def _ask_next(self) -> None:
        times = self.hall.settings.blackjack
        if (round_ := self.dealing.live_round) is None:
            self._open_betting()
        else:
            seconds = times.insurance_seconds if round_.phase == "insurance" else times.decision_seconds
            self.state.clock = Clock.of(ms(seconds))

    def _open_betting(self) -> None:
        self.state.clock = Clock.of(ms(self.hall.settings.blackjack.betting_seconds))
        self._follow_settings(after_a_round=self.state.round is not None)

    def _follow_settings(self, *, after_a_round: bool = False) -> None:
        """Changed settings take effect between rounds, but leave time to see how the last one ended."""
        terms = self.hall.table_terms(self.state.terms.name)
        self.state.closes_at_ms = None
        if terms is None:
            self._close(after_ms=_LAST_RESULT_MS if after_a_round else 0)
            return
        if terms != self.state.terms:
            for seat in self.state.seats.values():
                self.seating.set_bet(seat, 0)
                seat.last_side_bets = None
            self.backers.return_all()
            self.state.terms, self.state.round = terms, self.state.round if after_a_round else None
            self.dealing.change_shoe()
        self.seating.drop_spares_beyond_means()
        self.seating.arrange_bots()

    def _close(self, after_ms: int) -> None:
        if not after_ms or not (viewers := self.hall.viewers(self.id)):
            self.closed = True
            return
        self.state.closes_at_ms = self.hall.now_ms + after_ms
        self.backers.return_all()
        for kiosk in viewers:
            self.hall.outbox.tell_kiosk(kiosk.key, "That was the last round at this table.")

    def _save(self) -> None:
        self.hall.changes.rooms[self.id] = self.state
        self.hall.outbox.publish(self.id)

    def _seat_owns(self) -> dict[int, SeatOwn]:
        state, dealing, seating = self.state, self.dealing, self.seating
        seated = seating.places_by_player().items()
        if dealing.live_round:
            asked = dealing.asked()
            return {
                each: table_offers.to_play(state, dealing, places, asked.get(each)) for each, places in seated
            }
        is_quiet = seating.is_quiet()
        return {
            each: table_offers.to_bet(
                state,
                places,
                seating.means(each, places) // len(places),
                is_quiet and seating.objection_to_another_seat(each) is None,
            )
            for each, places in seated
        }
