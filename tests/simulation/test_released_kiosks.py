"""Every simulated world, and every test's `Hall`, reads each message as a released kiosk would."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import msgpack
import pytest
from rich.console import Console

from cardhall_client.commands.status_text import kiosks_text
from cardhall_shared.protocol.messages import Hello
from tests.simulation.world import Watcher, World
from tests.support.released import WouldBeDropped, read_as_released


class Kinds(Watcher):
    def __init__(self):
        self.seen = set()

    def sent(self, key, frame):
        message = read_as_released(frame)
        parts = message, getattr(message, "view", None), getattr(message, "own", None)
        self.seen.update(type(part).__name__ for part in parts)


def test_a_released_kiosk_can_read_every_view_that_the_simulation_sends():
    views = {"LobbyView", "TableView", "SoloView", "TournamentView", "StatusView"}
    owns = {"LobbyOwn", "SeatOwn", "BackerOwn", "EntrantOwn", "SpectatorOwn"}
    wanted, kinds = {"Welcome", "Pong", *views, *owns}, Kinds()
    for number in range(4, 8):
        world = World(number, kinds)
        while world.now_ms < 60_000 and not wanted <= kinds.seen:
            world.step()
    assert wanted - kinds.seen == set()


@pytest.mark.parametrize(
    "plant",
    [
        lambda update: update["view"]["rules"].update(five_card_charlie=False),
        lambda update: update["view"].update(phase="dancing"),
        lambda update: update["view"].pop("shoe"),
        lambda update: update.update(events=[{"type": "Waved"}]),
        lambda update: update.update(role="phone"),
    ],
    ids=["a new rule", "a new phase", "a lost key", "a new event", "a new role"],
)
def test_what_a_released_kiosk_would_drop_is_caught(hall, plant):
    kiosk = hall.seated()
    update = msgpack.unpackb(kiosk.frames[-1])
    kiosk.take(msgpack.packb({**update, "a_new_key": 1}))
    plant(update)
    with pytest.raises(WouldBeDropped):
        kiosk.take(msgpack.packb(update))


def test_a_new_rule_reaches_settings_views_records_and_the_disk_and_spares_released_kiosks():
    command = [sys.executable, "-m", "tests.simulation.with_new_rules"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_operator_sees_each_kiosks_release_even_after_a_restart(hall, capsys):
    newer, released, admin = hall.kiosk(), hall.guest(), hall.kiosk("admin")
    epoch = released.update.epoch
    released.plugged_in = False
    released.send_raw(msgpack.packb({"type": "Hello", "protocol": 1, "process": 5, "epoch": epoch}))
    hall.restart()
    hall.wait(2)
    seen = {each.name: (each.release, each.abilities) for each in admin.view.kiosks}
    assert seen[released.name] == ("0.1.0", ())
    assert seen[newer.name] == (version("cardhall"), ("lenient", "more_rules"))
    assert version("cardhall") != "0.1.0"
    stored = hall.store.load().kiosks
    assert {each.name for each in stored if each.can("more_rules")} == {newer.name, admin.name}

    Console(width=120).print(kiosks_text(admin.view))
    (line,) = [line for line in capsys.readouterr().out.splitlines() if released.name in line]
    assert "0.1.0" in line


def test_a_release_that_a_terminal_would_obey_is_turned_down(hall):
    (reply,) = hall.kiosk().send_raw(Hello(1, 5, 1, "\x1b[2J"))
    assert "release" in reply.reason
