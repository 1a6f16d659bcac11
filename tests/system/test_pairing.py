"""Pairing over loopback, where a kiosk never looks for halls. test_venue.py does it on a LAN."""

import shutil
from contextlib import ExitStack, closing

import pytest
import zmq

from cardhall_client.commands.checks.network import check_network
from cardhall_client.link.addresses import read_address
from cardhall_client.link.connect import connect_to, connect_to_any
from cardhall_client.link.discovery import Lookout, Sighting, sighting
from cardhall_client.link.exchange import Exchanges
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol import actions, pairing, wire
from tests.support.clients import Client, pairing_code
from tests.support.processes import DealerProcess, cardhall, cardhall_json, wait_for


@pytest.fixture(autouse=True)
def looked(monkeypatch):
    """No multicast leaves these tests. Holds the lookouts that would have sent some."""
    lookouts = set()
    monkeypatch.setattr(Lookout, "start", lambda self: lookouts.add(self))
    return lookouts


@pytest.fixture
def impatient(monkeypatch):
    """A kiosk's clock runs fast, so that it soon wonders where its dealer is."""
    monkeypatch.setattr("cardhall_client.link.connection.now_ms", lambda: 3 * now_ms())


@pytest.fixture
def other(tmp_path):
    with DealerProcess(tmp_path / "other") as dealer:
        yield dealer


class Visitor(Client):
    """It has a data folder of its own, as on another machine."""

    def __init__(self, folder, dealer=None, role="kiosk"):
        if dealer:
            connection = connect_to(f"127.0.0.1:{dealer.port}", folder, role)
        else:
            connection = connect_to_any(folder, role, folder_was_named=True)
        super().__init__(connection=connection)
        self.route = connection.route

    @property
    def code(self):
        return pairing_code(self.connection)

    def waits_for(self, condition, what="the route"):
        return wait_for(lambda: self.poll() or condition(self.route), what)


def admin(dealer, *words):
    return cardhall("admin", "--data", dealer.data, *words)


def announced(dealer):
    return Sighting("Cardhall", f"127.0.0.1:{dealer.port}", Folder(dealer.data).address().dealer_key)


def link_check(folder):
    return list(check_network(Folder(folder), None, asked_to_look=False))[-1]


def test_a_kiosk_plays_once_its_code_is_approved_and_never_pairs_again(dealer, tmp_path, looked):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        code = kiosk.code
        assert not kiosk.connection.send(actions.PlayAsGuest())
        wrong = admin(dealer, "pair", f"{(int(code) + 1) % 10**6:06}")
        assert (wrong.returncode, "showing that code" in wrong.stderr) == (2, True)
        assert admin(dealer, "pair", code[:3], code[3:], "--name", "Bar").returncode == 0
        guest = kiosk.do(actions.PlayAsGuest()).you
        epoch = kiosk.update.epoch
        assert link_check(tmp_path / "bar").result == "ok"
        assert kiosk.do(actions.PlaySolitaire()).epoch == epoch
    dealer.kill()
    assert "No dealer answers" in link_check(tmp_path / "bar").detail
    dealer.port = 0
    dealer.start()
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        assert kiosk.update.you == guest
    assert not looked


def test_a_revoked_kiosk_knows_it_even_after_a_restart_and_can_be_paired_again(dealer, tmp_path):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        admin(dealer, "pair", kiosk.code, "--name", "Back Bar")
        kiosk.do(actions.PlayAsGuest())
        assert "No kiosk has" in admin(dealer, "revoke", "Front Bar").stderr
        assert admin(dealer, "revoke", "back", "bar").returncode == 0
        kiosk.waits_for(lambda route: route.pin.revoked)
        assert not kiosk.connection.send(actions.PlayAsGuest())
        assert cardhall_json("admin", "--data", dealer.data, "status")["players"] == []
    assert "revoked" in link_check(tmp_path / "bar").detail
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        assert kiosk.route.pin.revoked
        admin(dealer, "pair", kiosk.code)
        assert kiosk.update.you is None


def test_a_hall_that_has_no_record_of_a_kiosk_is_offered_a_code(dealer, tmp_path, impatient):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        admin(dealer, "pair", kiosk.code)
        kiosk.do(actions.PlayAsGuest())
        dealer.stop()
        (dealer.data / "hall.sqlite3").unlink()
        dealer.start()
        assert "does not know kiosk-1" in link_check(tmp_path / "bar").detail
        code = kiosk.code
        assert kiosk.route.is_paired
        admin(dealer, "pair", code)
        kiosk.until(lambda update: update.you is None)


def test_another_dealer_at_the_address_is_refused_until_the_kiosk_is_told_to_forget(
    dealer, other, tmp_path, impatient
):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        admin(dealer, "pair", kiosk.code)
        kiosk.do(actions.PlayAsGuest())
        pin = kiosk.route.pin
        # It would even let this kiosk in.
        shutil.copytree(tmp_path / "bar" / "keys", tmp_path / "twin" / "keys")
        with Visitor(tmp_path / "twin", other) as twin:
            admin(other, "pair", twin.code)
        dealer.stop(), other.stop()
        other.port = dealer.port
        other.start()
        kiosk.waits_for(lambda route: route.exchanges.first("impostor"))
        assert (kiosk.route.pin, kiosk.connection.online) == (pin, False)
        assert "--forget-hall" in link_check(tmp_path / "bar").advice
        assert cardhall("wall", "--forget-hall", "--data", tmp_path / "bar").returncode == 2
        assert "has left" in cardhall("kiosk", "--forget-hall", "--data", tmp_path / "bar").stdout
        kiosk.until(lambda update: update.you is None)
        assert kiosk.route.pin.dealer_key == announced(other).dealer_key


def test_an_impostor_that_announces_the_pinned_key_cannot_hide_the_dealer(dealer, other, tmp_path, impatient):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        admin(dealer, "pair", kiosk.code)
        guest = kiosk.do(actions.PlayAsGuest()).you
        dealer.kill()
        kiosk.waits_for(lambda route: not kiosk.connection.online)
        kiosk.route.lookout.halls = [announced(dealer)._replace(address=announced(other).address)]
        kiosk.waits_for(lambda route: route.exchanges.first("impostor"))
        dealer.port = 0
        kiosk.route.lookout.halls.append(announced(dealer.start()))
        assert (kiosk.update.you, kiosk.route.pin.address) == (guest, announced(dealer).address)


def test_a_hall_chosen_on_screen_is_joined_only_on_a_persons_word(dealer, tmp_path):
    with Visitor(tmp_path / "bar") as kiosk:
        kiosk.route.choose(announced(dealer))
        admin(dealer, "pair", kiosk.code)
        kiosk.waits_for(lambda route: route.to_confirm)
        kiosk.route.turn_down()
        kiosk.poll()
        assert (kiosk.route.to_confirm, Folder(tmp_path / "bar").pins()) == (None, {})
        kiosk.route.try_address(announced(dealer).address)
        kiosk.waits_for(lambda route: route.to_confirm)
        kiosk.route.confirm()
        assert kiosk.do(actions.PlayAsGuest()).you


def test_a_new_server_flag_moves_a_paired_kiosk_only_on_a_persons_word(dealer, other, tmp_path):
    with Visitor(tmp_path / "bar", dealer) as kiosk:
        admin(dealer, "pair", kiosk.code)
        guest = kiosk.do(actions.PlayAsGuest()).you
    with Visitor(tmp_path / "bar", other) as kiosk:
        admin(other, "pair", kiosk.code)
        kiosk.waits_for(lambda route: route.to_confirm)
        kiosk.route.turn_down()
        assert kiosk.update.you == guest


def test_a_wall_has_a_code_for_each_hall_and_waits_for_one_to_be_typed(dealer, other, tmp_path):
    admin(other, "open-pairing", 5).check_returncode()
    with Visitor(tmp_path / "wall", role="wall") as wall:
        wall.route.lookout.halls = [announced(other), announced(dealer)]
        wall.waits_for(lambda route: route.exchanges.first("approved") and route.silent_ms > 4000)
        admin(dealer, "pair", wall.code)
        assert wall.update.on_wall
        assert wall.route.pin.dealer_key == announced(dealer).dealer_key
        assert wall.ask(actions.PlayAsGuest())


def test_the_dealers_own_folder_needs_no_pairing(dealer):
    with Visitor(dealer.data, dealer) as kiosk:
        assert kiosk.do(actions.PlayAsGuest()).you


@pytest.mark.parametrize("has_settings", [True, False])
def test_a_kiosk_waits_for_the_dealer_of_its_folder(tmp_path, looked, has_settings):
    dealer = DealerProcess(tmp_path / "hall")
    if not has_settings:
        (dealer.data / "hall.toml").unlink()
    with Visitor(dealer.data) as kiosk:
        kiosk.poll()
        with dealer:
            assert kiosk.do(actions.PlayAsGuest()).you
    assert bool(looked) != has_settings


def test_having_once_played_alone_does_not_keep_a_laptop_from_a_party(dealer, looked):
    dealer.stop()
    with connect_to_any(dealer.data, "kiosk", folder_was_named=False) as connection:
        connection.poll()
    assert looked


def test_a_go_between_that_keeps_starting_again_gets_few_guesses():
    with ExitStack() as cleanup:
        desk = cleanup.enter_context(zmq.Context.instance().socket(zmq.ROUTER))
        desk.linger = 0
        hall = Sighting("Cardhall", f"127.0.0.1:{desk.bind_to_random_port('tcp://127.0.0.1') - 1}", None)
        exchanges, revealed = cleanup.enter_context(closing(Exchanges(bytes(32), "kiosk"))), set()
        clock = iter(range(0, 10**9, 100))

        def a_minute_has_passed():
            exchanges.ask(at_ms := next(clock), [hall])
            if desk.poll(2):
                route, frame = desk.recv_multipart()
                if isinstance(message := pairing.decode_from_kiosk(frame), pairing.Offer):
                    reply = pairing.Challenge(message.commitment, bytes(32), bytes(32))
                else:
                    revealed.add(message.nonce)
                    reply = pairing.Verdict(pairing.commit_to(message.nonce), "expired")
                desk.send_multipart([route, wire.encode(reply)])
            return at_ms >= 60_000

        wait_for(a_minute_has_passed, pause_s=0.001)
    assert 1 < len(revealed) <= 12 + 6


@pytest.mark.parametrize("server", ["", "host:0", "host:99999", "tcp://host:1", "a b", "10.0.0", "1.2.3.256"])
def test_a_bad_address_is_explained(tmp_path, server):
    with pytest.raises(UserError, match="HOST:PORT"):
        connect_to(server, tmp_path, "kiosk")


def test_an_address_is_read_as_people_write_it():
    assert read_address(" 192.168.001.020 ") == "192.168.1.20:7421"
    assert read_address("Hall.Local:9000") == "hall.local:9000"


def test_an_announcement_is_plain_text_or_is_ignored():
    key, address = b"ab" * 32, "192.0.2.1:7421"
    assert sighting({b"name": b"Bar\x1b[2J\n" + b"x" * 99, b"key": key}, address).name == "Bar[2J" + "x" * 34
    assert sighting({b"name": (joined := "👨\u200d🍳").encode(), b"key": key}, address).name == joined
    for properties in ({}, {b"name": b"Bar", b"key": b"\xff"}, {b"name": None, b"key": key}):
        assert sighting(properties, address) is None
    assert sighting({b"name": b"Bar", b"key": key}, "192.0.2.1:65535") is None
