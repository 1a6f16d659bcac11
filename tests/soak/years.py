"""Two years of nights on a fast clock: `./run soak years [NIGHTS]`.

The hall, its file, its pruning and its backups are real. The clock leaps from one thing to the next, in
London's time. Now and then the machine boots under a wrong date, or the programme is edited during entry.
"""

import logging
import os
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from cardhall_server.model.jobs import MakeBackup, ReadSettings, SettingsRead
from cardhall_server.runtime.dealer import Outcome
from cardhall_server.settings.schema import Settings
from cardhall_server.store.backup_files import daily_backups
from cardhall_server.store.backups import save_daily_backup
from cardhall_shared.chips import chips
from cardhall_shared.commands.progress import with_progress
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import actions, orders
from tests.support import plans
from tests.support.hall import Hall
from tests.support.processes import cardhall_json

LONDON = "GMT0BST,M3.5.0/1,M10.5.0"
_DAY_S = 86_400
_WRONG_BY_S = (-26 * 365 * _DAY_S, -_DAY_S, -9 * _DAY_S)
_ROUNDS = 6
_BACKUPS = 3


def _settings(history_days, edits):
    """Each edit moves the Cup by a minute, and changes the name of the deal of the day."""
    daily = {
        "name": ("Deal of teh day", "Deal of the day")[edits % 2],
        "format": "open",
        "at": "12:00",
        "hours": 24,
    }
    programme = [
        {"name": "Cup", "at": f"20:0{edits % 2}", "deals": 1},
        {
            "name": "Nightcap",
            "at": "01:30",
            "deals": 1,
        },  # which one clock change skips, and the other doubles
        {**daily, "deals": 1, "same_deal": True},
    ]
    return {"history_days": history_days, "daily_backups": _BACKUPS, "programme": programme}


class AgeingHall(Hall):
    def __init__(self, folder, first_day, history_days):
        folder.create()
        self.folder, self.counts, self._opened = folder, Counter(), {}
        self._history_days, self._is_date_right = history_days, True
        super().__init__(folder.database, began_at=first_day, **_settings(history_days, 0))
        self.admin, self.door = self.kiosk("admin"), self.kiosk()

    def live_a_night(self, number, midnight):
        self._opened.clear()
        self._leap_to(midnight + timedelta(hours=12, minutes=1))
        self._leap_to(midnight + timedelta(hours=19, minutes=58))
        self._arrive(number)
        self._play_rounds(_ROUNDS)
        if number % 11 == 3:
            self._boot_under_a_wrong_date(_WRONG_BY_S[number % len(_WRONG_BY_S)])
        if not self.door.you.guest:
            self._enter("Deal").do(actions.StartNow(self.door.view.id)).move("draw").give_up()
        self._enter("Cup")
        if number % 7 == 2:
            self._edit_the_programme()
        self._leap_to(datetime.fromtimestamp(self._live("Cup").due_at - 2))
        self.wait_until(lambda: self.door.view.phase == "racing")
        self.door.move("draw").give_up().do(actions.SignOut())
        for minutes in range(28, 4 * 60, 60):
            self._leap_to(datetime.fromtimestamp((midnight + timedelta(1)).timestamp() + 60 * minutes))
        self._leap_to(midnight + timedelta(1, hours=9))
        assert sorted(self._opened.values()) == ["Cup", "Deal", "Nightcap"], (midnight, self._opened)
        assert list(self.dealer.problems) == [], midnight
        self.counts["events"] += len(self._opened)

    def _arrive(self, number):
        """A regular, a newcomer who makes an account, or a guest."""
        if number % 3 == 2:
            self.door.do(actions.PlayAsGuest())
        else:
            kind = actions.CreateAccount if number % 3 == 1 or number == 0 else actions.SignIn
            self.door.do(kind(f"Player {number if number % 3 else 0}", "1234"))

    def _play_rounds(self, rounds):
        door = self.door.do(actions.GoToLobby())
        if door.you.chips < chips(100):
            self.admin.do(orders.GrantChips(door.you.name, chips(1000)))
        door.do(actions.Sit(door.view.tables[0].id))
        for _ in range(rounds):
            door.bet(5)
            while door.own.moves:
                door.play("decline" if "decline" in door.own.moves else "stand")
        door.do(actions.GoToLobby())
        self.counts["rounds"] += rounds

    def _boot_under_a_wrong_date(self, off_s):
        def todays_boards():
            return [each for each in self.door.view.leaderboards if each.period == "today"]

        self.wait(1.5)
        boards, self._is_date_right = todays_boards(), False
        self.began_at += off_s
        self.restart()
        self.wait(3)
        self._play_rounds(1)
        assert "date" in [each.topic for each in self.dealer.problems]
        self.began_at -= off_s
        self._is_date_right = True
        if self.counts["wrong dates"] % 2:
            self.restart()
        self.wait(3)
        assert todays_boards() == boards
        self.counts["wrong dates"] += 1

    def _edit_the_programme(self):
        self.counts["edits"] += 1
        self.settings = msgspec.convert(_settings(self._history_days, self.counts["edits"]), Settings)
        self.admin.do(orders.Reload())
        self.wait(2)

    def _live(self, name):
        states = [each.state for each in self.dealer.hall.rooms.tournaments.values()]
        (only,) = [each for each in states if each.terms.name.startswith(name) and not each.is_over]
        return only

    def _enter(self, name):
        return self.door.do(actions.GoToLobby()).do(actions.JoinTournament(self._live(name).id))

    def _leap_to(self, moment):
        self.began_at += moment.timestamp() - self.unix_time
        self.wait(2.5)

    def _deliver(self, outcome):
        for job in outcome.jobs:
            if isinstance(job, MakeBackup):
                save_daily_backup(self.folder, str(datetime.fromordinal(job.day).date()), job.keep)
                self.counts["backups"] += 1
            elif isinstance(job, ReadSettings):
                self.inbox.append(SettingsRead(job, self.settings))
        super()._deliver(
            Outcome(outcome.outgoing, [job for job in outcome.jobs if not isinstance(job, ReadSettings)])
        )
        for id_, tournament in self.dealer.hall.rooms.tournaments.items():
            if id_ > self.counts["last event"]:
                self.counts["last event"] = id_
                if self._is_date_right:
                    self._opened[id_] = tournament.state.terms.name.split()[0]


def age(folder, first_day, nights, history_days):
    """Returns what happened, and how many games the hall held after each night."""
    hall, games = AgeingHall(folder, first_day + timedelta(hours=9), history_days), []
    for night in with_progress(range(nights), nights, "Living"):
        hall.live_a_night(night, first_day + timedelta(night))
        hall.door.forget(), hall.admin.forget()
        games.append(hall.store.history.count_games())
    assert max(games) <= (history_days + 2) * (_ROUNDS + 3)
    assert games[-1] >= min(nights, history_days - 2) * (_ROUNDS + 1)
    assert (len(daily_backups(folder)), len(list(folder.path.glob("backups/*")))) == (_BACKUPS, _BACKUPS)
    assert (hall.differences(), plans.unbounded) == ([], [])
    hall.store.close()
    return hall.counts, games


def main(nights=730):
    os.environ["TZ"] = LONDON
    time.tzset()
    logging.disable(logging.WARNING)  # of each wrong date
    plans.watch_every_store()
    with tempfile.TemporaryDirectory() as scratch:
        folder, spare = Folder(Path(scratch, "hall")), Path(scratch, "spare")
        counts, games = age(folder, datetime(2026, 1, 3), nights, history_days=365)
        cardhall_json("restore", daily_backups(folder)[0], "--data", spare)
        assert all(cardhall_json("audit", "--data", data)["ok"] for data in (folder.path, spare))
    told = ("rounds", "events", "backups", "wrong dates", "edits")
    print(f"{nights} nights: {', '.join(f'{counts[each]:,} {each}' for each in told)}.")
    print(f"The hall held {games[nights // 2]:,} games half way, and {games[-1]:,} at the end.")
    print("Each event opened once a night. The audit passes, as does that of the newest backup.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
