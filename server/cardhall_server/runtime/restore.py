"""Putting a backup in a hall's place. All is checked and made ready beside it before anything is replaced."""

import secrets
import shutil
import tempfile
import zipfile
import zlib
from contextlib import closing
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.changes import LoggedOrder
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.kiosks import HOME
from cardhall_server.model.problems import Problems
from cardhall_server.model.state import Kiosk, TableState, TournamentState
from cardhall_server.settings.schema import Settings
from cardhall_server.store import backups
from cardhall_server.store.backup_files import backups_folder
from cardhall_server.store.database import open_for_writing
from cardhall_server.store.errors import StoreError
from cardhall_server.store.scratch import scratch_in
from cardhall_server.store.store import Store
from cardhall_shared._syncing import make_folder, put_in_place, sync_file, sync_folder
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.logos import is_logo_name


class Restored(Struct, frozen=True):
    rounds_voided: int
    tournaments_voided: int
    kiosks: list[Kiosk]
    kept_in: Path | None


def restore(backup: Path, folder: Folder, called: str) -> Restored:
    """The caller holds the dealer's lock. `called` is how messages name the backup."""
    with scratch_in(make_folder(backups_folder(folder))) as ready:
        _unpack(backup, ready, called)
        try:
            with closing(Store(open_for_writing(ready / backups.DATABASE, check_whole=True))) as store:
                rounds, tournaments, kiosks = _void_what_was_live(store)
        except (UserError, StoreError) as error:
            cause = str(error).replace(str(ready / backups.DATABASE), "its database")
            raise UserError(f"Nothing was restored from {called}: {cause}") from None
        return Restored(rounds, tournaments, kiosks, _swap_in(ready, folder))


def _unpack(backup: Path, into: Path, called: str) -> None:
    try:
        with zipfile.ZipFile(backup) as zipped:
            logos = [name for name in zipped.namelist() if _is_a_logo(name)]
            for name in {backups.DATABASE, backups.KEY, *logos} | (
                {backups.LOG, backups.SETTINGS, backups.LAST_GOOD_SETTINGS} & set(zipped.namelist())
            ):
                Path(zipped.extract(name, into)).chmod(0o600)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError):
        is_whole = False
    except OSError as error:
        raise UserError(f"Nothing was restored, as {called} cannot be unpacked ({error.strerror}).") from None
    else:
        is_whole = (into / backups.KEY).stat().st_size == 32 and (into / backups.DATABASE).stat().st_size > 0
    if not is_whole:
        raise UserError(f"Nothing was restored, as {called} is damaged or is not a Cardhall backup.")


def _is_a_logo(name: str) -> bool:
    return name.startswith(backups.LOGOS) and is_logo_name(name.removeprefix(backups.LOGOS))


def _void_what_was_live(store: Store) -> tuple[int, int, list[Kiosk]]:
    """People have played on since the backup, so no card in it is a secret any longer."""
    saved, now = store.load(), datetime.now().timestamp()
    hall = HallState(Settings(), saved, lambda purpose: secrets.token_bytes(32), now, Problems())
    tables = [room for room in saved.rooms if isinstance(room, TableState)]
    rounds = sum(table.live_round is not None for table in tables)
    events = [room for room in saved.rooms if isinstance(room, TournamentState)]
    tournaments = sum(not event.is_over for event in events)
    rooms = OpenRooms(hall, saved)
    for room in list(rooms.by_id):
        rooms.suspend(room)
    changes = hall.changes
    changes.deal_pool.update({deal.seed: None for deal in saved.deal_pool})
    for kiosk in saved.kiosks:
        # With no epoch, a kiosk that is still running starts afresh, and repeats nothing.
        kiosk.player, kiosk.at, kiosk.epoch, kiosk.process = None, HOME[kiosk.role], 0, 0
        # Clients on the dealer's own machine enrol again through the folder, if this is still that machine.
        changes.kiosks[kiosk.key] = kiosk if kiosk.paired or kiosk.revoked else None
    hall.setup.change_standing_orders(pairing_until=None, join_code_day=0)
    changes.orders.append(LoggedOrder(int(now), "admin", "Restore", None, ""))
    store.commit(changes)
    return rounds, tournaments, [kiosk for kiosk in saved.kiosks if kiosk.paired and not kiosk.revoked]


def _swap_in(ready: Path, folder: Folder) -> Path | None:
    """The old files are copied away first, so a power cut in the middle calls only for a second try."""
    targets = {
        backups.KEY: folder.path / "keys" / "dealer",
        backups.SETTINGS: folder.settings,
        backups.LAST_GOOD_SETTINGS: folder.last_good_settings,
        backups.DATABASE: folder.database,
    }
    logs = [folder.database.with_name(folder.database.name + end) for end in ("-wal", "-shm")]
    kept_in = None
    if old := [path for path in [*targets.values(), *logs] if path.exists()]:
        replaced = make_folder(folder.path / "replaced")
        kept_in = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=replaced))
        for path in old:
            make_folder((copy := kept_in / path.relative_to(folder.path)).parent)
            sync_file(Path(shutil.copy2(path, copy)))
            sync_folder(copy.parent)
        sync_folder(replaced)
    for path in logs:
        path.unlink(missing_ok=True)
    for logo in (ready / backups.LOGOS).glob("*"):
        put_in_place(logo, make_folder(folder.logos) / logo.name)
    for name, target in targets.items():
        if (ready / name).exists():
            put_in_place(ready / name, target)
    return kept_in
