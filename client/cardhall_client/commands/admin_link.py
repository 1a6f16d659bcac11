"""What all `admin` subcommands share: their flags, and asking the dealer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from cardhall_client.link.connect import connect_locally, dealer_not_answering
from cardhall_client.link.connection import Connection
from cardhall_client.link.link import Answered
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.machine import now_ms
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.views import StatusView

_PATIENCE_MS = 5000

# Both flags are welcome on either side of the subcommand's name.
data_again = click.option("--data", type=Path, hidden=True)


class Flags(msgspec.Struct, frozen=True):
    data: Path
    as_json: bool


def typed_name(text: str) -> str:
    """The dealer judges names. This only keeps back what would not fit in a message."""
    if len(text) > 2 * limits.NAME_LETTERS or not text.isprintable():
        raise UserError(f"A name is plain text of at most {limits.NAME_LETTERS} letters.")
    return text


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


def ask(data: Path, action: Action) -> StatusView:
    """Returns the hall as it is once the dealer has done this."""
    with connected(data) as connection:
        connection.send(action)
        while connection.online:
            for notice in connection.poll(100):
                if isinstance(notice, Answered):
                    if notice.refusal:
                        raise UserError(notice.refusal)
                    assert connection.update and isinstance(connection.update.view, StatusView)
                    return connection.update.view
    raise dealer_not_answering(data)
