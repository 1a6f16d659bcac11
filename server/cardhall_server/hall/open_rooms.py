"""The rooms that are open, their timers, and kiosks' comings and goings between them."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeVar

from cardhall_server.hall.action_table import PLAYERS, always, handles, player_at
from cardhall_server.model.changes import Saved
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk, Location, SoloState, TableState, TournamentState
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.formats import format_for
from cardhall_server.rooms.room import NOT_THERE, Room
from cardhall_server.rooms.solitaire.solo import Solo
from cardhall_server.rooms.tournament import phones
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings.schema import TableSettings
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Follow, Playing, ResetGame, StartNow, Terms

_R = TypeVar("_R", bound=Room)

_SUSPENDED = "That game hit a fault and was stopped. Any stakes have gone back."


class RoomFault(Exception):
    """An error in one room's code, after which that room cannot be trusted."""

    def __init__(self, room: int) -> None:
        super().__init__(f"fault in room {room}")
        self.room = room


class OpenRooms:
    def __init__(self, hall: HallState, saved: Saved) -> None:
        self._hall = hall
        self.by_id: dict[int, Room] = {}
        self.tables: dict[int, Table] = {}
        self.tournaments: dict[int, Tournament] = {}
        self.solos: dict[int, Solo] = {}  # by player
        self._due_ms: dict[int, int] = {}
        self._nothing_due_before_ms = 0  # so that most turns look at no room's timer
        for state in saved.rooms:
            match state:
                case TableState():
                    self._register(Table(hall, state))
                case SoloState():
                    self._register(Solo(hall, state))
                case TournamentState():
                    self._register(format_for(state.terms).restore(hall, state, saved))

    @contextmanager
    def inside(self, room: _R) -> Iterator[_R]:
        """Every call that may change a room is made in here. Unless it refuses, it is saved and shown."""
        try:
            yield room
            room.save_and_show()
            due_ms = None if room.closed else room.due_ms()
        except (Refused, RoomFault):
            raise
        except Exception as error:
            raise RoomFault(room.id) from error
        if room.closed:
            self._close(room, "That table has closed." if isinstance(room, Table) else None)
        elif due_ms is None:
            self._due_ms.pop(room.id, None)
        else:
            self._due_ms[room.id] = due_ms
            self._nothing_due_before_ms = min(self._nothing_due_before_ms, due_ms)

    @handles(ResetGame | StartNow, PLAYERS, starts_play=always)
    @handles(Playing, PLAYERS)
    def play(self, kiosk: Kiosk, action: Playing) -> None:
        player = player_at(kiosk)
        if (room := self.room_at(kiosk.at)) is None:
            raise Refused(NOT_THERE)
        event = None if isinstance(action, Follow) else self.tournaments.get(room.id)
        with self.inside(room), phones.taking_part(event, kiosk, player) if event else nullcontext():
            room.handle(kiosk, player, action)

    def open(self, room: _R) -> _R:
        with self.inside(room):
            self._register(room)
        self._hall.outbox.publish_lobby()
        return room

    def arrange_tables(self) -> None:
        """Opens, changes and closes tables to match the settings and the admin's orders."""
        for table in list(self.tables.values()):
            with self.inside(table):
                table.heed_settings()
        already_open = {table.state.terms.name for table in self.tables.values() if table.state.copy == 1}
        for terms in self._hall.settings.tables:
            if terms.name not in already_open and self._hall.setup.table_terms(terms.name):
                self.open_table(terms, copy=1)
        self._hall.outbox.publish_lobby()

    def open_table(self, terms: TableSettings, copy: int) -> Table:
        return self.open(Table.open(self._hall, terms, copy))

    def open_tournament(self, host: int | None, terms: Terms, for_ms: int) -> Tournament:
        """`for_ms` is its countdown, or its window."""
        return self.open(format_for(terms).open(self._hall, host, terms, for_ms))

    def check_room_for_a_tournament(self) -> None:
        live = sum(not each.is_over for each in self.tournaments.values())
        if live >= limits.LIVE_TOURNAMENTS or len(self.tournaments) >= limits.TOURNAMENT_ROOMS:
            raise Refused("The hall has all the tournaments that it can run. Join one of them.")

    def suspend(self, room_id: int) -> None:
        if room := self.by_id.get(room_id):
            self._close(room, _SUSPENDED)

    def keeps_game_time(self) -> bool:
        return any(self.by_id[room_id].keeps_game_time() for room_id in self._due_ms)

    def fire_timers(self) -> None:
        if (now_ms := self._hall.now_ms) < self._nothing_due_before_ms:
            return
        for room_id in [room_id for room_id, due_ms in self._due_ms.items() if due_ms <= now_ms]:
            with self.inside(self.by_id[room_id]) as room:
                room.tick()
        self._nothing_due_before_ms = min(self._due_ms.values(), default=limits.LARGEST_INTEGER)

    def next_timer_ms(self) -> int | None:
        """It may be early, if a timer has since been put off."""
        return self._nothing_due_before_ms if self._due_ms else None

    def room_at(self, location: Location) -> Room | None:
        return self.by_id.get(location) if isinstance(location, int) else None

    def go(self, kiosk: Kiosk, location: Location) -> None:
        """Takes a kiosk elsewhere, and its player out of the room that they were in."""
        if location == kiosk.at:
            return
        left, was_showing = self.room_at(kiosk.at), self._hall.kiosks.shown_at(kiosk)
        kiosk.following = None
        self._hall.kiosks.move(kiosk, location)
        if left and kiosk.player is not None:
            with self.inside(left):
                left.leave(kiosk.player)
        self.look_around(was_showing)
        self.look_around(self._hall.kiosks.shown_at(kiosk))

    def look_around(self, location: Location) -> None:
        if room := self.room_at(location):
            with self.inside(room):
                room.look_around()

    def _register(self, room: Room) -> None:
        self.by_id[room.id] = room
        match room:
            case Table():
                self.tables[room.id] = room
            case Tournament():
                self.tournaments[room.id] = room
            case Solo():
                self.solos[room.state.player] = room
        self._hall.keep_bots(room.id, room.player_ids())

    def _close(self, room: Room, notice: str | None = None) -> None:
        hall = self._hall
        del self.by_id[room.id]
        self.tables.pop(room.id, None)
        self.tournaments.pop(room.id, None)
        self._due_ms.pop(room.id, None)
        if isinstance(room, Solo):
            del self.solos[room.state.player]
        room.reveal_seeds()
        room.clear_away()
        hall.ledger.return_stakes(room.id)
        hall.keep_bots(room.id, set())
        hall.changes.closed_rooms.append(room.id)
        for kiosk in hall.kiosks.at(room.id):
            hall.kiosks.move(kiosk, "lobby")
            hall.outbox.tell_kiosk(kiosk.key, notice)
        hall.outbox.publish_lobby()
