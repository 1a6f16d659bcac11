"""Whether the dealer's cost grows faster than its work: `./run bench scale [NAME]...`.

It takes about 15 minutes and 5 GB of disk, on an idle Linux machine. Each measure compares two sizes:

- tournament: 100 and 1,000 racers who each move every two seconds, with four walls and an admin watching.
- history, audit, export: 100,000 and a million rounds, with 1,000 accounts in both.
- reconnect: 100 and 1,000 seated kiosks, after `kill -9` and a restart.
- backup, rush, solver: the p99 of 98 clients at 500 moves a second, alone and then beside a backup, a rush of
  sign-ins, or deal after deal being proven. Removing an old daily backup during play is not measured.
- year: the same p99 beside a day's report, a search and pruning, after 365 nights of 2,000 rounds.
- accounts: start-up with 1,000 and 50,000.
- stall: the memory of a dealer whose loop stands still for 20 s, while 2,500 kiosks ping it.
- idle: a wall with 10 and 100 kiosks, without and with a programme. The CPU goes on their pings.
"""

from pathlib import Path

import click
from msgspec.structs import asdict

from tests.bench.growth import beside, history, idle, old_age, reconnect, tournament
from tests.bench.growth.trial import Trial
from tests.bench.rig.session import (
    figure,
    machine,
    print_table,
    scratch_folder,
    scratch_option,
    verdict,
    write_json,
)

_MEASURES = {
    "tournament": tournament.findings,
    "history": history.playing,
    "audit": history.auditing,
    "export": history.exporting,
    "reconnect": reconnect.findings,
    "backup": beside.backup,
    "rush": beside.rush,
    "solver": beside.solver,
    "year": old_age.year,
    "accounts": old_age.accounts,
    "stall": old_age.stall,
    "idle": idle.findings,
}


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(_MEASURES)))
@click.option("--repeats", type=click.IntRange(1), default=3, help="Of all but the longest measures.")
@click.option("--seconds", type=click.FloatRange(0.1), default=5.0, help="Of each spell of play.")
@click.option("--shrink", type=click.IntRange(1, 10), default=1, help="Divide the sizes, for a quick look.")
@click.option("--json", "json_file", type=Path, help="Write the findings here.")
@scratch_option
def main(names, repeats, seconds, shrink, json_file, scratch):
    """Take each measure, or only those named, at its usual size and at ten times that."""
    findings = []
    with scratch_folder(scratch) as folder:
        trial = Trial(folder, repeats, seconds, shrink)
        for name in names or _MEASURES:
            for found in _MEASURES[name](trial):
                click.echo(f"{found.measure}: {figure(found.first)} and {figure(found.second)}", err=True)
                findings.append(found)
                if json_file:
                    rows = [{**asdict(each), "ratio": each.ratio, "met": each.met} for each in findings]
                    write_json(json_file, findings=rows)
    click.echo(f"{machine()}.")
    print_table(
        ["Measure", "Compared", "First", "Second", "Ratio", "Aim", "Target"], map(_row, findings), words=2
    )


def _row(found):
    figures = map(figure, (found.first, found.second, found.ratio))
    return [found.measure, found.compared, *figures, found.aim, verdict(found.met) if found.aim else ""]


if __name__ == "__main__":
    main()
