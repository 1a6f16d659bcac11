"""What `doctor` says of a gateway."""

import socket

from cardhall_client.commands.checks.gateway import check_gateway
from cardhall_shared.folder import Folder
from tests.support.processes import DealerProcess, wait_for
from tests.web.test_running import url_from


def test_a_gateway_started_by_hand_is_checked_while_it_runs(site):
    folder = Folder(site.data)
    found = check_gateway(folder)
    assert (found.result, f"{site.url} to this machine only" in found.detail) == ("ok", True)
    site.dealer.stop()
    wait_for(lambda: "no link to the dealer" in check_gateway(folder).detail, "the gateway to notice")
    site.gateway.stop()
    assert check_gateway(folder).result == "skipped"


def test_the_gateway_that_a_dealer_wants_must_answer(tmp_path):
    folder = Folder(tmp_path / "hall")
    with DealerProcess(folder.path, "web = true") as dealer:
        url = url_from(dealer.process)
        assert url in check_gateway(folder).detail
    assert check_gateway(folder).result == "skipped"
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        with DealerProcess(folder.path, f"web = true\nweb_port = {port}"):
            found = check_gateway(folder)
    assert (found.result, found.detail) == ("failed", f"No gateway answers on port {port}.")
