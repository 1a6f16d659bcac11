"""Kills a loaded dealer again and again: `./run soak kills [KILLS]`.

The kills fall at random while bots play flat out. After each, every player's stored moves must be just those
that its client saw acknowledged, in order, plus at most the one in flight.
"""

import sys
import tempfile
import threading
from pathlib import Path
from random import Random

from cardhall_shared.commands.progress import with_progress
from tests.support.load import Load
from tests.support.processes import CARDHALL, DealerProcess


def kill_repeatedly(folder, kills):
    """Returns the moves acknowledged, and the kills that fell between a commit and its answer."""
    random, between = Random(kills), 0
    with (
        DealerProcess(folder / "hall", command=CARDHALL) as dealer,
        Load(dealer.data, blackjack=21, solitaire=5) as load,
    ):
        for _ in with_progress(range(kills), kills, "Killing"):
            load.play(random.randint(100, 300))
            # From another thread, so that the bots are still sending when it falls.
            axe = threading.Timer(random.uniform(0, 0.05), dealer.process.kill)
            axe.start()
            load.play_until(lambda: dealer.process.poll() is not None, "the kill")
            dealer.kill()
            between += load.check_against_disk(audit=False) > 0
            dealer.start()
        load.play(100)
        load.come_to_rest()
        assert load.check_against_disk() == 0
    assert dealer.log.read_text() == ""
    return load.moves, between


def main(kills=100):
    with tempfile.TemporaryDirectory() as folder:
        moves, between = kill_repeatedly(Path(folder), kills)
    print(f"{kills} kills, {between} of them with a move on disk whose answer had not arrived.")
    print(f"{moves:,} moves acknowledged; none lost, none doubled, and the audit passes.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
