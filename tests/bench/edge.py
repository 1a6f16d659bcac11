"""`cardhall edge` beside the release's: `./run bench edge`.

Both are run by this Python, in turn, on each of the 24 reference rule sets of four or more decks. The figure
is the whole command's CPU time, start-up included. It fails if any answer differs.
"""

import json
import os
import resource
import subprocess
import sys

import click

from tests.bench.rig.session import machine
from tests.soak import release

_CHANGES = ["decks=4", "decks=6", "decks=8", "surrender=true", "blackjack_pays=6:5", "blackjack_pays=1:1"]
_CHANGES += ["double_after_split=false", "double_on=9-11", "double_on=10-11", "resplit_aces=true"]
_CHANGES += ["max_hands=2", "max_hands=3"]
_CARDHALL = [sys.executable, "-P", "-c", "from cardhall_shared.commands.main import main; main()"]


def timed(source, *rules):
    command = [*_CARDHALL, "edge", "--json", *[f"--rule={rule}" for rule in rules]]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = {**os.environ, "PYTHONPATH": str(source / "shared"), "PYTHONDONTWRITEBYTECODE": ""}
    printed = subprocess.check_output(command, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return json.loads(printed)["edge_percent"], seconds


@click.command()
def main():
    release.install()
    for source in release.HOME, release.ROOT:
        timed(source)  # so that neither is timed while it compiles
    released_s, todays_s = [], []
    for change in _CHANGES:
        for soft_17 in "dealer_hits_soft_17=false", "dealer_hits_soft_17=true":
            was, was_s = timed(release.HOME, change, soft_17)
            now, now_s = timed(release.ROOT, change, soft_17)
            click.echo(f"{change} {soft_17}: {now}% in {now_s:.2f} s, released {was_s:.2f} s", err=True)
            if now != was:
                raise click.ClickException(f"The release said {was}%.")
            released_s.append(was_s)
            todays_s.append(now_s)
    released, todays = sum(released_s) / len(released_s), sum(todays_s) / len(todays_s)
    click.echo(machine())
    click.echo(
        f"An edge takes {todays:.2f} s, and {released:.2f} s as released: {released / todays:.2f} times."
    )


if __name__ == "__main__":
    main()
