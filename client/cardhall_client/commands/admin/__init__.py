"""`cardhall admin`."""

from pathlib import Path

import click

from cardhall_client.commands.admin import (
    console,
    disputes,
    hall,
    kiosks,
    phones,
    players,
    reports,
    results,
    settings,
    status,
)
from cardhall_client.commands.admin.asking import Flags
from cardhall_client.commands.admin.queue import queue
from cardhall_client.commands.admin.tournament import tournament
from cardhall_shared.commands.options import data_option, json_option

_TOPICS = {
    "Looking": [*status.COMMANDS, *reports.COMMANDS, *results.COMMANDS],
    "The hall": [*hall.COMMANDS, tournament, queue],
    "Settings": settings.COMMANDS,
    "Kiosks": kiosks.COMMANDS,
    "Phones": phones.COMMANDS,
    "Staff devices": console.COMMANDS,
    "Players": players.COMMANDS,
    "Disputes": disputes.COMMANDS,
}


class _ByTopic(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for topic, commands in _TOPICS.items():
            with formatter.section(topic):
                formatter.write_dl([(f"{each.name:12}", each.get_short_help_str(100)) for each in commands])


@click.group(cls=_ByTopic, commands=[each for commands in _TOPICS.values() for each in commands])
@data_option
@json_option
@click.pass_context
def admin(context: click.Context, data: Path, as_json: bool) -> None:
    """Run the hall while the dealer is up."""
    context.obj = Flags(data, as_json)
