"""An open blackjack table: people come and go, bet all at once, and play for the chips in their wallets.

Every change ends in `_carry_on`, which plays on until the table must wait for a person, a bot or the clock.
"""

from collections.abc import Callable, Collection

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Clock, Kiosk, Seat, TableState
from cardhall_server.rooms.blackjack import missed, table_offers
from cardhall_server.rooms.blackjack.backers import Backers
from cardhall_server.rooms.blackjack.betting import Betting
from cardhall_server.rooms.blackjack.dealing import Dealing, new_shoe
from cardhall_server.rooms.blackjack.purses import Wallets
from cardhall_server.rooms.blackjack.seating import Seating
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_server.rooms.room import NOT_THERE, Part, Room
from cardhall_server.settings.schema import TableSettings
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import BackerOwn, SeatOwn, TableView

# House bots pause for as long as a person needs to follow what they do.
_BOT_DECISION_MS = 1100
_BOT_FIRST_DECISION_MS = 2400
_BOTS_ALONE_BETTING_MS = 6000
_LAST_RESULT_MS = 6000


class Table(Room):
    def __init__(self, hall: HallState, state: TableState) -> None:
        super().__init__(hall, state.id)
        self.state = state
        self.seating = Seating(hall, state)
        self._backers = Backers(hall, state)
        self._betting = Betting(hall, state, self.seating, self._backers)
        self._wallets = Wallets(hall, state)
        self._dealing = Dealing(hall, state, self._wallets, self)
        self._views = TableViews(hall, state, self._wallets)
        self._bot_due_ms: int | None = None

    @classmethod
    def open(cls, hall: HallState, terms: TableSettings, copy: int) -> "Table":
        table = cls(hall, TableState(hall.new_id(), terms, copy, new_shoe(hall, terms), Clock.of(0)))
        table._dealing.reset_clock()
        table.open_betting()
        return table

    # What players ask for

    def sit(self, player: int, place: int | None) -> None:
        self.seating.sit(player, place)
        self._backers.clear(player)
        self._carry_on()

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.Decide(self.id):
                self.seating.check_is_seated(player)
                self._dealing.decide(player, action)
                self.hall.note_move(player, self.id, action.move)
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
            self._backers.clear(player)
            self._carry_on()

    # What the hall asks

    def save_and_show(self) -> None:
        self.hall.changes.rooms[self.id] = self.state
        self.hall.outbox.publish(self.id)

    def player_ids(self) -> set[int]:
        return self.state.player_ids()

    def view(self, audience: Audience = "everyone") -> TableView:
        return self._views.view()

    def parts(self, kiosks: Collection[Kiosk]) -> list[Part]:
        offers, clock = self.offers(), self.clock_view(None)
        return [(offers(player) if (player := kiosk.participant) else None, clock) for kiosk in kiosks]

    def offers(self) -> Callable[[int], SeatOwn | BackerOwn]:
        """Gives what any one player may do now. What holds for them all is worked out once."""
        state, seating = self.state, self.seating
        held, in_play, asked = seating.places_by_player(), state.live_round, state.asked_players()
        is_quiet = not in_play and seating.is_quiet()

        def offer(player: int) -> SeatOwn | BackerOwn:
            if (places := held.get(player)) is None:
                return table_offers.to_back(self.hall.ledger, state, self._backers, player)
            if player in asked:
                return table_offers.to_play(state, self._dealing, places)
            if in_play:
                return table_offers.to_wait(state, places)
            can_add_seat = is_quiet and seating.objection_to_another_seat(player) is None
            means = seating.means(player, places) // len(places)
            return table_offers.to_bet(state, places, means, can_add_seat)

        return offer

    def clock(self, player: int | None) -> Clock:
        return self.state.clock

    def due_ms(self) -> int | None:
        return self.state.closes_at_ms or self._bot_due_ms or self.state.clock.deadline_ms

    def tick(self) -> None:
        if self.state.closes_at_ms:
            self.closed = True
        elif self.state.live_round:
            self._dealing.time_out()
        else:
            self._dealing.deal()
        self._bot_due_ms = None
        self._carry_on()

    def resume(self, grace_ms: int) -> None:
        self.state.clock.grant_grace(self.hall.now_ms, grace_ms)
        self.heed_settings()

    def heed_settings(self) -> None:
        if self.state.live_round is None:
            self._follow_settings()
        self._carry_on()

    def look_around(self) -> None:
        self._carry_on()

    def reveal_seeds(self) -> None:
        self.hall.changes.revealed_seeds.append(self.state.shoe.seed)

    # What the dealing asks

    def open_betting(self) -> None:
        self._follow_settings(after_a_round=self.state.round is not None)

    def bets_are_in(self) -> bool:
        bots = self.hall.players.house_bots
        bets = [seat.bet for seat in self.state.seats.values() if seat.player not in bots]
        return bool(bets) and all(bets) and not self.closed

    def close_betting(self) -> list[int]:
        self.seating.place_bots_bets()
        if not (places := self.seating.call_for_bets()):
            self._backers.return_all()
        return places

    def has_stood_up(self, player: int) -> bool:
        return self.state.place_of(player) is None

    def note_clock_move(self, place: int, move: Move) -> None:
        missed.note_move(self.hall, self.state, place, move)

    # Playing on

    def _carry_on(self) -> None:
        self._dealing.play_on()
        self._backers.return_stranded()
        people = self.seating.people()
        if self.state.copy > 1 and not people and self.state.live_round is None:
            self.closed = True
        self._set_timers(people)

    def _set_timers(self, people: list[Seat]) -> None:
        pause_ms = None
        if self.state.live_round is None:
            # Bots play among themselves only for an audience, so that an idle hall does nothing.
            if self.state.seats and not people and self.hall.kiosks.viewers(self.id):
                pause_ms = _BOTS_ALONE_BETTING_MS
        elif any(map(self.hall.players.is_house_bot, self.state.asked_players())):
            pause_ms = _BOT_DECISION_MS if self.state.round_moves else _BOT_FIRST_DECISION_MS
        self._bot_due_ms = None if pause_ms is None else self._bot_due_ms or self.hall.now_ms + pause_ms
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

    def _follow_settings(self, *, after_a_round: bool = False) -> None:
        """Changed settings take effect between rounds, but leave time to see how the last one ended."""
        terms = self.hall.setup.table_terms(self.state.terms.name)
        self.state.closes_at_ms = None
        if terms is None:
            self._close(after_ms=_LAST_RESULT_MS if after_a_round else 0)
            return
        if terms != self.state.terms:
            for seat in self.state.seats.values():
                self.seating.set_bet(seat, 0)
                seat.last_side_bets = None
            self._backers.return_all()
            self.state.terms, self.state.round = terms, self.state.round if after_a_round else None
            self._dealing.change_shoe()
            self.hall.outbox.publish_lobby()
        self.seating.drop_spares_beyond_means()
        self.seating.arrange_bots()

    def _close(self, after_ms: int) -> None:
        if not after_ms or not (viewers := self.hall.kiosks.viewers(self.id)):
            self.closed = True
            return
        self.state.closes_at_ms = self.hall.now_ms + after_ms
        self._backers.return_all()
        for kiosk in viewers:
            self.hall.kiosks.notify(kiosk, "That was the last round at this table.")
