import os
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardhall_shared.protocol import actions
from tests.support.clients import Client
from tests.support.processes import CARDHALL, cardhall, cardhall_json, virtual_screen, wait_for


def complaint(*arguments, **options):
    done = cardhall(*arguments, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done
    return done.stderr


def complaint_after(prelude, *arguments, **options):
    """As `complaint`, on a machine that the prelude has made to lack something."""
    program = f"{prelude}\nfrom cardhall_shared.commands.main import main\nmain()"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=60, **options
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done
    return done.stderr


def test_bots_play_both_games_and_the_audit_counts_the_same_moves(dealer, tmp_path):
    crowd = ("--blackjack", 9, "--solitaire", 3, "--seconds", 6, "--think-ms", 2)
    report = cardhall_json("bots", "--data", dealer.data, *crowd)
    assert report["errors"] == 0
    assert 0 < report["latency_ms"]["p50"] <= report["latency_ms"]["p99"]
    audit = cardhall_json("audit", "--data", dealer.data)
    assert (audit["ok"], audit["moves"]) == (True, report["moves"])
    assert 0 < report["rounds"] <= audit["games"]
    assert dealer.stop() == 0
    assert cardhall_json("audit", "--data", dealer.data) == audit
    assert cardhall("replay", "-", input=cardhall("export", "--data", dealer.data).stdout).returncode == 0


def test_admin_status_shows_who_is_where(dealer):
    with Client(dealer.data) as ann:
        ann.do(actions.Sit(ann.do(actions.CreateAccount("Ann", "1234")).view.tables[1].id))
        status = cardhall_json("admin", "--data", dealer.data, "status")
        text = cardhall("admin", "status", "--data", dealer.data).stdout
    assert [(each["name"], each["player"], each["at"]) for each in status["kiosks"]] == [
        ("kiosk-1", "Ann", "Double Deck")
    ]
    assert [(each["name"], each["chips"]) for each in status["players"]] == [("Ann", 1000)]
    assert ([len(table["players"]) for table in status["tables"]], status["tournaments"]) == ([0, 1, 0], [])
    assert "Ann" in text


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_dealer_started_again_carries_on_and_the_kiosk_finds_it_by_itself(dealer, ending):
    with Client(dealer.data) as ann:
        ann.do(actions.PlayAsGuest())
        game = ann.do(actions.PlaySolitaire()).view.game
        before = ann.do(actions.MoveCards(game.id, 0, "draw"))
        getattr(dealer, ending)()
        dealer.port = 0
        dealer.start()
        ann.until(lambda update: update.serial[0] > before.serial[0])
        after = ann.update
        # The game's clock runs on, for as long as the dealer is up and the player is there.
        effort = replace(before.view.effort, time_ms=after.view.effort.time_ms)
        assert (after.view, after.you) == (replace(before.view, effort=effort), before.you)
        assert ann.do(actions.MoveCards(game.id, 1, "draw")).view.game.board.stock == 18


def test_keys_and_data_are_readable_by_their_owner_only(dealer):
    with Client(dealer.data) as ann:
        ann.do(actions.PlayAsGuest())
        made = [path for path in dealer.data.rglob("*") if path.name != "hall.toml"]
        assert {"dealer", "hall.sqlite3", "hall.sqlite3-wal"} <= {path.name for path in made}
        assert [path for path in made if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_a_second_dealer_on_the_same_data_is_refused(dealer):
    assert "Another dealer" in complaint("serve", "--data", dealer.data, "--port", 0)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        assert f"Port {port} is in use" in complaint("serve", "--data", tmp_path, "--port", port)


def test_a_bad_setting_or_folder_stops_the_dealer_with_its_cause(tmp_path):
    (tmp_path / "hall.toml").write_text("house_bot = 2")
    assert "did you mean house_bots" in complaint("serve", "--data", tmp_path, "--port", 0)
    assert "Cannot keep data" in complaint("serve", "--data", tmp_path / "hall.toml" / "x", "--port", 0)


def test_admin_says_when_there_is_no_dealer(dealer, tmp_path):
    assert "No dealer has run" in complaint("admin", "--data", tmp_path, "status")
    dealer.stop()
    assert "not answering" in complaint("admin", "--data", dealer.data, "status")


@pytest.mark.parametrize("name", ["play", "kiosk", "wall"])
def test_a_missing_display_or_kiosk_extra_gets_one_sentence(tmp_path, name):
    arguments = (name, "--data", str(tmp_path))
    assert "no display" in complaint(*arguments, env={**os.environ, "DISPLAY": ""})
    assert "kiosk extra" in complaint_after("import sys; sys.modules['arcade'] = None", *arguments)


def test_a_display_that_is_not_there_gets_one_sentence(tmp_path):
    nowhere = {**os.environ, "DISPLAY": "not a display"}
    assert "no display" in complaint("play", "--data", tmp_path, env=nowhere)


@pytest.mark.parametrize("library", ["libGL.so", "libfontconfig.so", "libXrender.so"])
def test_a_missing_library_gets_one_sentence(tmp_path, library):
    prelude = f"""
import ctypes
load = ctypes.CDLL.__init__
def load_all_but_one(self, name, *rest, **options):
    if name and {library!r} in name:
        raise OSError(name + ": cannot open shared object file")
    load(self, name, *rest, **options)
ctypes.CDLL.__init__ = load_all_but_one
"""
    with virtual_screen() as display:
        said = complaint_after(prelude, "play", "--data", tmp_path, env={**os.environ, "DISPLAY": display})
    assert "apt install libgl1" in said


def test_a_display_without_opengl_gets_one_sentence(tmp_path):
    with virtual_screen("1280x720", "-extension", "GLX") as display:
        assert "no OpenGL" in complaint("play", "--data", tmp_path, env={**os.environ, "DISPLAY": display})


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_play_in_text_shows_the_bots_and_its_dealer_never_outlives_it(tmp_path, ending):
    data = tmp_path / "hall"
    with subprocess.Popen(
        [*CARDHALL, "play", "--text", "--data", data], stdout=subprocess.PIPE, text=True
    ) as play:
        try:
            assert any("(bot)" in line for line in play.stdout)
        finally:
            play.send_signal(ending)
        play.communicate()
    assert play.returncode == (0 if ending == signal.SIGINT else -ending)
    wait_for(lambda: not (data / "hall.sqlite3-wal").exists(), "the dealer to close its store")


def test_play_starts_its_dealer_again_if_it_dies(tmp_path):
    data = tmp_path / "hall"
    with subprocess.Popen(
        [*CARDHALL, "play", "--text", "--data", data], stdout=subprocess.PIPE, text=True
    ) as play:
        try:
            assert "ready" in play.stdout.readline()
            with Client(data) as ann:
                before = ann.do(actions.PlayAsGuest())
                os.kill(int(Path(f"/proc/{play.pid}/task/{play.pid}/children").read_text()), signal.SIGKILL)
                ann.until(lambda update: update.serial[0] > before.serial[0] and update.you == before.you)
        finally:
            play.send_signal(signal.SIGINT)
        play.communicate()


def test_output_to_a_full_disk_gets_one_sentence(tmp_path):
    (tmp_path / "hall.toml").touch()
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*CARDHALL, "config", tmp_path / "hall.toml"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (2, b"Reading or writing failed: No space left on device.\n")
