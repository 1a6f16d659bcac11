"""The `admin` commands for phones and gateways."""

import click
import msgspec
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import pairing_code, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, look, subcommand, typed_name
from cardhall_client.commands.status_text import gateways_text, joining_text, phones_text
from cardhall_shared.protocol import orders
from cardhall_shared.protocol.views import StatusView


@subcommand("phones")
def phones(flags: Flags) -> None:
    """List the phones and gateways."""
    status = look(flags.data)
    words = Group(Text(joining_text(status) + "\n"), phones_text(status), gateways_text(status))
    flags.tell(words, **phones_json(status))


def phones_json(status: StatusView) -> dict[str, object]:
    keys = ("phones_on", "join_code", "phones", "gateways")
    return {key: msgspec.to_builtins(getattr(status, key)) for key in keys}


@subcommand("join-code")
@click.option("--change", is_flag=True, help="Draw a new one. Phones that are in stay in.")
def join_code(flags: Flags, change: bool) -> None:
    """Show today's join code, or change it."""
    status = ask(flags.data, orders.ChangeJoinCode()) if change else look(flags.data)
    urls = [each.url for each in status.gateways if each.online and each.url]
    where = f" Phones join at {' or '.join(urls)}" if urls and status.phones_on else ""
    words = f"The join code is {'now ' if change else ''}{status.join_code}.{where}"
    flags.tell(words, join_code=status.join_code)


@subcommand("remove-phone")
@words_argument("name")
def remove_phone(flags: Flags, name: str) -> None:
    """Sign out and forget one phone, by its NAME or its player's."""
    ask(flags.data, orders.RemovePhone(typed_name(name)))
    flags.tell("Removed. To keep it out, run `cardhall admin join-code --change`.", removed=True)


@subcommand("phones-off")
def phones_off(flags: Flags) -> None:
    """Sign out every phone, and let none in."""
    ask(flags.data, orders.AllowPhones(False))
    flags.tell("Phones are signed out, and off until `cardhall admin phones-on`.", phones_on=False)


@subcommand("phones-on")
def phones_on(flags: Flags) -> None:
    """Let phones in again."""
    flags.tell(joining_text(ask(flags.data, orders.AllowPhones(True))), phones_on=True)


@subcommand("pair-gateway")
@words_argument("code")
@click.option("--name", default="", help="What to call the gateway.")
def pair_gateway(flags: Flags, code: str, name: str) -> None:
    """Trust the gateway that shows this six-digit CODE."""
    ask(flags.data, orders.ApproveGateway(pairing_code(code), typed_name(name)))
    flags.tell("Paired. That machine can now let phones in.", paired=True)


COMMANDS = [phones, join_code, remove_phone, phones_off, phones_on, pair_gateway]
