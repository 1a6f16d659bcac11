"""The steps that give the gateway's unit its key and its flags, all as one user."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.processes import DealerProcess
from tests.support.web import PageSocket
from tests.web.test_running import gateways_of

INTRODUCE = [sys.executable, Path(__file__).parents[2] / "deploy/dealer/introduce.py"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installers are for Debian")


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(os.environ, "CARDHALL_GATEWAY_HAS_UNIT", "1")


def step(name, folder, said=b""):
    return subprocess.run([*INTRODUCE, name, folder], input=said, capture_output=True)


def test_a_gateway_in_a_folder_of_its_own_lets_phones_in_and_learns_no_secret(tmp_path):
    own = tmp_path / "web"
    with DealerProcess(tmp_path / "hall", "web = true") as dealer:
        welcome = step("welcome", dealer.data, step("offer", own).stdout).stdout
        assert step("settle", own, welcome).returncode == 0
        with subprocess.Popen([*INTRODUCE, "run", own], stdout=subprocess.PIPE, text=True) as gateway:
            try:
                with closing(PageSocket(gateway.stdout.readline().split()[2].rstrip("/"))) as phone:
                    assert phone.do("PlayAsGuest")["you"]
            finally:
                gateway.send_signal(signal.SIGTERM)
        assert gateways_of(dealer.process) == []
    assert [path.name for path in (own / "keys").iterdir()] == ["gateway-1"]
    assert not (dealer.data / "keys/gateway-1").exists()


def test_a_lost_certificate_is_named_and_a_hall_that_turns_phones_off_wants_no_gateway(tmp_path):
    with DealerProcess(tmp_path / "hall", 'web = true\nweb_certificate = "lost.pem"') as dealer:
        refused = step("welcome", dealer.data, bytes(32))
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert f"cannot read {dealer.data / 'lost.pem'}" in refused.stderr.decode()
    assert (dealer.data / "gateway-wanted.json").exists()
    with DealerProcess(dealer.data, "web = false"):
        assert not (dealer.data / "gateway-wanted.json").exists()
