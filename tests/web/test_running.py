"""The gateway as a child of `serve` and of `play`."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from tests.bench.rig.meter import family
from tests.support.processes import CARDHALL, DealerProcess, wait_for
from tests.support.web import PageSocket, fetch

WITHOUT_THE_EXTRA = [
    sys.executable,
    "-c",
    "import sys; sys.modules['aiohttp'] = None; from cardhall_shared.commands.main import main; main()",
]


def gateways_of(process):
    def is_one(pid):
        return b"\0web\0" in Path(f"/proc/{pid}/cmdline").read_bytes()

    return list(filter(is_one, family(process.pid)))


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(url.rpartition(":")[2]))) == 0


def url_from(process):
    return next(found[0] for line in process.stdout if (found := re.search(r"http://127.0.0.1:\d+", line)))


@contextmanager
def playing(command, data):
    with subprocess.Popen(
        [*command, "play", "--text", "--data", data], stdout=subprocess.PIPE, text=True
    ) as play:
        try:
            yield play
        finally:
            play.send_signal(signal.SIGINT)
            play.communicate()
    assert play.returncode == 0


def test_serve_brings_its_gateway_back_on_the_same_port_and_it_never_outlives_the_dealer(tmp_path):
    with DealerProcess(tmp_path / "hall", "web = true") as dealer:
        url = url_from(dealer.process)
        with closing(PageSocket(url)) as phone:
            you = phone.do("PlayAsGuest")["you"]
            os.kill(*gateways_of(dealer.process), signal.SIGKILL)
            phone.until_closed()
        wait_for(lambda: "starts again" in dealer.log.read_text() and is_listening(url), "another gateway")
        with closing(PageSocket(url, cookie=phone.cookie)) as again:
            assert again.until(lambda update: update["you"]) == you
        dealer.process.kill()
        wait_for(lambda: not is_listening(url), "the gateway to follow")


def test_a_gateway_that_cannot_start_is_tried_ever_less_often_while_the_dealer_deals(tmp_path):
    with DealerProcess(tmp_path / "hall", 'web = true\nweb_certificate = "lost.pem"') as dealer:
        wait_for(lambda: "again in 0.5 s" in dealer.log.read_text(), "a second try")
        assert f"Cannot read {dealer.data / 'lost.pem'}" in dealer.log.read_text()
        assert dealer.stop() == 0


def test_a_dealer_that_is_not_asked_runs_no_gateway_and_one_that_cannot_says_so(tmp_path):
    with DealerProcess(tmp_path / "hall") as dealer:
        assert gateways_of(dealer.process) == []
    for arguments in (["serve", "--web", "--port", "0"], ["web"]):
        ran = subprocess.run([*WITHOUT_THE_EXTRA, *arguments, "--data", dealer.data], capture_output=True)
        assert (ran.returncode, ran.stdout, b"its web extra" in ran.stderr) == (2, b"", True)


def test_play_prints_its_address_and_goes_on_without_the_extra(tmp_path):
    with playing(CARDHALL, tmp_path / "hall") as play:
        url = url_from(play)
        assert fetch(url).status == 200
    assert not is_listening(url)
    with playing(WITHOUT_THE_EXTRA, tmp_path / "hall") as play:
        assert any("(bot)" in line for line in play.stdout)
        assert gateways_of(play) == []


def test_a_gateway_that_is_asked_to_stop_closes_its_sockets_and_ends_well(site):
    pages = [site.socket(path) for path in ("play", "wall") * 10]
    for page in pages:
        page.until()
    assert site.gateway.stop() == 0
    assert [(page.until_closed(), page.socket.close_code) for page in pages] == [(None, 1000)] * 20
