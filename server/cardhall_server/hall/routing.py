"""Takes a player's request to the room that it is for, opening one if need be."""

from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from cardhall_server.hall.action_table import GATEWAYS, PLAYERS, STAFF_MENU, always, handles, player_at
from cardhall_server.hall.announcements import Announcements
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.solo_boards import SoloBoards
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import BoardKind, Kiosk
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.formats import FORMATS
from cardhall_server.rooms.room import Room
from cardhall_server.rooms.tournament import phones
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings.schema import ms
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions

_R = TypeVar("_R", bound=Room)

_BOT_RACE_COUNTDOWN_MS = 5000
_CLOSED = "That game has closed."
_NOT_ANNOUNCED = "A tournament was announced a short while ago, so yours is only listed in the lobby."


@dataclass
class Routing:
    setup: Setup
    players: Players
    rooms: OpenRooms
    announcements: Announcements
    solo_boards: SoloBoards

    @handles(actions.GoToLobby, PLAYERS | GATEWAYS | STAFF_MENU)
    def go_to_lobby(self, kiosk: Kiosk, action: actions.GoToLobby) -> None:
        if kiosk.menu_over_game:
            kiosk.menu_over_game = False  # it is the staff who are leaving
        else:
            self.rooms.go(kiosk, "lobby")

    @handles(actions.WatchWall, PLAYERS | GATEWAYS)
    def watch_wall(self, kiosk: Kiosk, action: actions.WatchWall) -> None:
        self.rooms.go(kiosk, "wall")

    @handles(actions.Watch, PLAYERS | GATEWAYS)
    def watch(self, kiosk: Kiosk, action: actions.Watch) -> None:
        room = action.room
        if room not in self.rooms.tables and room not in self.rooms.tournaments:
            raise Refused(_CLOSED)
        tournament, player = self.rooms.tournaments.get(room), kiosk.player
        # Nobody would choose to watch the clock play their own seat.
        if (
            tournament
            and player
            and tournament.is_playing_for(player)
            and phones.is_open_to(tournament, kiosk)
        ):
            self._join(kiosk, player, room)
        self.rooms.go(kiosk, room)

    def _is_new_entry(self, kiosk: Kiosk, action: actions.JoinTournament) -> bool:
        """In a closed hall, a racer may still come back to a race."""
        tournament = self.rooms.tournaments.get(action.tournament)
        return tournament is None or kiosk.player not in tournament.entrants

    def _is_new_board(self, kiosk: Kiosk, action: actions.PlaySolitaire) -> bool:
        kind: BoardKind = "daily" if action.daily else action.preset
        return kiosk.player is None or not self.solo_boards.can_carry_on(kiosk.player, kind)

    @handles(actions.JoinTournament, PLAYERS, starts_play=_is_new_entry)
    @handles(actions.PlaySolitaire, PLAYERS, starts_play=_is_new_board)
    @handles(actions.Entering, PLAYERS, starts_play=always)
    def enter(self, kiosk: Kiosk, action: actions.Entering) -> None:
        player = player_at(kiosk)
        match action:
            case actions.Sit():
                self._sit(kiosk, player, action)
            case actions.PlaySolitaire():
                self.rooms.go(
                    kiosk, self.solo_boards.play(player, "daily" if action.daily else action.preset).id
                )
            case actions.OpenTournament():
                terms = FORMATS[action.format].terms_asked_for(action)
                self._announce(kiosk, player, self._open_tournament(kiosk, player, terms, self._countdown_ms))
            case actions.Rematch():
                self._rematch(kiosk, player, _open_room(self.rooms.tournaments, action.tournament))
            case actions.RaceBots():
                if not self.setup.settings.house_bots:
                    raise Refused("This hall has no house bots.")
                terms = actions.Terms(preset=action.preset, deals=1)
                self._open_tournament(kiosk, player, terms, _BOT_RACE_COUNTDOWN_MS)
            case actions.JoinTournament():
                self._join(kiosk, player, action.tournament, action.stay)

    def settle_entries(self, player: int) -> None:
        """At signing out. An account's entries wait for it, but a guest can never come back."""
        for tournament in [each for each in self.rooms.tournaments.values() if player in each.entrants]:
            with self.rooms.inside(tournament):
                if self.players.is_account(player):
                    tournament.keep_place(player)
                else:
                    tournament.leave(player)

    def check_may_move(self, to: Kiosk, player: int) -> None:
        if any(
            each.needs(player) and not phones.is_open_to(each, to) for each in self.rooms.tournaments.values()
        ):
            raise Refused("You are in an event for kiosks only. Finish it or leave it first.")

    def return_to_entry(self, kiosk: Kiosk, player: int) -> None:
        for tournament in reversed(self.rooms.tournaments.values()):
            entrant = tournament.entrants.get(player) if phones.is_open_to(tournament, kiosk) else None
            if entrant and entrant.state in ("waiting", "left") and not tournament.is_over:
                self._join(kiosk, player, tournament.id)
                return

    def _sit(self, kiosk: Kiosk, player: int, sit: actions.Sit) -> None:
        table = _open_room(self.rooms.tables, sit.table)
        table.seating.check_place(player, sit.place)
        if not table.seating.places_open_to(player):
            table = self._another_table_like(table, player)
        # Seated first, because a spare table with nobody at it closes.
        with self.rooms.inside(table):
            table.sit(player, sit.place)
        self.rooms.go(kiosk, table.id)

    def _another_table_like(self, full: Table, player: int) -> Table:
        terms = full.state.terms
        alike = [table for table in self.rooms.tables.values() if table.state.terms.name == terms.name]
        for table in alike:
            if table.seating.places_open_to(player):
                return table
        if len(self.rooms.tables) >= limits.TABLES or self.setup.table_terms(terms.name) is None:
            raise Refused("Every table is full, but you can watch one.")
        copies = {table.state.copy for table in alike}
        return self.rooms.open_table(terms, next(n for n in count(2) if n not in copies))

    @property
    def _countdown_ms(self) -> int:
        return ms(self.setup.settings.tournaments.countdown_seconds)

    def _announce(self, kiosk: Kiosk, host: int, tournament: Tournament) -> None:
        with self.rooms.inside(tournament):
            tournament.state.announced = self.announcements.take_turn(kiosk, host)
        if not tournament.state.announced:
            tournament.hall.kiosks.notify(kiosk, _NOT_ANNOUNCED)

    def _rematch(self, kiosk: Kiosk, player: int, last: Tournament) -> None:
        if not last.offers_rematch_to(player):
            raise Refused("A rematch is for those who were in a tournament, once it is over.")
        phones.check_is_open_to(last, kiosk)
        for each in self.rooms.tournaments.values():
            if each.state.rematch_of == last.id and not each.is_over:
                self._join(kiosk, player, each.id)
                return
        others = [each for each in last.entrants if each != player and last.offers_rematch_to(each)]
        invited = [each for each in others if last.hall.kiosks.of(each)]
        # It takes no name from the hall's own event, whose results it has no part in.
        terms = replace(last.state.terms, name="")
        rematch = self._open_tournament(
            kiosk, player, terms, self._countdown_ms if invited else _BOT_RACE_COUNTDOWN_MS
        )
        with self.rooms.inside(rematch):
            rematch.state.rematch_of, rematch.state.invited = last.id, invited

    def _open_tournament(
        self, kiosk: Kiosk, player: int, terms: actions.Terms, countdown_ms: int
    ) -> Tournament:
        self.rooms.check_room_for_a_tournament()
        if address := kiosk.phone_address:
            phones.check_may_host(self.rooms.tournaments.values(), address, self.setup.settings.phones)
        tournament = self.rooms.open_tournament(player, terms, countdown_ms)
        with self.rooms.inside(tournament), phones.taking_part(tournament, kiosk, player):
            tournament.state.opened_from = address
        self.rooms.go(kiosk, tournament.id)
        return tournament

    def _join(self, kiosk: Kiosk, player: int, tournament_id: int, stay: bool = False) -> None:
        tournament = _open_room(self.rooms.tournaments, tournament_id)
        with self.rooms.inside(tournament), phones.taking_part(tournament, kiosk, player):
            tournament.join(player)
        if not (stay and tournament.state.phase == "waiting"):
            self.rooms.go(kiosk, tournament.id)


def _open_room(rooms: dict[int, _R], room_id: int) -> _R:
    if room_id not in rooms:
        raise Refused(_CLOSED)
    return rooms[room_id]
