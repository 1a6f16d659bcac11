"""`cardhall edge`."""

import click
import msgspec

from cardhall_shared.blackjack.odds.edge import edge_percent
from cardhall_shared.commands.options import json_option, parse_rules, print_json, rule_option


@click.command()
@rule_option
@json_option
def edge(changes: tuple[str, ...], as_json: bool) -> None:
    """Compute the house edge against basic strategy."""
    rules = parse_rules(changes)
    percent = edge_percent(rules)
    if as_json:
        print_json({"edge_percent": round(percent, 4), "rules": msgspec.to_builtins(rules)})
    else:
        favour = " These rules favour the player." if percent < 0 else ""
        click.echo(f"House edge {percent:.3f}%, against basic strategy from a full shoe.{favour}")
