"""Runs the events that are played by turns: takes names, shares the kiosks out, and frees them."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import KIOSKS, PLAYERS, STAFF, always, handles, player_at
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote
from cardhall_server.hall.turn_board import TurnBoard
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.pins import HashPin, PinHashed
from cardhall_server.model.state import Kiosk, Player
from cardhall_server.rooms.tournament.by_turns import ByTurns
from cardhall_server.rooms.tournament.phones import taking_part
from cardhall_server.rooms.tournament.screens import Screens, can_host
from cardhall_server.settings.schema import ms
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import turns

_Checking = Generator[HashPin, PinHashed, None]
_ASKING = (
    "A tournament is waiting for this kiosk. Please finish and sign out.",
    "Last call: you are about to be signed out, for a tournament.",
    "You were signed out, as a tournament needs this kiosk.",
)


@dataclass
class Turns:
    hall: HallState
    rooms: OpenRooms
    accounts: Accounts
    board: TurnBoard

    def __post_init__(self) -> None:
        self._asked: dict[bytes, tuple[int, int]] = {}  # for a kiosk back: how often, and when next

    def run(self) -> None:
        """Once a second, and whenever one of these events has changed."""
        self._free_kiosks()
        if not (events := self._events()):
            self.board.clear()
            self._asked.clear()
            return
        screens = Screens(self.hall, [each.state for each in events], self._busy_players(events))
        # One that has begun to call a heat finishes doing so. After that, the oldest event chooses first.
        for event in sorted(events, key=lambda each: not each.gathered()):
            if event.is_calling:
                with self.rooms.inside(event):
                    event.call_players(screens)
        self._ask_for_kiosks(screens.wanted.values())
        self._free_kiosks()
        self.board.show(self._events(), screens)

    def catch_up(self) -> None:
        """At the end of each of the dealer's turns, so that a screen is freed in the same transaction."""
        changes, events = self.hall.changes, self.rooms.tournaments
        is_ours = events and any(isinstance(events.get(each), ByTurns) for each in changes.rooms)
        has_closed = changes.closed_rooms and self.board.shows_any(changes.closed_rooms)
        if self.hall.kiosks.to_free or is_ours or has_closed:
            self.run()

    # What players ask for

    @handles(turns.PutNameDown, KIOSKS, starts_play=always)
    def put_name_down(self, kiosk: Kiosk, action: turns.PutNameDown) -> _Checking | None:
        event, known = self._event(action.tournament), self.hall.players.person_meant(action.name)
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        if known and known.kind == "account":
            event.check_name(known.id)
            if not action.pin:
                raise Refused(turns.NEEDS_PIN)
            return self._put_account_down(kiosk, action)
        # A guest who has walked away from one such event may put the same name down for another.
        such = [each for each in self.rooms.tournaments.values() if isinstance(each, ByTurns)]
        may_be_them = known and any(known.id in each.player_ids() for each in such)
        self._put_down(event, known if may_be_them else None, action.name, kiosk)
        self.hall.kiosks.notify(kiosk, turns.NAME_IS_DOWN)
        return None

    @handles(turns.TakeTurn, PLAYERS)
    def take_turn(self, kiosk: Kiosk, action: turns.TakeTurn) -> _Checking | None:
        event, player = self._whose_turn(kiosk, action)
        if kiosk.player is None and self.hall.players.is_account(player):
            return self._seat_account(kiosk, action, player)
        self._seat(kiosk, event, player)
        return None

    @handles(turns.TakeNameOff, PLAYERS)
    def take_name_off(self, kiosk: Kiosk, action: turns.TakeNameOff) -> None:
        with self.rooms.inside(self._event(action.tournament)) as event:
            event.take_off(player_at(kiosk))

    # What the staff ask for

    @handles(turns.AddToQueue, STAFF, "order", starts_play=always)
    def add(self, by: Kiosk, order: turns.AddToQueue) -> LogNote:
        event, known = self._event(order.tournament), self.hall.players.person_meant(order.name)
        return LogNote(player=self._put_down(event, known, order.name, None))

    @handles(turns.CallPlayer, STAFF, "order")
    def call(self, by: Kiosk, order: turns.CallPlayer) -> LogNote:
        with self.rooms.inside(self._event(order.tournament)) as event:
            if not order.name:
                event.call_again()
                return LogNote()
            event.call_first(player := self._entrant(event, order.name))
        return LogNote(player=player)

    @handles(turns.SkipPlayer, STAFF, "order")
    def skip(self, by: Kiosk, order: turns.SkipPlayer) -> LogNote:
        with self.rooms.inside(self._event(order.tournament)) as event:
            event.skip(player := self._entrant(event, order.name) if order.name else event.next_player())
        return LogNote(player=player)

    @handles(turns.CloseQueue, STAFF, "order")
    def close(self, by: Kiosk, order: turns.CloseQueue) -> None:
        with self.rooms.inside(self._event(order.tournament)) as event:
            event.close_queue()

    def _put_account_down(self, kiosk: Kiosk, action: turns.PutNameDown) -> _Checking:
        account = yield from self.accounts.identify(kiosk, action.name, action.pin)
        self._put_down(self._event(action.tournament), account, action.name, kiosk)
        self.hall.kiosks.notify(kiosk, turns.NAME_IS_DOWN)

    def _put_down(self, event: ByTurns, known: Player | None, name: str, kiosk: Kiosk | None) -> int:
        """With no kiosk, it is the staff who do it."""
        event.check_name(known.id if known else None, by_staff=kiosk is None)
        if known and known.banned:
            raise Refused("That account is banned. Please ask the staff.")
        player = known or self.accounts.name_a_guest(name, kiosk)
        with self.rooms.inside(event):
            event.put_down(player.id)
        return player.id

    def _whose_turn(self, kiosk: Kiosk, action: turns.TakeTurn) -> tuple[ByTurns, int]:
        event = self._event(action.tournament)
        if (player := kiosk.player or event.held_for(kiosk.key)) is None:
            raise Refused("Nobody is being called to this kiosk.")
        event.check_can_take_turn(player, kiosk.key)
        if any(each is not event and each.needs(player) for each in self._events()):
            raise Refused("You are taking a turn in another event.")
        return event, player

    def _seat_account(self, kiosk: Kiosk, action: turns.TakeTurn, called: int) -> _Checking:
        yield from self.accounts.identify(kiosk, self.hall.players[called].name, action.pin)
        event, player = self._whose_turn(kiosk, action)
        if player != called:
            raise Refused("It is not your turn.")
        self._seat(kiosk, event, player)

    def _seat(self, kiosk: Kiosk, event: ByTurns, player: int) -> None:
        self.accounts.bring_to(kiosk, player, to_an_entry=False)
        self.rooms.go(kiosk, event.id)
        with self.rooms.inside(event), taking_part(event, kiosk, player):
            event.take_turn(player, kiosk.key)

    def _free_kiosks(self) -> None:
        hall = self.hall
        while hall.kiosks.to_free:
            player, notice = hall.kiosks.to_free.popitem()
            kiosk = hall.kiosks.of(player)
            if kiosk and can_host(kiosk) and not any(each.needs(player) for each in self._events()):
                self.accounts.sign_out(kiosk)
                hall.outbox.tell_kiosk(kiosk.key, notice)

    def _ask_for_kiosks(self, wanted: Iterable[Kiosk]) -> None:
        """Its player gets two calls, as anyone does who is holding an event up."""
        hall, before, self._asked = self.hall, self._asked, {}
        for kiosk in wanted:
            times, again_ms = before.get(kiosk.key, (0, 0))
            if hall.now_ms >= again_ms:
                if times == len(_ASKING) - 1:
                    self.accounts.sign_out(kiosk)
                hall.kiosks.notify(kiosk, _ASKING[times])
                times, again_ms = times + 1, hall.now_ms + ms(hall.settings.tournaments.call_seconds)
            self._asked[kiosk.key] = times, again_ms

    def _busy_players(self, events: list[ByTurns]) -> set[int]:
        busy = {player for each in events for player, turn in each.queue.turns.items() if turn.step != "over"}
        for other in self.rooms.tournaments.values():
            if other.is_in_play:
                there = [kiosk.player for kiosk in self.hall.kiosks.online_at(other.id) if kiosk.player]
                busy.update(filter(other.needs, there))
        return busy

    def _events(self) -> list[ByTurns]:
        return [
            each for each in self.rooms.tournaments.values() if isinstance(each, ByTurns) and not each.is_over
        ]

    def _event(self, number: int) -> ByTurns:
        event = self.rooms.tournaments.get(number)
        if not isinstance(event, ByTurns) or event.is_over:
            raise Refused("No event with that number is being played by turns.")
        return event

    def _entrant(self, event: ByTurns, name: str) -> int:
        player = self.hall.players.meant(name)
        if player is None or player.id not in event.entrants:
            raise Refused("Nobody of that name is in that tournament.")
        return player.id
