"""`cardhall config`."""

import json
import time
from pathlib import Path
from typing import Any

import click
import msgspec

from cardhall_server.hall.overlaps import overlaps
from cardhall_server.settings.file import settings_in, text_of
from cardhall_server.settings.schema import Settings
from cardhall_shared.commands.options import json_option, print_json


@click.command()
@click.argument("file", type=Path)
@json_option
def config(file: Path, as_json: bool) -> None:
    """Check a hall.toml, and print the settings in force."""
    checked, warnings = settings_in(text_of(file), file)
    for warning in warnings:
        click.echo(f"{file}: {warning}.", err=True)
    for overlap in overlaps(checked, time.time()):
        click.echo(overlap, err=True)
    settings = msgspec.to_builtins(checked)
    if as_json:
        print_json(settings)
    else:
        click.echo("\n".join(_toml_lines(settings)))


def _toml_lines(section: dict[str, Any], prefix: str = "") -> list[str]:
    """The settings hold only plain values, which JSON and TOML write alike, and sections."""
    values, sections = [], []
    for key, value in section.items():
        if isinstance(value, dict):
            sections += ["", f"[{prefix}{key}]", *_toml_lines(value, f"{prefix}{key}.")]
        elif isinstance(value, tuple | list) and all(isinstance(item, dict) for item in value):
            if not value and getattr(Settings(), prefix + key, None):
                values.append(f"{key} = []")  # left out, it would mean the default
            for item in value:
                sections += ["", f"[[{prefix}{key}]]", *_toml_lines(item, f"{prefix}{key}.")]
        elif value is not None:
            values.append(f"{key} = {json.dumps(value, ensure_ascii=False)}")
    return values + sections
