"""A venue's life on a LAN of network namespaces, with real windows worked by real pointer events."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack
from subprocess import PIPE

import pytest

from cardhall_shared.folder import Folder
from cardhall_shared.protocol.messages import DEFAULT_PORT
from tests.support.lan import Lan
from tests.support.processes import DealerProcess, wait_for
from tests.support.screens import ScreenProcess
from tests.system.test_main_job import play_a_round

NAME = "The Crown"
# No clock should decide anything here, however slow the machine.
SETTINGS = f"""
name = "{NAME}"
lan = true
blackjack = {{ betting_seconds = 600, decision_seconds = 600, insurance_seconds = 600 }}
"""
MULTICAST = "ip daddr 224.0.0.0/4"


class Venue(ExitStack):
    """Only Bob's cabinet hears no multicast. The stranger runs a hall of the same name."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def set_up(self):
        lan = self.enter_context(Lan())
        self.host, self.spare, self.stranger = (
            lan.machine("host"),
            lan.machine("spare", 3),
            lan.machine("foe", 66),
        )
        self.machines = {name: lan.machine(name) for name in ("ann", "bob", "wall")}
        self.machines["bob"].drop(MULTICAST)
        self.ann, self.bob, self.wall = self.screens = [
            self._screen("ann", "kiosk"),
            self._screen("bob", "kiosk"),
            self._screen("wall", "wall"),
        ]

    def serve(self, machine, name):
        dealer = DealerProcess(self.folder / name, SETTINGS, machine.dealer_command)
        dealer.port, dealer.machine = DEFAULT_PORT, machine
        self.callback(
            lambda: "Traceback" not in dealer.log.read_text() or pytest.fail(dealer.log.read_text())
        )
        return self.enter_context(dealer)

    def _screen(self, name, role):
        arguments = (
            role,
            "--data",
            self.folder / name,
            *(["--idle-seconds", 600] if role == "kiosk" else []),
        )
        within = self.machines[name].within
        return self.enter_context(ScreenProcess(self.folder, name, *arguments, size="640x480", within=within))


def admin(dealer, *words):
    return json.loads(dealer.machine.cardhall("admin", "--data", dealer.data, "--json", *words))


def online(dealer):
    return sorted(kiosk["name"] for kiosk in admin(dealer, "status")["kiosks"] if kiosk["online"])


def doctor(machine, data):
    report = json.loads(machine.cardhall("doctor", "--data", data, "--json", statuses=(0, 1)))
    return {check["check"]: (check["result"], check["detail"]) for check in report["checks"]}


def code_for(screen, address):
    """The first code after this address on the screen."""

    def find(shown):
        return re.search(rf"{re.escape(address)}\n(?:.*\n)*?(\d{{3}} \d{{3}})", "\n".join([*shown.texts, ""]))

    return find(screen.until(find, f"a code for {address}"))[1]


def type_address(screen, address):
    screen.tap("address")
    for count, letter in enumerate(address, start=1):
        screen.point_at(f"key:{letter}")
        screen.xdotool("click", 1)
        screen.until(lambda shown, typed=address[:count]: typed in shown.texts, address)
    screen.tap("connect")


def everything_starts_before_the_network(venue):
    venue.dealer = venue.serve(venue.host, "hall")
    venue.impostor = venue.serve(venue.stranger, "impostor")
    for screen in venue.screens:
        screen.says("no network")
    assert "no network" in venue.dealer.log.read_text()
    for number, machine in enumerate(venue.machines.values(), start=11):
        machine.take_address(number)
    venue.host.take_address(1)


def each_screen_pairs_in_its_own_way(venue):
    ann, bob, wall, dealer, address = *venue.screens, venue.dealer, venue.host.address
    listed = ann.until(lambda shown: shown.texts.count(NAME) == 2, "both halls").targets
    ann.tap(next(target for target in listed if target.startswith(f"hall:{address}:")))
    admin(dealer, "pair", code_for(ann, address), "--name", "Ann's")
    ann.tap("join")

    assert doctor(venue.host, dealer.data)["link"] == ("ok", f"The dealer answers at {address}.")
    bob.says("Looking for halls")
    type_address(bob, address)
    admin(dealer, "pair", code_for(bob, address), "--name", "Bob's")
    bob.tap("join")

    wall.until(lambda shown: shown.texts.count(NAME) == 2, "a code for each hall")
    admin(dealer, "pair", code_for(wall, address), "--name", "Wall")
    assert wall.update.on_wall


def they_play_and_the_stranger_gets_nothing(venue):
    for kiosk in (venue.ann, venue.bob):
        kiosk.tap("guest")
        kiosk.tap(f"table:{kiosk.shows('lobby').update.view.tables[1].id}:sit")
    play_a_round(venue.ann, venue.bob)
    venue.wall.until(lambda shown: getattr(shown.update.view, "round", 0) == 2)
    hall = f"{venue.host.address}:{DEFAULT_PORT}"
    told = venue.stranger.play_scene("tests.system.stranger", venue.folder / "stranger", hall)
    assert told.splitlines() == ["denied", "denied", "[] None 0"]
    report = doctor(venue.machines["ann"], venue.folder / "ann")
    assert (report["discovery"][0], report["link"][0]) == ("ok", "ok")


def a_revoked_kiosk_says_so_and_pairs_again(venue):
    admin(venue.dealer, "revoke", "Ann's")
    assert "leave_hall" in venue.ann.says("This kiosk was revoked").targets
    admin(venue.dealer, "pair", code_for(venue.ann, venue.host.address), "--name", "Ann's")
    venue.ann.shows("welcome")


def the_dealer_moves_and_the_impostor_takes_its_address(venue):
    bob, seat = venue.bob, venue.bob.update.own
    admin(venue.impostor, "open-pairing", 10)
    venue.host.take_address(2)
    venue.stranger.take_address(1)
    assert set(bob.says("A different dealer answered").targets) == {"address"}
    type_address(bob, venue.host.address)
    assert bob.shows("blackjack").update.own == seat
    all_are_back(venue, venue.dealer)


def the_hall_is_restored_on_a_spare(venue):
    backup, data = venue.folder / "hall.zip", venue.folder / "spare"
    venue.host.cardhall("backup", "--data", venue.dealer.data, "--to", backup)
    venue.dealer.kill()
    venue.machines["bob"].drop(None)
    venue.spare.cardhall("restore", backup, "--data", data)
    all_are_back(venue, venue.serve(venue.spare, "spare"))
    venue.bob.shows("welcome")
    venue.ann.tap("guest")
    venue.ann.shows("lobby")


def all_are_back(venue, dealer):
    def pinned():
        return {pin.address for name in venue.machines for pin in Folder(venue.folder / name).pins().values()}

    wait_for(
        lambda: pinned() == {f"{dealer.machine.address}:{DEFAULT_PORT}"}, "every screen to find the dealer"
    )
    assert online(dealer) == ["Ann's", "Bob's", "Wall"]
    assert online(venue.impostor) == []


@pytest.mark.timeout(400)
def test_a_venue_from_its_first_boot_to_a_spare_machine(tmp_path):
    with Venue(tmp_path) as venue:
        venue.set_up()
        everything_starts_before_the_network(venue)
        each_screen_pairs_in_its_own_way(venue)
        they_play_and_the_stranger_gets_nothing(venue)
        a_revoked_kiosk_says_so_and_pairs_again(venue)
        the_dealer_moves_and_the_impostor_takes_its_address(venue)
        the_hall_is_restored_on_a_spare(venue)


def test_only_a_dealer_given_lan_is_announced_and_its_own_machine_needs_no_network(tmp_path):
    def found():
        said = machine.cardhall("doctor", "--data", tmp_path / "kiosk", "--lan", "--json", statuses=(0, 1))
        return next(check["detail"] for check in json.loads(said)["checks"] if check["check"] == "discovery")

    with Lan() as lan:
        machine = lan.machine("host")
        with (
            DealerProcess(tmp_path / "private", 'name = "Private"', machine.dealer_command),
            DealerProcess(tmp_path / "public", SETTINGS, machine.dealer_command) as public,
        ):
            assert found() == f"Found {NAME} at 127.0.0.1:{public.port}."


def test_a_dealer_that_cannot_announce_warns_and_deals_and_tries_again(tmp_path):
    hog = "from socket import *; s = socket(type=SOCK_DGRAM); s.bind(('', 5353)); input('held\\n')"
    with Lan() as lan:
        machine = lan.machine("host", 1)
        with subprocess.Popen(
            [*machine.within, sys.executable, "-c", hog], stdin=PIPE, stdout=PIPE
        ) as holder:
            holder.stdout.readline()
            with DealerProcess(tmp_path / "hall", SETTINGS, machine.dealer_command) as dealer:
                wait_for(lambda: f"so type {machine.address}:{dealer.port}" in dealer.log.read_text())
                assert doctor(machine, dealer.data)["discovery"][0] == "failed"
                holder.communicate(b"\n")
                wait_for(lambda: "Announcing the hall" in dealer.log.read_text())
    assert "Traceback" not in dealer.log.read_text()
