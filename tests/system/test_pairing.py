import shutil

import pytest

from cardhall_client.link.connect import connect_to
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import actions
from tests.support.clients import Client
from tests.support.processes import cardhall, cardhall_json, wait_for


def visitor(dealer, folder, role="kiosk"):
    """It has a data folder of its own, as on another machine."""
    return Client(connection=connect_to(f"127.0.0.1:{dealer.port}", folder, role))


def code_on(client):
    return wait_for(lambda: client.poll() or client.connection.pairing_code, "a pairing code")


def test_a_kiosk_plays_once_its_code_is_approved_and_never_pairs_again(dealer, tmp_path):
    with visitor(dealer, tmp_path / "bar") as kiosk:
        code = code_on(kiosk)
        assert not kiosk.connection.send(actions.PlayAsGuest())
        wrong = cardhall("admin", "--data", dealer.data, "pair", f"{(int(code) + 1) % 10**6:06}")
        assert (wrong.returncode, "showing that code" in wrong.stderr) == (2, True)
        assert (
            cardhall("admin", "--data", dealer.data, "pair", code[:3], code[3:], "--name", "Bar").returncode
            == 0
        )
        guest = kiosk.do(actions.PlayAsGuest()).you
    dealer.kill()
    dealer.start()
    with visitor(dealer, tmp_path / "bar") as kiosk:
        assert kiosk.update.you == guest


def test_a_revoked_kiosk_loses_its_player_and_its_link_until_it_is_paired_again(dealer, tmp_path):
    def admin(*words):
        return cardhall("admin", "--data", dealer.data, *words)

    with visitor(dealer, tmp_path / "bar") as kiosk:
        admin("pair", code_on(kiosk), "--name", "Back Bar")
        kiosk.do(actions.PlayAsGuest())
        assert "No kiosk has" in admin("revoke", "Front Bar").stderr
        assert admin("revoke", "back", "bar").returncode == 0
        kiosk.connection.send(actions.PlayAsGuest())
        wait_for(lambda: kiosk.poll() or not kiosk.connection.online, "the link to go down")
        status = cardhall_json("admin", "--data", dealer.data, "status")
        assert (status["kiosks"], status["players"]) == ([], [])
    shutil.rmtree(tmp_path / "bar" / "paired")
    with visitor(dealer, tmp_path / "bar") as kiosk:
        admin("pair", code_on(kiosk))
        assert kiosk.update.you is None


def test_a_paired_wall_only_watches(dealer, tmp_path):
    with visitor(dealer, tmp_path / "wall", "wall") as wall:
        cardhall("admin", "--data", dealer.data, "pair", code_on(wall))
        assert wall.update.on_wall
        assert wall.ask(actions.PlayAsGuest())


def test_the_dealers_own_folder_needs_no_pairing(dealer):
    with visitor(dealer, dealer.data) as kiosk:
        assert kiosk.do(actions.PlayAsGuest()).you


@pytest.mark.parametrize("server", ["", "host:0", "host:99999", "tcp://host:1", "a b"])
def test_a_bad_address_is_explained(tmp_path, server):
    with pytest.raises(UserError, match="HOST:PORT"):
        connect_to(server, tmp_path, "kiosk")
