"""Answers an admin's questions."""

import heapq
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Protocol

from msgspec.structs import replace

from cardhall_server.hall.action_table import (
    MANAGERS,
    STAFF,
    Waiting,
    answer,
    handles,
    off_the_loop,
    with_files,
)
from cardhall_server.hall.admin.pin_codes import PinCodes
from cardhall_server.hall.admin.player_orders import NOBODY
from cardhall_server.hall.archive import Archive, summaries
from cardhall_server.hall.profiles import recent_hands
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk, Player
from cardhall_server.model.stored_reports import SlowReports
from cardhall_server.settings.schema import minute_of_day
from cardhall_server.settings.spelling import spelling_to_learn
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import history, orders, reports
from cardhall_shared.protocol.disputes import ReadPlayer
from cardhall_shared.protocol.messages import Answer
from cardhall_shared.typed_times import read_past_date


class Reports(Protocol):
    """What only an admin may read from the store."""

    def departed_guest(self, name: str) -> int | None: ...
    def log(self, before: int) -> reports.Log: ...


@dataclass
class Questions:
    time: HallTime
    setup: Setup
    players: Players
    kiosks: Kiosks
    ledger: Ledger
    archive: Archive
    stored: Reports
    pin_codes: PinCodes

    @handles(orders.FindPlayers, STAFF, "question")
    def find_players(self, by: Kiosk, question: orders.FindPlayers) -> Waiting:
        def first_come(player: Player) -> tuple[bool, str]:
            return self.kiosks.of(player.id) is None, player.name.casefold()

        text, players = question.text, self.players
        first_resting, count = yield from off_the_loop(by, lambda stored: stored.resting_with(text))
        for account in first_resting:
            with suppress(KeyError):  # erased meanwhile
                players[account]
        found = [each for each in players.holding(text) if each.kind != "house_bot"]
        count += sum(not players.is_resting(each.id) for each in found)
        listed = heapq.nsmallest(limits.LISTED_PLAYERS, found, key=first_come)
        return answer(
            report=reports.FoundPlayers(tuple(map(self._found, listed)), max(0, count - len(listed)))
        )

    @handles(orders.ListGamesOf, STAFF, "question")
    def list_games_of(self, by: Kiosk, question: orders.ListGamesOf) -> Answer:
        player = self._anyone_named(question.name)
        return answer(games=summaries(self.archive, player, question.before, self.time.unix_time))

    @handles(ReadPlayer, STAFF, "question")
    def read_player(self, by: Kiosk, question: ReadPlayer) -> Waiting:
        player = self._anyone_named(question.name)
        results = yield from off_the_loop(by, lambda stored: stored.results_of(player))
        present, now = self.players.meant(question.name), self.time.unix_time
        present = present if present and present.id == player else None
        events = [
            replace(event, rows=tuple(row for row in event.rows if row.player == player))
            for event in (result.as_event() for result in results)
        ]
        file = reports.PlayerFile(
            player=self._found(present)
            if present
            else reports.FoundPlayer(question.name, True, False, 0, None),
            has_left=present is None,
            hands=recent_hands(self.archive.recent_rounds(player, limits.LISTED_HANDS), player, now),
            grants=present.grants[::-1] if present else (),
            results=tuple(events),
            pin_code=self.pin_codes.code_for(player),
            now=int(now),
        )
        return answer(report=file)

    @handles(orders.ReadDay, MANAGERS, "question")
    def read_day(self, by: Kiosk, question: orders.ReadDay) -> Waiting:
        day = _day_named(question.date, self.time.day) if question.date else self.time.day
        if (report := (yield from off_the_loop(by, lambda stored: stored.day(day)))) is None:
            raise Refused("The hall has no history for that day.")
        return answer(report=report)

    @handles(history.ReadActivity, MANAGERS, "question")
    def read_activity(self, by: Kiosk, question: history.ReadActivity) -> Waiting:
        today, first_hour = self.time.day, minute_of_day(self.setup.settings.day_begins) // 60
        day = min(_day_named(question.date, today), today) if question.date else today
        last = today - (today - day) // limits.CHARTED_DAYS * limits.CHARTED_DAYS
        first = max(last - limits.CHARTED_DAYS + 1, 1)

        def read(stored: SlowReports) -> history.Activity:
            hours, days = stored.tallies_by_hour(day, first_hour), stored.tallies_by_day(first, last)
            return history.Activity(str(date.fromordinal(day)), str(date.fromordinal(today)), hours, days)

        return answer(report=(yield from off_the_loop(by, read)))

    @handles(history.ListBackups, MANAGERS, "question")
    def list_backups(self, by: Kiosk, question: history.ListBackups) -> Waiting:
        keep = self.setup.settings.daily_backups
        return answer(report=(yield from with_files(by, lambda files: files.backups(keep))))

    @handles(orders.ReadLog, MANAGERS, "question")
    def read_log(self, by: Kiosk, question: orders.ReadLog) -> Answer:
        before = limits.LARGEST_INTEGER if question.before is None else question.before
        return answer(report=self.stored.log(before))

    def _anyone_named(self, name: str) -> int:
        present = self.players.meant(name)
        if (player := present.id if present else self.stored.departed_guest(name)) is None:
            raise Refused(NOBODY)
        return player

    def _found(self, player: Player) -> reports.FoundPlayer:
        kiosk, chips = self.kiosks.of(player.id), self.ledger.chips(player.id)
        guest = player.kind != "account"
        at, spelling = kiosk.name if kiosk else None, spelling_to_learn(player.name)
        return reports.FoundPlayer(player.name, guest, player.banned, chips, at, spelling)


def _day_named(text: str, today: int) -> int:
    """By the hall's own days, so at 1 am "yesterday" is the night before this one."""
    try:
        return read_past_date(text, date.fromordinal(today)).toordinal()
    except ValueError:
        raise Refused("Write a date as year, month and day, as in 2026-12-25.") from None
