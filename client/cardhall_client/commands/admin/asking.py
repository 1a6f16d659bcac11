"""What all `admin` subcommands share: their flags, and asking the dealer."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console, RenderableType

from cardhall_client.link.connect import connect_locally, dealer_not_answering
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import TOO_OLD, Answered
from cardhall_shared import limits
from cardhall_shared.commands.options import json_option, print_json
from cardhall_shared.errors import UserError
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.views import StatusView

_PATIENCE_MS = 5000
_FLAG = re.compile(r"--|-[a-z]|--[a-z][a-z-]*(=.*)?", re.DOTALL)

# Both flags are welcome on either side of the subcommand's name.
_data_again = click.option("--data", type=Path, hidden=True)


class Flags(msgspec.Struct, frozen=True):
    data: Path
    as_json: bool

    def tell(self, words: RenderableType, **fields: object) -> None:
        """A command's whole output: the fields for a program, or the words for a person."""
        if self.as_json:
            print_json(fields)
        elif isinstance(words, str):
            click.echo(words)
        else:
            Console().print(words)


class _Subcommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # "-50% on drinks" is no flag. A space hides its dash from click, and is trimmed off later.
        spaced = [
            f" {word}" if word.startswith("-") and not _FLAG.fullmatch(word) and before != "--data" else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


def subcommand(name: str, group: click.Group | None = None) -> Callable[[Callable[..., None]], click.Command]:
    """Makes a command of a function that takes the `Flags`, and then its own arguments."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @click.pass_obj
        def run(before: Flags, /, data: Path | None, as_json: bool, **given: Any) -> None:
            function(Flags(data or before.data, as_json or before.as_json), **given)

        make = group.command(name) if group else click.command(name, cls=_Subcommand)
        command = _data_again(json_option(make(function)))
        command.callback = run
        return command

    return decorate


def typed_name(text: str) -> str:
    """The dealer judges names. This only keeps back what would not fit in a message."""
    if len(text) > 2 * limits.NAME_LETTERS or not text.isprintable():
        raise UserError(f"A name is plain text of at most {limits.NAME_LETTERS} letters.")
    return text.strip()


@contextmanager
def connected(data: Path) -> Iterator[Connection]:
    with connect_locally(data, "admin") as connection:
        give_up_ms = now_ms() + _PATIENCE_MS
        while not connection.online:
            if connection.trouble:
                raise UserError(connection.trouble)
            if now_ms() > give_up_ms:
                raise dealer_not_answering(data)
            connection.poll(100)
        yield connection


def hall_as_seen(connection: Connection) -> StatusView:
    if connection.unreadable:
        raise UserError(TOO_OLD)
    assert connection.update and isinstance(connection.update.view, StatusView)
    return connection.update.view


def look(data: Path) -> StatusView:
    with connected(data) as connection:
        return hall_as_seen(connection)


def ask(data: Path, action: Action) -> StatusView:
    """Returns the hall as it is once the dealer has done this."""
    with connected(data) as connection:
        _exchange(data, connection, action)
        return hall_as_seen(connection)


@contextmanager
def questioning(data: Path) -> Iterator[Callable[[Action], Answered]]:
    """Gives a function that puts a question to the dealer."""
    with connected(data) as connection:
        yield partial(_exchange, data, connection)


def _exchange(data: Path, connection: Connection, action: Action) -> Answered:
    connection.send(action)
    while connection.online:
        for notice in connection.poll(100):
            if isinstance(notice, Answered):
                if notice.refusal:
                    raise UserError(notice.refusal)
                return notice
    raise dealer_not_answering(data)
