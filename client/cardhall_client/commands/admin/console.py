"""The `admin` commands for staff devices."""

import click
import msgspec
import segno
from rich.console import Group
from rich.text import Text

from cardhall_client.commands.admin.arguments import words_argument
from cardhall_client.commands.admin.asking import Flags, ask, look, questioning, subcommand, typed_name
from cardhall_client.commands.status_text import grid
from cardhall_client.text.staff import lasts_text, rights_text
from cardhall_shared import limits
from cardhall_shared.errors import UserError
from cardhall_shared.protocol import staff
from cardhall_shared.protocol.web import is_local

_QUIET_ZONE = 2
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


@subcommand("console")
@click.option(
    "--night", is_flag=True, help="Only the staff menu's rights: no chips, corrections or settings."
)
@click.option("--days", type=click.IntRange(1, limits.LONGEST_DEVICE_DAYS), help="How long the device lasts.")
def console(flags: Flags, night: bool, days: int | None) -> None:
    """Show a one-time link that makes a browser a staff device."""
    with questioning(flags.data) as answer_to:
        link = answer_to(staff.MakeStaffLink("night" if night else "all", days and 24 * days)).code
    if link is None:
        raise UserError("The dealer's answer was lost on the way. Ask again.")
    if is_local(link):
        above = Text("Open this in a browser here. For a phone, start the dealer with --lan too.")
    else:
        above = _to_scan(link) + Text("Scan this with the phone, or open the link.")
    if not flags.as_json:
        flags.tell(Group(above, Text("It works once, within two minutes.")))
    # Plain, so that no line break is put in it.
    flags.tell(link, link=link)


def _to_scan(link: str) -> Text:
    """Two rows to a line, and dark on light whatever the terminal's own colours."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=_QUIET_ZONE)]
    rows.append([0] * len(rows[0]))
    picture = Text(no_wrap=True)
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        picture.append(
            "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)), "#000000 on #ffffff"
        )
        picture.append("\n")
    return picture


@subcommand("devices")
def devices(flags: Flags) -> None:
    """List the staff devices."""
    listed = look(flags.data).devices
    rows = [
        (each.name, rights_text(each.rights), each.made_by, each.address, lasts_text(each.left_seconds))
        for each in listed
    ]
    table = grid("Staff devices", ("Name", "Rights", "Link from", "Address", "Ends"), rows)
    flags.tell(table, devices=msgspec.to_builtins(listed))


@subcommand("revoke-device")
@words_argument("name")
def revoke_device(flags: Flags, name: str) -> None:
    """Shut a staff device out of the console."""
    ask(flags.data, staff.RevokeDevice(typed_name(name)))
    flags.tell(f"{name} is revoked.", revoked=True)


COMMANDS = [console, devices, revoke_device]
