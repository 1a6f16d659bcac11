"""The `admin` commands for kiosks and walls."""

import click
import msgspec

from cardhall_client.commands.admin.arguments import old_and_new, pairing_code, words_argument
from cardhall_client.commands.admin.asking import Flags, ask, look, subcommand, typed_name
from cardhall_client.commands.status_text import kiosks_text
from cardhall_shared import limits
from cardhall_shared.protocol import orders


@subcommand("kiosks")
def kiosks(flags: Flags) -> None:
    """List the kiosks and walls."""
    status = look(flags.data)
    flags.tell(kiosks_text(status), kiosks=msgspec.to_builtins(status.kiosks))


@subcommand("pair")
@words_argument("code")
@click.option("--name", default="", help="What to call the kiosk.")
def pair(flags: Flags, code: str, name: str) -> None:
    """Trust the kiosk or wall that shows this six-digit CODE."""
    digits = pairing_code(code)
    before = {each.name for each in look(flags.data).kiosks}
    after = ask(flags.data, orders.ApproveKiosk(digits, typed_name(name))).kiosks
    new = [each.name for each in after if each.paired and each.name not in before]
    done = f"Paired as {new[0]}." if len(new) == 1 else "Paired."
    flags.tell(f"{done} If the kiosk now shows Join, tap it.", paired=True)


@subcommand("open-pairing")
@click.argument("minutes", type=click.IntRange(0, limits.LONGEST_ORDER_MINUTES))
def open_pairing(flags: Flags, minutes: int) -> None:
    """Trust every new kiosk for so many MINUTES; 0 ends it."""
    ask(flags.data, orders.OpenPairing(minutes))
    opened = f"For {minutes} min, any new kiosk on this network is trusted without its code."
    flags.tell(opened if minutes else "New kiosks need their codes approved again.", minutes=minutes)


@subcommand("revoke")
@words_argument("name")
def revoke(flags: Flags, name: str) -> None:
    """Stop trusting the kiosk of this NAME, at once."""
    ask(flags.data, orders.RevokeKiosk(typed_name(name)))
    flags.tell("Revoked. Its player is signed out, and it is sent nothing more.", revoked=True)


@subcommand("rename-kiosk")
@click.argument("names", nargs=-1, metavar="OLD NEW")
def rename_kiosk(flags: Flags, names: tuple[str, ...]) -> None:
    """Give a kiosk or wall another name."""
    old, new = old_and_new(names)
    ask(flags.data, orders.RenameKiosk(old, new))
    flags.tell(f"{old} is now called {new}.", renamed=True)


@subcommand("make-wall")
@words_argument("name")
def make_wall(flags: Flags, name: str) -> None:
    """Turn a kiosk into a wall, signing its player out."""
    ask(flags.data, orders.SetKioskRole(typed_name(name), "wall"))
    flags.tell(f"{name} is now a wall.", role="wall")


@subcommand("make-kiosk")
@words_argument("name")
def make_kiosk(flags: Flags, name: str) -> None:
    """Turn a wall into a kiosk."""
    ask(flags.data, orders.SetKioskRole(typed_name(name), "kiosk"))
    flags.tell(f"{name} is now a kiosk.", role="kiosk")


COMMANDS = [kiosks, pair, open_pairing, revoke, rename_kiosk, make_wall, make_kiosk]
