"""Opening a connection from what the command line gave."""

from collections.abc import Callable
from pathlib import Path

from cardhall_client.link.addresses import is_loopback, read_address, split
from cardhall_client.link.connection import Connection
from cardhall_client.link.exchange import ScreenRole
from cardhall_client.link.identity import Slot
from cardhall_client.link.lan_route import LanRoute
from cardhall_client.link.routes import LocalRoute
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Enrolment, Folder, KeyPair
from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.messages import DEFAULT_PORT


def connect_locally(data: Path, role: Role) -> Connection:
    """To the dealer that keeps its data in this folder."""
    return _connect_through(hall_folder(data), role)


def connect_to(server: str, data: Path, role: ScreenRole) -> Connection:
    """To the dealer at HOST:PORT, pairing with it first if need be."""
    address = server_address(server)
    if _is_the_folders_dealer(address, Folder(data)):
        return connect_locally(data, role)
    return _connect_over_lan(Folder(data), role, address)


def connect_to_any(data: Path, role: ScreenRole, *, folder_was_named: bool) -> Connection:
    """To the dealer in this folder if there is one, and otherwise to a hall on the LAN."""
    folder = Folder(data)
    # The default folder is a dealer's once its owner has tried `play`, and they may still join a party.
    is_meant = folder_was_named and folder.is_a_dealers() and not folder.pins()
    if is_meant or folder.dealer_is_running():
        return _connect_through(folder, role)
    return _connect_over_lan(folder, role, None)


def connect_as_gateway(data: Path, server: str | None) -> tuple[Connection, Callable[[str], KeyPair]]:
    """Also gives the source of its browsers' keys. Once paired, it needs no `server`."""
    folder, address = Folder(data), server_address(server) if server else None
    is_remote = not _is_the_folders_dealer(address, folder) if address else folder.has_pin("gateway-1")
    slot = Slot(folder if is_remote else hall_folder(data), "gateway")
    keys = slot.keys() if is_remote else enrolled_keys(folder, slot, "gateway")
    route = LanRoute(folder, slot.name, keys.public, "gateway", address) if is_remote else LocalRoute(folder)
    return Connection(route, keys, on_close=slot.release), slot.keys


def hall_folder(data: Path) -> Folder:
    folder = Folder(data)
    if folder.address() is None:
        raise UserError(
            f"No dealer has run in {data}: start one with `cardhall serve`, or name its folder with --data."
        )
    return folder


def dealer_not_answering(data: Path) -> UserError:
    return UserError(f"The dealer for {data} is not answering: start it with `cardhall serve`.")


def enrolled_keys(folder: Folder, slot: Slot, role: Role, member: str = "") -> KeyPair:
    keys = slot.keys(member)
    folder.enrol(keys.public, Enrolment(f"{slot.name}.{member}" if member else slot.name, role))
    return keys


def server_address(server: str) -> str:
    if (address := read_address(server)) is None:
        raise UserError(f"--server takes HOST:PORT, such as hall.local:{DEFAULT_PORT}, and not {server!r}.")
    return address


def _is_the_folders_dealer(address: str, folder: Folder) -> bool:
    local = folder.address()
    return local is not None and is_loopback(address) and local.port == split(address)[1]


def _connect_through(folder: Folder, role: Role) -> Connection:
    slot = Slot(folder, role)
    return Connection(LocalRoute(folder), enrolled_keys(folder, slot, role), on_close=slot.release)


def _connect_over_lan(folder: Folder, role: ScreenRole, server: str | None) -> Connection:
    slot = Slot(folder, role)
    keys = slot.keys()
    return Connection(LanRoute(folder, slot.name, keys.public, role, server), keys, on_close=slot.release)
