"""What the benchmarks' commands share: options, a folder on a real disk, tables, and naming the machine."""

import json
import os
import platform
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import zmq
from rich import box
from rich.console import Console
from rich.table import Table

from tests.bench.rig.reactor import Stalled

scratch_option = click.option(
    "--scratch", type=Path, help="A folder on the disk to test.  [default: /var/tmp]"
)


class Listed(click.ParamType):
    name = "a,b,..."

    def __init__(self, kind):
        self._kind = kind

    def convert(self, value, param, ctx):
        return [self._kind.convert(each.strip(), param, ctx) for each in value.split(",")]


@contextmanager
def scratch_folder(parent):
    """Not /tmp, which is often in memory, where a sync costs nothing."""
    if sys.platform != "linux":
        raise click.UsageError("This benchmark reads /proc, so it needs Linux.")
    if parent and not parent.is_dir():
        raise click.UsageError(f"There is no folder {parent}.")
    with TemporaryDirectory(prefix="cardhall-bench-", dir=parent or "/var/tmp") as folder:
        try:
            yield Path(folder)
        except Stalled as error:
            raise click.ClickException(str(error)) from None


def machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next(
        (line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine()
    )
    try:
        node = f", Node {subprocess.check_output(['node', '--version'], text=True).strip().lstrip('v')}"
    except OSError:
        node = ""
    return (
        f"{os.cpu_count()} cores of {model}; Python {platform.python_version()}, libzmq {zmq.zmq_version()},"
        f" SQLite {sqlite3.sqlite_version}{node}"
    )


def write_json(path, **results):
    path.write_text(json.dumps({"machine": machine(), **results}, indent=1) + "\n")


def print_table(headings, rows, words=1):
    """As Markdown, for the manual. The columns after the first few `words` are figures."""
    table = Table(box=box.MARKDOWN)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column < words else "right")
    for row in rows:
        table.add_row(*row)
    Console(width=220, markup=False).print(table)


def figure(value):
    if value is None:
        return "-"
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.{1 if value >= 10 else 2}f}"


def verdict(met):
    return {True: "met", False: "MISSED", None: "not measured"}[met]
