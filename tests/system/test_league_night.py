"""A night of 24 people on two kiosks and three phones, with a no-show and a power cut, over real sockets."""

import json
import re
import signal
import subprocess
from collections import Counter
from contextlib import ExitStack

import pytest

from cardhall_client.link.connect import connect_locally
from cardhall_client.link.link import Answered
from cardhall_shared.protocol import actions, turns
from tests.support.clients import AttendedClient, Client
from tests.support.processes import CARDHALL, cardhall, cardhall_json, wait_for
from tests.support.turns import PIN, Visitor
from tests.support.web import GatewayProcess, PhoneConnection

WALKERS = [f"Guest {letter}{letter}" for letter in "abcdefghijklmnopqrs"]
ACCOUNTS, ON_PHONES, NO_SHOW = ["Ann", "Bob"], ["Pia", "Quin", "Rex"], WALKERS[2]


@pytest.fixture
def hall_toml():
    return """
        grace_seconds = 20
        tournaments = { break_seconds = 0.1, podium_seconds = 600, call_seconds = 5 }
    """


def _kiosk_at(dealer):
    connection = connect_locally(dealer.data, "kiosk")
    connection.declare("turns")
    return connection


class Room(ExitStack):
    """Every screen in it, each with whoever is standing there."""

    def __init__(self, dealer, gateway):
        super().__init__()
        self.kiosks = [self.enter_context(_kiosk_at(dealer)) for _ in range(2)]
        self.phones = [self.enter_context(PhoneConnection(gateway.url)) for _ in ON_PHONES]
        self.wall = self.enter_context(connect_locally(dealer.data, "wall"))
        self.admin = self.enter_context(connect_locally(dealer.data, "admin"))
        self.called = Counter()  # as the wall did, by name and whether it was the last call
        self._visitors = {each: Visitor(n, [NO_SHOW], 8) for n, each in enumerate(self.kiosks + self.phones)}

    def do(self, screen, action):
        wait_for(lambda: self._listen() or screen.online, "the link")
        screen.send(action)
        (answer,) = wait_for(lambda: self._listen(screen), f"an answer to {action}")
        assert answer.refusal is None

    def play_until(self, condition):
        def step():
            self._listen()
            for screen, visitor in self._visitors.items():
                if screen.online and not screen.busy and (action := visitor.next_action(screen.update)):
                    screen.send(action)
            return condition()

        wait_for(step, "the night to go on", seconds=300)

    def event(self, number):
        return next((each for each in self.admin.update.view.tournaments if each.id == number), None)

    def _listen(self, to=None):
        notices = {each: each.poll() for each in (*self._visitors, self.wall, self.admin)}
        for update in notices[self.wall]:
            for queue in update.turns.queues if update.turns else ():
                self.called.update((each.player.name, each.last_call) for each in queue.calls)
        return [each for each in notices.get(to, ()) if isinstance(each, Answered)]


def test_twenty_four_people_hold_a_solitaire_event_and_a_blackjack_event(dealer):
    def admin(*words):
        return cardhall_json("admin", "--data", dealer.data, *words)

    with GatewayProcess(dealer.data) as gateway, Room(dealer, gateway) as room:
        for name in ACCOUNTS:
            room.do(room.kiosks[0], actions.CreateAccount(name, PIN))
            room.do(room.kiosks[0], actions.SignOut())
        for phone, name in zip(room.phones, ON_PHONES, strict=True):
            room.do(phone, actions.CreateAccount(name, PIN))
        results = []
        for terms in ("--preset easy --deals 1", "--format blackjack --rounds 1"):
            number = admin("tournament", "create", "--turns", *terms.split())["tournament"]
            for index, name in enumerate(WALKERS[:-1] + ACCOUNTS):
                room.do(room.kiosks[index % 2], turns.PutNameDown(number, name, PIN))
            for phone in room.phones:
                room.do(phone, actions.JoinTournament(number))
            assert admin("queue", "add", number, WALKERS[-1])["queues"][0]["waiting_count"] == 24
            room.called.clear()
            room.do(room.admin, actions.ControlTournament(number, "start"))
            room.play_until(
                lambda: (WALKERS[9], False) in room.called and any(each.update.you for each in room.kiosks)
            )
            dealer.kill()
            dealer.start()
            room.play_until(lambda number=number: room.event(number).phase == "finished")
            assert [name for name, is_last in room.called if is_last] == [NO_SHOW]
            results.append(room.event(number))
        room.play_until(lambda: not any(each.update.you for each in room.kiosks))

    everyone = {*WALKERS, *ACCOUNTS, *ON_PHONES} - {NO_SHOW}
    assert [{each.player.name for each in result.standings} for result in results] == [everyone] * 2
    records = [json.loads(line) for line in cardhall("export", "--data", dealer.data).stdout.splitlines()]
    deals = [each for each in records if "tableau" in each]
    turn, final = [[each for each in deals if each["tournament"]["deal"] == deal] for deal in (1, 2)]
    assert len({str(each["stock"]) for each in turn}) == len(turn) == 23
    assert len({str(each["stock"]) for each in final}) == 1 < len(final)
    rounds = [each for each in records if "bets" in each]
    assert min(len(each["bets"]) for each in rounds) == 2 and len(rounds[0]["bets"]) == 5
    assert results[1].standings[0].player.name in [each["name"] for each in rounds[-1]["players"]]
    assert cardhall("audit", "--data", dealer.data).returncode == 0


def test_admin_says_how_long_an_event_will_take_and_runs_its_queue(dealer, command):
    def admin(*words):
        ran = command("admin", "--data", dealer.data, *words)
        return " ".join((ran.out + ran.err).split())

    said = admin("tournament", "create", "--turns", "--format", "blackjack", "--rounds", "3")
    assert "No kiosk that can take turns is on. Heats and finals need two screens" in said
    with ExitStack() as room:
        for _ in range(2):
            kiosk = room.enter_context(AttendedClient(connection=_kiosk_at(dealer)))
            kiosk.until(lambda update: update.turns)
        said = admin("tournament", "create", "--turns", "--deals", "1", "--deal-seconds", "180")
    assert "With 2 kiosks, allow: 8 people, 18 min · 16 people, 30 min · 24 people, 45 min" in said
    number = said.split()[3].rstrip(".")
    for name in ("Ann", "Lee"), ("Bob",), ("Cat",):
        admin("queue", "add", number, *name)
    assert "already down" in admin("queue", "add", number, "ann lee")
    admin("queue", "call", number, "cat")
    assert re.search("1 Ann Lee .* 2 Bob .* 3 Cat", admin("queue", "skip", number))
    assert "no more names" in admin("queue", "close", number)
    assert "1 Ann Lee" in admin("status") and "1 Ann Lee" in admin("queue", "show")


def test_bots_enter_the_halls_own_events_so_that_a_night_can_be_rehearsed(dealer):
    with Client(dealer.data, "admin") as admin:
        admin.do(actions.CreateTournament(actions.Terms(turns=True, deals=1, preset="easy", deal_seconds=5)))
        with subprocess.Popen([*CARDHALL, "bots", "--data", dealer.data, "--events", "3"]) as bots:
            try:
                admin.until(lambda update: update.view.queues[0].waiting_count == 3, "their names")
                admin.do(actions.ControlTournament(admin.answers[0].tournament, "start"))
                admin.until(lambda update: update.view.tournaments[0].phase == "finished", "the final")
            finally:
                bots.send_signal(signal.SIGINT)
        assert [each.player.bot for each in admin.update.view.tournaments[0].standings] == [True] * 3
