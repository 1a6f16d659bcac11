"""`cardhall admin queue`."""

import click
import msgspec
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import NUMBER, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, look, subcommand, typed_name
from cardhall_client.commands.status_text import queue_text
from cardhall_shared.protocol import turns
from cardhall_shared.protocol.actions import Action

_number = click.argument("number", type=NUMBER)
_any_name = words_argument("name", required=False)


@click.group()
def queue() -> None:
    """Run the queue of an event that is played by turns."""


def _order(flags: Flags, action: Action, number: int) -> None:
    queues = [each for each in ask(flags.data, action).queues if each.tournament == number]
    flags.tell(Group(*map(queue_text, queues)), queues=msgspec.to_builtins(queues))


@subcommand("show", queue)
def show(flags: Flags) -> None:
    """List who is called, and who is waiting for how long."""
    queues = look(flags.data).queues
    words = Group(*map(queue_text, queues)) if queues else Text("No event is being played by turns.")
    flags.tell(words, queues=msgspec.to_builtins(queues))


@subcommand("add", queue)
@_number
@words_argument("name")
def add(flags: Flags, number: int, name: str) -> None:
    """Put a NAME down: an account's, or any other for a guest."""
    _order(flags, turns.AddToQueue(number, typed_name(name)), number)


@subcommand("call", queue)
@_number
@_any_name
def call(flags: Flags, number: int, name: str) -> None:
    """Have NAME go next. With no name, give those who are called their time afresh."""
    _order(flags, turns.CallPlayer(number, typed_name(name)), number)


@subcommand("skip", queue)
@_number
@_any_name
def skip(flags: Flags, number: int, name: str) -> None:
    """Send NAME, or else the next, to the back. A second time puts them out."""
    _order(flags, turns.SkipPlayer(number, typed_name(name)), number)


@subcommand("close", queue)
@_number
def close(flags: Flags, number: int) -> None:
    """Take no more names."""
    _order(flags, turns.CloseQueue(number), number)
