"""Which solo board a player gets. One is in a room; any others that are unfinished are kept on disk."""

from contextlib import suppress
from dataclasses import dataclass

from cardhall_server.hall.daily_deal import DealOfTheDay
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.resting import Resting
from cardhall_server.model.state import BoardKind, SoloState
from cardhall_server.rooms.solitaire.solo import Solo, fresh_deal
from cardhall_shared.errors import Refused


@dataclass
class SoloBoards:
    hall: HallState
    stored: Resting
    rooms: OpenRooms
    daily: DealOfTheDay

    def play(self, player: int, kind: BoardKind) -> Solo:
        """The board in play stays if there is no deal to be had."""
        today = self.daily.day_for(player) if kind == "daily" else None
        solo = self.rooms.solos.get(player)
        if solo and (solo.state.kind, solo.state.daily) == (kind, today) and not solo.state.game.board.won:
            return solo
        if (kept := self._kept(player, kind)) and kept.daily == today:
            self._put_away(player)
            return self._reopen(kept)
        deal = self.daily.deal() if kind == "daily" else fresh_deal(self.hall, kind)
        self._put_away(player)
        self._give_up(player, kind)
        return self.rooms.open(Solo.open(self.hall, player, deal, today))

    def unfinished(self, player: int) -> list[BoardKind]:
        """Latest last."""
        kinds, solo = list(self.hall.players[player].kept_boards), self.rooms.solos.get(player)
        return [*kinds, solo.state.kind] if solo and not solo.state.game.board.won else kinds

    def can_carry_on(self, player: int, kind: BoardKind) -> bool:
        """Not with an earlier day's deal."""
        has_a_board = kind in self.unfinished(player)
        if kind != "daily":
            return has_a_board
        record = self.daily.own(self.hall.players[player], has_a_board=has_a_board)
        return record is not None and record.unfinished

    def sign_out(self, player: int) -> None:
        self._put_away(player)
        if not self.hall.players.is_account(player):
            self.give_up_kept(player)

    def give_up_kept(self, player: int) -> None:
        """For someone who is signed out, and can never come back."""
        for kind in self.hall.players[player].kept_boards:
            self._give_up(player, kind)

    def _put_away(self, player: int) -> None:
        if solo := self.rooms.solos.get(player):
            with self.rooms.inside(solo):
                solo.put_away()
            if solo.state.is_unfinished:
                self._keep(player, solo.state.kind, solo.state)

    def _give_up(self, player: int, kind: BoardKind) -> None:
        if kept := self._kept(player, kind):
            with self.rooms.inside(self._reopen(kept)) as solo:
                solo.give_up()
        elif kind in self.hall.players[player].kept_boards:
            self._keep(player, kind, None)

    def _reopen(self, kept: SoloState) -> Solo:
        self._keep(kept.player, kept.kind, None)
        with suppress(ValueError):  # unless it was put away in this very turn
            self.hall.changes.closed_rooms.remove(kept.id)
        return self.rooms.open(Solo(self.hall, kept))

    def _kept(self, player: int, kind: BoardKind) -> SoloState | None:
        if kind in self.hall.players[player].kept_boards:
            with suppress(Refused):  # damage, of which the staff have been told
                return self.hall.changes.kept_boards.get((player, kind)) or self.stored.board(player, kind)
        return None

    def _keep(self, player: int, kind: BoardKind, board: SoloState | None) -> None:
        owner = self.hall.players[player]
        others = tuple(each for each in owner.kept_boards if each != kind)
        owner.kept_boards = (*others, kind) if board else others
        self.hall.players.save(owner)
        self.hall.changes.kept_boards[player, kind] = board
