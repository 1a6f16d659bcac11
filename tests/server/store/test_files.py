"""Empty and damaged files, full disks, syncs, and readers who stop reading."""

import io
import os
import shutil
import sqlite3
import sys
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardhall_server.model.problems import Problems
from cardhall_server.runtime.disk_watch import DiskWatch
from cardhall_server.store import history
from cardhall_server.store.backups import save_daily_backup
from cardhall_server.store.database import log_of
from cardhall_server.store.scratch import scratch_in
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder, Pin
from cardhall_shared.protocol import actions, orders
from tests.server.model.test_leaderboards import WIN, sit
from tests.support.hall import Hall


@pytest.fixture
def folder(tmp_path):
    (folder := Folder(tmp_path / "hall")).create()
    folder.secret("dealer")
    return folder


@pytest.fixture
def played(folder, stack):
    """A hall on disk in which Ann has played two rounds, which are still in the log."""
    stack(WIN * 3)
    hall = Hall(folder.database)
    return hall, sit(hall.account("Ann")).bet().play("stand").bet().play("stand")


@pytest.fixture
def unplugged(played, folder, tmp_path):
    """The same, as a power cut leaves it."""
    return Folder(shutil.copytree(folder.path, tmp_path / "cut", ignore=shutil.ignore_patterns("*-shm")))


def leave_room(monkeypatch, folder, free):
    real = shutil.disk_usage
    monkeypatch.setattr(
        shutil,
        "disk_usage",
        lambda path: SimpleNamespace(free=free) if Path(path).is_relative_to(folder.path) else real(path),
    )


def games_in(command, backup, spare):
    assert command("restore", backup, "--data", spare).status == 0
    (report,) = command("audit", "--data", spare, "--json").json_lines
    return report["ok"] and report["games"]


@pytest.mark.parametrize("size", [0, 1, 99, None], ids=["empty", "one byte", "half a header", "gone"])
def test_a_database_cut_to_nothing_is_refused_untouched_and_the_newest_backup_is_named(
    unplugged, command, size
):
    for day in ("2026-01-03", "2000-01-01"):
        save_daily_backup(unplugged, day, keep=3)
    unplugged.database.unlink() if size is None else os.truncate(unplugged.database, size)
    before = {path: path.read_bytes() for path in unplugged.path.glob("hall.sqlite3*")}
    assert before[log_of(unplugged.database)]
    for words in (["serve", "--port", 0], ["audit"], ["export"], ["backup"]):
        complaint = command(*words, "--data", unplugged.path).complaint
        assert "is damaged" in complaint and "daily-2000-01-01.zip" in complaint
    assert {path: path.read_bytes() for path in unplugged.path.glob("hall.sqlite3*")} == before


@pytest.mark.parametrize("spoiled", ["page", "record"])
def test_damaged_history_refuses_only_the_question_and_the_staff_are_told(played, spoiled):
    hall, ann = played
    if spoiled == "record":
        hall.db.execute("UPDATE games SET record = x'7b'")
    else:
        hall.db.executescript(
            "PRAGMA writable_schema = ON;"
            " UPDATE sqlite_master"
            " SET rootpage = (SELECT rootpage FROM sqlite_master WHERE name = 'balances')"
            " WHERE name = 'games'; PRAGMA writable_schema = RESET"
        )
    loaded = hall.dealer.hall
    for question in (
        actions.ListGames(),
        actions.ListGames(everyone=True),
        actions.ShowProfile(),
        actions.ReviewGame(1),
    ):
        assert "cannot be read" in ann.ask(question)
    assert hall.dealer.hall is loaded
    (problem,) = hall.kiosk("admin").view.hall.problem_list
    assert (problem.topic, "cardhall audit" in problem.advice) == ("damage", True)


def test_a_daily_backup_takes_none_of_the_room_that_is_kept_for_play(played, folder, monkeypatch):
    leave_room(monkeypatch, folder, limits.DISK_KEPT_FOR_PLAY_BYTES - 1)
    with pytest.raises(UserError, match="kept for play"):
        save_daily_backup(folder, "2026-01-03", keep=3)
    assert list(folder.path.glob("backups/*")) == []
    DiskWatch(folder, problems := Problems()).look(0)
    assert [each.topic for each in problems] == ["disk"]


def test_with_no_room_for_a_copy_the_files_are_backed_up_as_they_lie(
    played, folder, command, monkeypatch, tmp_path
):
    leave_room(monkeypatch, folder, limits.DISK_KEPT_FOR_PLAY_BYTES)
    save_daily_backup(folder, "2026-01-03", keep=3)
    (backup,) = folder.path.glob("backups/*")
    with zipfile.ZipFile(backup) as zipped:
        assert "hall.sqlite3-wal" in zipped.namelist()
    assert games_in(command, backup, tmp_path / "spare") == 2


def test_a_hall_in_which_nothing_can_be_made_is_backed_up_elsewhere(unplugged, command, tmp_path):
    # Root may write anywhere, so these stand in the way instead of a read-only disk.
    (unplugged.path / "hall.sqlite3-shm").symlink_to(tmp_path / "no/such/place")
    (unplugged.path / "backups").touch()
    log = log_of(unplugged.database).read_bytes()
    assert command("backup", "--data", unplugged.path, "--to", tmp_path / "b.zip").status == 0
    assert (
        games_in(command, tmp_path / "b.zip", tmp_path / "spare"),
        log_of(unplugged.database).read_bytes(),
    ) == (2, log)


def test_what_a_killed_backup_left_goes_but_one_that_is_being_made_stays(played, folder, command, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / "unfinished-novel").mkdir()
    with scratch_in(stick) as in_use:
        killed = shutil.copytree(in_use, stick / "unfinished-killed")
        command("backup", "--data", folder.path, "--to", stick)
        assert (in_use.exists(), killed.exists(), (stick / "unfinished-novel").exists()) == (
            True,
            False,
            True,
        )


def test_a_backup_can_be_made_in_1970(played, folder, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 60.0)
    save_daily_backup(folder, "1970-01-01", keep=3)
    assert len(list(folder.path.glob("backups/*.zip"))) == 1


def test_each_new_name_has_its_file_synced_before_and_its_folder_after(
    folder, command, monkeypatch, tmp_path
):
    steps, fsync, replace = [], os.fsync, Path.replace

    def syncing(descriptor):
        steps.append(os.fstat(descriptor).st_ino)
        fsync(descriptor)

    def renaming(draft, path):
        steps.append((draft.stat().st_ino, path.parent.stat().st_ino))
        return replace(draft, path)

    monkeypatch.setattr(os, "fsync", syncing)
    monkeypatch.setattr(Path, "replace", renaming)
    Hall(folder.database).store.close()
    folder.secret("kiosk-1")
    folder.keep_pin("kiosk-1", Pin(b"key", "The Crown", "127.0.0.1:1"))
    save_daily_backup(folder, "2026-01-03", keep=3)
    command("restore", folder.path / "backups/daily-2026-01-03.zip", "--data", tmp_path / "spare")
    renames = [index for index, step in enumerate(steps) if isinstance(step, tuple)]
    assert len(renames) >= 6
    assert [(steps[index - 1], steps[index + 1]) for index in renames] == [steps[index] for index in renames]


@pytest.mark.parametrize("flags", [[], ["--csv"]])
def test_an_export_that_nobody_is_reading_does_not_hold_the_log(played, folder, command, monkeypatch, flags):
    hall, ann = played
    for _ in range(3):
        ann.do(actions.GoToLobby()).do(actions.OpenTournament(deals=1)).do(actions.StartNow(ann.view.id))
        hall.wait_until(lambda: ann.view.phase == "racing")
        ann.move("draw").give_up()
    admin, blocked = hall.kiosk("admin"), []
    hall.db.execute("PRAGMA busy_timeout = 0")

    class Pager(io.RawIOBase):
        def writable(self):
            return True

        def write(self, line):
            admin.do(orders.GrantChips("Ann", 10))
            blocked.append(hall.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
            return len(line)

    monkeypatch.setattr(history, "_GAMES_A_BATCH", 2)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(Pager()))
    assert command("export", "--data", folder.path, *flags).status == 0
    assert len(blocked) >= 4 and not any(blocked)


def test_a_log_that_a_reader_made_grow_shrinks_again(folder, monkeypatch):
    monkeypatch.setattr(limits, "LOG_AT_REST_BYTES", 100_000)
    hall = Hall(folder.database)
    hall.db.executescript("CREATE TABLE ballast AS SELECT zeroblob(3000000)")
    hall.guest()
    assert log_of(folder.database).stat().st_size <= 100_000


def test_the_log_is_merged_only_when_nearly_full_and_never_outgrows_its_limit(folder):
    hall = Hall(folder.database)
    hall.db.execute("CREATE TABLE ballast (bytes)")
    sizes = []
    for _ in range(40):
        hall.db.execute("INSERT INTO ballast VALUES (zeroblob(500000))")
        sizes.append(log_of(folder.database).stat().st_size)
    assert 0.85 * limits.LOG_AT_REST_BYTES < max(sizes) <= limits.LOG_AT_REST_BYTES


def test_an_sqlite_that_is_too_old_is_named_before_anything_is_made(command, monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for words in (["serve", "--port", 0], ["audit"]):
        assert "SQLite 3.35 or later" in command(*words, "--data", tmp_path).complaint
    assert not Folder(tmp_path).database.exists()
