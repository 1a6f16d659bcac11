"""The suite's check of the solver's pruning, at length: `python -m tests.bench.pruning --help`."""

from collections import Counter

import click

from tests.support.endgames import EVERY_RULES, cross_check, endgame


@click.command()
@click.option("--positions", default=2000, show_default=True, help="For each combination of rules.")
def main(positions):
    total = Counter()
    for rules in EVERY_RULES:
        starts = (endgame(f"long {number}", rules, 10 + number % 15) for number in range(positions))
        tally = Counter(cross_check(start, most_positions=2000) for start in starts)
        click.echo(f"{rules}: {dict(tally)}")
        total += tally
    click.echo(f"In all: {dict(total)}")
    raise SystemExit(bool(total["wrong"]))


if __name__ == "__main__":
    main()
