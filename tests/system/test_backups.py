import json
import shutil
import subprocess
import zipfile
from datetime import date

import pytest

from cardhall_server.store.backups import save_daily_backup
from cardhall_server.store.migrations import FORMAT_VERSION
from cardhall_server.store.scratch import scratch_in
from cardhall_shared.chips import chips
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import actions, orders
from tests.server.hall.admin.test_orders import paired
from tests.server.store.test_stored_formats import copy_of_format
from tests.support.clients import Client
from tests.support.hall import Entropy, Hall, Kiosk
from tests.support.processes import CARDHALL, DealerProcess, cardhall, cardhall_json, wait_for


@pytest.fixture
def live(tmp_path, stack):
    """A hall in mid-round and mid-tournament."""
    stack("TS 9H TD 8C")
    (folder := Folder(tmp_path / "hall")).create()
    folder.settings.write_text('name = "The Crown"')
    hall = Hall(folder.database)
    admin = hall.kiosk("admin")
    ann = paired(hall, admin, "Snug").do(actions.CreateAccount("Ann", "1234"))
    paired(hall, admin, "Attic"), admin.do(orders.RevokeKiosk("Attic"))
    bob = hall.account("Bob").do(actions.OpenTournament())
    hall.wait_until(lambda: bob.view.phase == "racing")
    ann.do(actions.Sit(ann.view.tables[0].id)).bet(25)
    return hall, folder, ann


def test_a_restored_hall_voids_all_that_was_live_and_takes_its_kiosks_back(live, command, tmp_path):
    hall, folder, ann = live
    state = hall.dealer.hall.state
    seen = {ann.view.shoe.commitment, *[deal.seed for deal in state.deal_pool.deals]}
    assert command("backup", "--data", folder.path, "--to", tmp_path / "b.zip").status == 0
    ann.play("stand")

    spare = Folder(tmp_path / "spare")
    (said,) = command("restore", tmp_path / "b.zip", "--data", spare.path, "--json").json_lines
    kiosks = [{"name": "Snug", "role": "kiosk"}]
    assert said == {"rounds_voided": 1, "tournaments_voided": 1, "kiosks": kiosks, "kept_in": None}
    assert (spare.secret("dealer"), spare.settings.read_text()) == (
        folder.secret("dealer"),
        'name = "The Crown"',
    )

    restored = Hall(spare.database, Entropy("spare"))
    restored.now_ms, ann.hall, restored.kiosks[ann.key] = hall.now_ms, restored, ann
    attic = Kiosk(restored, "Attic", "kiosk")
    restored.kiosks[attic.key] = attic
    restored.wait(3)
    assert (ann.you, ann.view.tournaments, attic.update) == (None, (), None)
    assert ann.do(actions.SignIn("Ann", "1234")).you.chips == chips(1000)
    ann.do(actions.Sit(ann.view.tables[0].id))
    assert not seen & {
        ann.view.shoe.commitment,
        *[each.seed for each in restored.dealer.hall.state.deal_pool.deals],
    }
    assert restored.differences() == []


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_backup_in_any_format_restores_with_no_chip_left_in_play(command, tmp_path, version):
    (old := Folder(tmp_path / "old")).create()
    copy_of_format(version, old.path)
    command("backup", "--data", old.path, "--to", tmp_path / "b.zip")
    (said,) = command("restore", tmp_path / "b.zip", "--data", tmp_path / "new", "--json").json_lines
    assert said["rounds_voided"] and said["tournaments_voided"]
    hall = Hall(Folder(tmp_path / "new").database)
    assert hall.kiosk().do(actions.SignIn("Ann", "1234")).you.chips == chips(1000)
    in_play = "SELECT * FROM balances WHERE account = 'cage' OR account GLOB 'sta*'"
    assert (hall.db.execute(in_play).fetchall(), hall.differences()) == ([], [])


def test_restore_keeps_what_it_replaces_even_if_that_is_damaged(live, command, tmp_path):
    command("backup", "--data", live[1].path, "--to", tmp_path / "b.zip")
    (other := Folder(tmp_path / "other")).create()
    other.database.write_bytes(b"ruined")
    key = other.secret("dealer")
    assert "before is in" in command("restore", tmp_path / "b.zip", "--data", other.path).out
    (kept,) = (other.path / "replaced").iterdir()
    assert ((kept / "hall.sqlite3").read_bytes(), (kept / "keys/dealer").read_bytes()) == (b"ruined", key)
    assert command("audit", "--data", other.path).status == 0


def test_restore_says_if_the_settings_in_the_backup_would_stop_the_dealer(live, command, tmp_path):
    live[1].settings.write_text("house_bot = 2")
    command("backup", "--data", live[1].path, "--to", tmp_path / "b.zip")
    done = command("restore", tmp_path / "b.zip", "--data", tmp_path / "spare")
    assert (done.status, "will not start" in done.err, "house_bots?" in done.err) == (0, True, True)


def with_database(change):
    def spoil(path):
        with zipfile.ZipFile(path) as zipped:
            files = {name: zipped.read(name) for name in zipped.namelist()}
        with zipfile.ZipFile(path, "w") as zipped:
            for name, data in files.items():
                zipped.writestr(name, change(data) if name == "hall.sqlite3" else data)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-900]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:500] + b"?" + path.read_bytes()[501:]), "damaged"),
        (lambda path: path.write_text("hello"), "not a Cardhall backup"),
        (lambda path: zipfile.ZipFile(path, "w").close(), "not a Cardhall backup"),
        (lambda path: path.unlink(), "no file"),
        (with_database(lambda data: b""), "damaged"),
        (with_database(lambda data: data[:-4096] + b"\xff" * 4096), "damaged"),
        (with_database(lambda data: data[:63] + b"\x63" + data[64:]), "newer Cardhall"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_is_touched(live, command, tmp_path, spoil, cause):
    folder, backup = live[1], tmp_path / "b.zip"
    command("backup", "--data", folder.path, "--to", backup)
    spoil(backup)
    before = folder.database.read_bytes(), folder.secret("dealer")
    assert cause in command("restore", backup, "--data", folder.path).complaint
    assert (folder.database.read_bytes(), folder.secret("dealer")) == before
    assert list(folder.path.glob("backups/*")) + list(folder.path.glob("replaced")) == []


def test_backup_overwrites_nothing_and_is_private(live, command, tmp_path):
    (said,) = command("backup", "--data", live[1].path, "--to", tmp_path, "--json").json_lines
    assert (tmp_path / said["file"]).stat().st_mode & 0o077 == 0
    assert "already there" in command("backup", "--data", live[1].path, "--to", said["file"]).complaint
    assert (
        "Cannot write" in command("backup", "--data", live[1].path, "--to", tmp_path / "no/b.zip").complaint
    )
    assert "no folder" in command("backup", "--data", live[1].path, "--to", tmp_path / "stick").complaint
    assert "no hall" in command("backup", "--data", tmp_path / "nowhere").complaint


def test_daily_backups_rotate_but_a_damaged_hall_pushes_none_out(live):
    hall, folder, _ = live
    for day in ("2026-01-03", "2099-01-01", "2026-01-04", "2026-01-05"):
        save_daily_backup(folder, day, keep=3)
    kept = sorted(path.name for path in folder.path.glob("backups/*"))
    assert kept == ["daily-2026-01-04.zip", "daily-2026-01-05.zip", "daily-2099-01-01.zip"]
    for day in ("1970-01-01", "2026-01-07"):
        save_daily_backup(folder, day, keep=3)
    kept = sorted(path.name for path in folder.path.glob("backups/*"))
    assert kept == ["daily-1970-01-01.zip", "daily-2026-01-05.zip", "daily-2026-01-07.zip"]
    hall.store.close()
    folder.database.write_bytes(folder.database.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(UserError, match="damaged"):
        save_daily_backup(folder, "2026-01-06", keep=3)
    assert sorted(path.name for path in folder.path.glob("backups/*")) == kept


def test_restoring_the_wrong_backup_loses_neither_todays_nor_the_hall_that_it_replaced(
    live, command, tmp_path
):
    hall, folder, ann = live
    save_daily_backup(folder, "2026-01-03", keep=3)
    ann.play("stand")
    save_daily_backup(folder, "2026-01-04", keep=3)
    hall.store.close()
    older, today = sorted(folder.path.glob("backups/daily-*"))
    saved = today.read_bytes()
    (said,) = command("restore", older, "--data", folder.path, "--json").json_lines
    save_daily_backup(folder, "2026-01-04", keep=3)
    assert today.read_bytes() == saved

    command("backup", "--data", said["kept_in"], "--to", tmp_path / "undo.zip")
    assert command("audit", "--data", folder.path, "--json").json_lines[0]["games"] == 0
    command("restore", tmp_path / "undo.zip", "--data", folder.path)
    assert command("audit", "--data", folder.path, "--json").json_lines[0]["games"] == 1


def test_a_dealer_that_starts_on_a_new_day_backs_up_and_says_if_it_cannot(tmp_path):
    (folder := Folder(tmp_path / "hall")).create()
    Hall(folder.database).store.close()
    (folder.path / "backups").write_text("in the way")
    with DealerProcess(folder.path, 'day_begins = "00:00"'), Client(folder.path, "admin") as admin:
        assert "daily backup failed" in admin.until(lambda update: update.view.hall.problems)[0]
    (folder.path / "backups").unlink()
    with DealerProcess(folder.path, 'day_begins = "00:00"'):
        (made,) = wait_for(lambda: list(folder.path.glob("backups/daily-*.zip")))
    assert abs((date.fromisoformat(made.stem.removeprefix("daily-")) - date.today()).days) <= 1


def test_a_backup_piped_out_in_the_thick_of_play_restores_to_books_that_add_up(dealer, tmp_path):
    bots = [*CARDHALL, "bots", "--data", dealer.data, "--blackjack", "7", "--solitaire", "0", "--json"]
    with subprocess.Popen([*bots, "--seconds", "4", "--think-ms", "0"], stdout=subprocess.PIPE) as playing:
        wait_for(lambda: cardhall_json("audit", "--data", dealer.data)["games"])
        backup = subprocess.check_output([*CARDHALL, "backup", "--data", dealer.data, "--to", "-"])
        assert json.loads(playing.stdout.read())["errors"] == 0
    subprocess.run([*CARDHALL, "restore", "-", "--data", tmp_path / "spare"], input=backup, check=True)
    assert cardhall_json("audit", "--data", tmp_path / "spare")["games"] > 0
    (tmp_path / "b.zip").write_bytes(backup)
    assert "is running" in cardhall("restore", tmp_path / "b.zip", "--data", dealer.data).stderr


def test_a_dealer_that_finds_backups_and_no_database_says_so_and_clears_what_a_kill_left(live):
    hall, folder, _ = live
    save_daily_backup(folder, "2026-01-03", keep=3)
    hall.store.close()
    folder.database.unlink()
    with scratch_in(folder.path) as scratch:
        left = shutil.copytree(scratch, folder.path / "backups" / scratch.name)
    with DealerProcess(folder.path), Client(folder.path, "admin") as admin:
        assert "daily-2026-01-03.zip" in admin.until(lambda update: update.view.hall.problems)[0]
        wait_for(lambda: not left.exists())
