"""Run on the kiosks' machine by test_network.py: bots play across a link that goes bad."""

import sys
from pathlib import Path

from cardhall_client.link.connect import connect_to
from tests.support.clients import pairing_code
from tests.support.lan import Machine
from tests.support.load import Load
from tests.support.processes import DealerProcess


def lose(percent):
    for machine in (host, kiosks):
        machine.lose(percent)


def paired_kiosk(dealer):
    connection = connect_to(f"{sys.argv[4]}:{dealer.port}", folder / "kiosks", "kiosk")
    host.cardhall("admin", "--data", dealer.data, "pair", pairing_code(connection))
    return connection


if __name__ == "__main__":
    folder, host, kiosks = Path(sys.argv[1]), Machine(sys.argv[2]), Machine(sys.argv[3])
    with (
        DealerProcess(folder / "hall", "lan = true", host.dealer_command) as dealer,
        Load(dealer.data, blackjack=3, solitaire=2, connect=lambda: paired_kiosk(dealer)) as load,
    ):
        load.play(50)
        lose(20)
        load.play(150)
        assert kiosks.packets_dropped > 0
        lose(100)
        load.play_until(lambda: not any(each.online for each in load.bots), "every link to notice")
        load.check_against_disk()
        lose(0)
        load.play(100)
        load.come_to_rest()
        assert load.check_against_disk() == 0
