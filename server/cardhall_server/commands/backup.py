"""`cardhall backup` and `cardhall restore`."""

import shutil
import signal
import sys
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import click

from cardhall_server.runtime import restore as restoring
from cardhall_server.runtime.loop import take_lock
from cardhall_server.settings.source import problems_in
from cardhall_server.store.backup_files import backups_folder
from cardhall_server.store.backups import save_backup, write_backup
from cardhall_server.store.database import open_as_it_is
from cardhall_server.store.scratch import scratch_in
from cardhall_shared._syncing import make_folder
from cardhall_shared.commands.options import data_option, json_option, print_json
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.machine import give_way


@click.command()
@data_option
@click.option(
    "--to",
    type=Path,
    metavar="FILE",
    help="A new .zip, a folder, or - for standard output. [default: backups in the data folder]",
)
@json_option
def backup(data: Path, to: Path | None, as_json: bool) -> None:
    """Save the whole hall in one file. Play can go on meanwhile."""
    folder = Folder(data)
    open_as_it_is(folder.database).close()
    _warn_of_bad_settings(folder)
    give_way()
    # So that a stop, like Ctrl-C, removes the unfinished files on its way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if to == Path("-"):
        if as_json or sys.stdout.isatty():
            raise UserError("With --to -, send standard output to a file, and leave out --json.")
        try:
            write_backup(folder, sys.stdout.buffer)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise UserError(f"Cannot write the backup ({error.strerror}): check the disk.") from None
        return
    path = to or backups_folder(folder)
    if to is None or path.is_dir():
        path /= f"cardhall-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
    elif not path.suffix:
        # Or a stick that is not mounted would quietly get its backup on this machine's own disk.
        raise UserError(
            f"There is no folder {path}: mount the stick there, or name a file that ends in .zip."
        )
    elif path.exists():
        raise UserError(f"{path} is already there: choose another name with --to.")
    save_backup(folder, path)
    if as_json:
        print_json({"file": str(path), "bytes": path.stat().st_size})
    else:
        click.echo(f"Saved in {path}. Keep it private: it holds the dealer's key.")


@click.command()
@click.argument("file", type=Path)
@data_option
@json_option
def restore(file: Path, data: Path, as_json: bool) -> None:
    """Put the backup in FILE in the hall's place, with the dealer stopped. - reads standard input."""
    folder, called = Folder(data), str(file)
    if file != Path("-") and not file.is_file():
        raise UserError(f"There is no file {file}: name a backup, which ends in .zip.")
    folder.create()
    with ExitStack() as cleanup:
        if not take_lock(folder, cleanup):
            raise UserError(f"The dealer for {data} is running: stop it, and then restore.")
        if file == Path("-"):
            scratch = cleanup.enter_context(scratch_in(make_folder(backups_folder(folder))))
            file, called = scratch / "backup.zip", "standard input"
            with file.open("wb") as copy:
                shutil.copyfileobj(sys.stdin.buffer, copy)
        restored = restoring.restore(file, folder, called)
    if as_json:
        print_json(
            {
                "rounds_voided": restored.rounds_voided,
                "tournaments_voided": restored.tournaments_voided,
                "kiosks": [{"name": kiosk.name, "role": kiosk.role} for kiosk in restored.kiosks],
                "kept_in": restored.kept_in and str(restored.kept_in),
            }
        )
    else:
        click.echo("\n".join(_account_of(restored)))
    _warn_of_bad_settings(folder)


def _warn_of_bad_settings(folder: Folder) -> None:
    """A dealer plays on with a bad file, so a backup may hold one."""
    for problem in problems_in(folder):
        click.echo(problem.sentence, err=True)


def _account_of(restored: restoring.Restored) -> list[str]:
    lines = [
        "Restored. Everyone is signed out, all stakes have gone back, and every shoe and deal is new.",
        f"Blackjack rounds voided: {restored.rounds_voided}. Tournaments: {restored.tournaments_voided}.",
    ]
    if restored.kept_in:
        lines.append(f"What was here before is in {restored.kept_in}.")
    if not restored.kiosks:
        return [*lines, "The hall trusts no kiosk on another machine."]
    lines.append("The hall trusts these. Revoke again any that you revoked after the backup was made:")
    return lines + [f"  {kiosk.name} ({kiosk.role})" for kiosk in restored.kiosks]
