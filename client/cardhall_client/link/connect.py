"""Opening a connection from what the command line gave."""

from pathlib import Path
from typing import Literal

from cardhall_client.link.addresses import read_address, split
from cardhall_client.link.connection import Connection
from cardhall_client.link.identity import Slot
from cardhall_client.link.routes import LocalRoute, PairedRoute
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Enrolment, Folder, KeyPair
from cardhall_shared.protocol.actions import Role
from cardhall_shared.protocol.messages import DEFAULT_PORT


def connect_locally(data: Path, role: Role) -> Connection:
    """To the dealer that keeps its data in this folder."""
    folder = hall_folder(data)
    slot = Slot(folder, role)
    keys = enrolled_keys(folder, slot, role)
    return Connection(LocalRoute(folder), keys, on_close=slot.release)


def connect_to(server: str, data: Path, role: Literal["kiosk", "wall"]) -> Connection:
    """To the dealer at HOST:PORT, pairing with it first if need be."""
    host, port = split(server_address(server))
    folder = Folder(data)
    local = folder.address()
    if local and local.port == port and host in ("localhost", "127.0.0.1"):
        return connect_locally(data, role)
    slot = Slot(folder, role)
    keys = slot.keys(f"{host}:{port}")
    return Connection(PairedRoute(folder, host, port, keys.public, role), keys, on_close=slot.release)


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
