"""`cardhall doctor`."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from cardhall_client.commands.checks.database import check_database
from cardhall_client.commands.checks.finding import Finding
from cardhall_client.commands.checks.gateway import check_gateway
from cardhall_client.commands.checks.hardware import check_cabinet, check_disk
from cardhall_client.commands.checks.network import check_network
from cardhall_client.commands.checks.settings import check_settings
from cardhall_client.commands.checks.sqlite import check_sqlite
from cardhall_client.link.connect import server_address
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.folder import Folder

_COLOURS = {"ok": "green", "skipped": None, "warning": "yellow", "failed": "red"}
_INDENT, _TEXT_WIDTH = 20, 60


@click.command()
@data_option
@click.option("--server", metavar="HOST:PORT", help="Check the link to the dealer at this address.")
@click.option("--lan", is_flag=True, help="Look for halls, even if this machine belongs to none yet.")
@json_option
def doctor(data: Path, server: str | None, lan: bool, as_json: bool) -> int:
    """Check this machine, and say what to do about each failure.

    It changes nothing, and is safe to run during play. Exit status 1 means that a check failed.
    """
    findings = []
    for finding in _examine(Folder(data), None if server is None else server_address(server), lan):
        findings.append(finding)
        if not as_json:
            _print(finding)
    ok = all(finding.result != "failed" for finding in findings)
    if as_json:
        print_json({"ok": ok, "checks": msgspec.to_builtins(findings)})
    return 0 if ok else 1


def _examine(folder: Folder, server: str | None, lan: bool) -> Iterator[Finding]:
    disk = check_disk(folder)
    yield from check_cabinet(folder)
    try:
        yield from check_network(folder, server, asked_to_look=lan)
    except PermissionError:
        yield Finding("link", "failed", f"Cannot read {folder.path}.", "Run this as the user who owns it.")
    yield disk
    yield check_settings(folder)
    yield check_sqlite(folder)
    yield check_database(folder)
    yield check_gateway(folder)


def _print(finding: Finding) -> None:
    lines = [
        line
        for text in (finding.detail, finding.advice or "")
        for line in textwrap.wrap(text, _TEXT_WIDTH, break_long_words=False, break_on_hyphens=False)
    ]
    result = click.style(f"{finding.result:9}", fg=_COLOURS[finding.result])
    click.echo(f"{finding.check:11}{result}" + f"\n{' ' * _INDENT}".join(lines))
