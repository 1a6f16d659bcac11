"""Run inside the kiosks' network namespace by test_network.py: bots play across a link that goes bad."""

import subprocess
import sys
from pathlib import Path

from cardhall_client.link.connect import connect_to
from tests.support.load import Load
from tests.support.processes import CARDHALL, DealerProcess, wait_for


def inside(namespace):
    return ["ip", "netns", "exec", namespace]


def drop(percent):
    """Of the packets that arrive at either end of the link."""
    rule = f"iifname lan numgen random mod 100 <= {percent - 1} counter drop" if percent else ""
    rules = f"flush ruleset; table ip lossy {{ chain in {{ type filter hook input priority 0; {rule}\n}}\n}}"
    for namespace in (dealers_namespace, kiosks_namespace):
        subprocess.run([*inside(namespace), "nft", "-f", "-"], input=rules, text=True, check=True)


def packets_dropped():
    listing = subprocess.run(
        [*inside(kiosks_namespace), "nft", "list", "ruleset"], capture_output=True, text=True, check=True
    ).stdout
    return int(listing.partition("packets ")[2].split()[0])


def paired_kiosk(dealer):
    connection = connect_to(f"{dealers_address}:{dealer.port}", folder / "kiosks", "kiosk")
    code = wait_for(lambda: connection.poll() or connection.pairing_code, "a pairing code")
    admin = [
        *inside(dealers_namespace),
        *CARDHALL,
        "admin",
        "--data",
        dealer.data,
        "pair",
        code,
    ]
    subprocess.run(admin, check=True, capture_output=True)
    return connection


if __name__ == "__main__":
    folder, dealers_namespace, kiosks_namespace, dealers_address = Path(sys.argv[1]), *sys.argv[2:]
    in_its_namespace = [*inside(dealers_namespace), *CARDHALL]
    with (
        DealerProcess(folder / "hall", "lan = true", in_its_namespace) as dealer,
        Load(dealer.data, blackjack=3, solitaire=2, connect=lambda: paired_kiosk(dealer)) as load,
    ):
        load.play(50)
        drop(20)
        load.play(150)
        assert packets_dropped() > 0
        drop(100)
        load.play_until(lambda: not any(each.online for each in load.bots), "every link to notice")
        load.check_against_disk()
        drop(0)
        load.play(100)
        load.come_to_rest()
        assert load.check_against_disk() == 0
