"""Kills a loaded dealer and its gateway again and again: `./run soak kills [KILLS]`.

The kills fall at random while bots play flat out, half as kiosks and half as phones. After each, every
player's stored moves must be just those that it saw acknowledged, in order, plus at most any in flight.
"""

import sys
import tempfile
import threading
from itertools import cycle, islice
from pathlib import Path
from random import Random

from cardhall_client.link.connect import connect_locally
from cardhall_shared.commands.progress import with_progress
from tests.support.load import Load
from tests.support.processes import CARDHALL, DealerProcess
from tests.support.web import GatewayProcess, PhoneConnection


def kill_repeatedly(folder, kills):
    """Returns the load, and the kills that fell between a commit and its answer."""
    random, between = Random(kills), 0
    with (
        DealerProcess(folder / "hall", "[phones]\nper_address = 100", CARDHALL) as dealer,
        GatewayProcess(dealer.data) as gateway,
        _kiosks_and_phones(dealer, gateway) as load,
    ):
        # Every fourth falls on the gateway, and every fourth on both.
        victims = cycle([[dealer], [gateway], [dealer], [dealer, gateway]])
        for doomed in with_progress(islice(victims, kills), kills, "Killing"):
            load.play_until(lambda: all(each.online for each in load.bots), "everyone to be back")
            load.play(random.randint(100, 300))
            # From another thread, so that the bots are still sending when it falls.
            for each in doomed:
                threading.Timer(random.uniform(0, 0.05), each.process.kill).start()
            for each in doomed:
                load.play_until(lambda each=each: each.process.poll() is not None, "the kill")
                each.kill()
            between += load.check_against_disk(audit=False) > 0
            for each in doomed:
                each.start()
        load.play(100)
        load.come_to_rest()
        assert load.check_against_disk() == 0
    assert dealer.log.read_text() == ""
    return load, between


def _kiosks_and_phones(dealer, gateway):
    """They take alternate seats."""
    ways = cycle([lambda: connect_locally(dealer.data, "kiosk"), lambda: PhoneConnection(gateway.url)])
    return Load(dealer.data, blackjack=21, solitaire=5, connect=lambda: next(ways)())


def main(kills=100):
    with tempfile.TemporaryDirectory() as folder:
        load, between = kill_repeatedly(Path(folder), kills)
    print(f"{kills} kills, {between} of them with a move on disk whose answer had not arrived.")
    print(f"{load.moves:,} moves acknowledged; none lost, none doubled, and the audit passes.")
    print(f"{load.in_doubt:,} more lost their answer with the gateway, and landed once or not at all.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
