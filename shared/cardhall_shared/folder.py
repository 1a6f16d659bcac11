"""The data folder, through which the dealer and clients on its own machine find and trust each other.

Whoever can write here runs the hall, so the folder and all in it belong to their owner alone.
"""

import os
import secrets
from pathlib import Path
from typing import Literal, TypeVar

import filelock
import msgspec
import platformdirs
import zmq
from zmq.utils import z85

from cardhall_shared._syncing import make_folder, put_in_place, sync_folder
from cardhall_shared.errors import UserError
from cardhall_shared.protocol.fields import Role

_T = TypeVar("_T")


class KeyPair(msgspec.Struct, frozen=True):
    public: bytes
    secret: bytes

    @classmethod
    def from_secret(cls, secret: bytes) -> "KeyPair":
        return cls(z85.decode(zmq.curve_public(z85.encode(secret))), secret)


class Address(msgspec.Struct, frozen=True):
    port: int
    dealer_key: bytes


class Enrolment(msgspec.Struct, frozen=True):
    name: str
    role: Role


class Pin(msgspec.Struct, frozen=True):
    """The hall that a kiosk is paired with. Only the key says who the dealer is; the rest may change."""

    dealer_key: bytes
    name: str
    address: str  # HOST:PORT, where it last answered
    server: str | None = None  # what --server said then
    revoked: bool = False


class GatewayPlan(msgspec.Struct, frozen=True):
    port: int
    lan: bool = False
    url: str = ""
    certificate: str = ""  # both are paths
    key: str = ""

    def flags(self, data: Path) -> list[str]:
        """For `cardhall web`."""
        named = {"data": data, "port": self.port, "url": self.url}
        named |= {"certificate": self.certificate, "key": self.key}
        return [f"--{name}={value}" for name, value in named.items() if value != ""] + ["--lan"] * self.lan


# A dealer says at each start which gateway it wants, if any. A gateway says where it listens.
_WhichPlan = Literal["wanted", "last-run"]


def default_folder() -> Path:
    return platformdirs.user_data_path("cardhall", appauthor=False)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "hall.sqlite3"
        self.settings = path / "hall.toml"
        self.last_good_settings = path / "last-good.toml"
        self.logos = path / "logos"

    def create(self) -> None:
        try:
            make_folder(self.path)
            for inner in ("keys", "locks", "trusted", "paired", "logos"):
                make_folder(self.path / inner)
        except OSError as error:
            raise UserError(
                f"Cannot keep data in {self.path} ({error.strerror}): choose another folder with --data."
            ) from None

    def lock_path(self, name: str) -> Path:
        return self.path / "locks" / name

    def secret(self, name: str) -> bytes:
        """The 32 secret bytes kept under this name, made on first use."""
        path = self.path / "keys" / name
        if not path.exists():
            write_whole(path, secrets.token_bytes(32))
        if len(secret := path.read_bytes()) != 32:
            raise UserError(f"The key in {path} is damaged: put back a copy, or delete it to get a new one.")
        return secret

    def keep_good_settings(self, text: str, config: Path | None) -> None:
        """`config` is their file, if it is not the folder's own."""
        named = os.fsencode(config.absolute()) if config else b""
        for path, data in ((self.last_good_settings, text.encode()), (self.path / "config-path", named)):
            if (path.read_bytes() if path.is_file() else None) != data:
                write_whole(path, data)

    def config(self) -> Path | None:
        """What `serve --config` said at the last start."""
        path = self.path / "config-path"
        return Path(os.fsdecode(named)) if path.is_file() and (named := path.read_bytes()) else None

    def publish(self, address: Address) -> None:
        write_whole(self.path / "address.json", msgspec.json.encode(address))

    def address(self) -> Address | None:
        return _read(self.path / "address.json", Address)

    def keep_gateway_plan(self, which: _WhichPlan, plan: GatewayPlan | None) -> None:
        path = self.path / f"gateway-{which}.json"
        if plan is None:
            path.unlink(missing_ok=True)
        elif plan != self.gateway_plan(which):
            write_whole(path, msgspec.json.encode(plan), sync=False)

    def gateway_plan(self, which: _WhichPlan) -> GatewayPlan | None:
        return _read(self.path / f"gateway-{which}.json", GatewayPlan)

    def is_a_dealers(self) -> bool:
        """Whether a dealer has run here, or is meant to."""
        return self.address() is not None or any(map(os.path.exists, (self.database, self.settings)))

    def dealer_is_running(self) -> bool:
        if not self.lock_path("dealer").exists():
            return False
        try:
            with filelock.FileLock(self.lock_path("dealer"), mode=0o600, timeout=0):
                return False
        except filelock.Timeout:
            return True

    def enrol(self, public_key: bytes, enrolment: Enrolment) -> None:
        if self.enrolment(public_key) != enrolment:
            # A client enrols at each start, so this file need not survive a power cut.
            path = self.path / "trusted" / public_key.hex()
            write_whole(path, msgspec.json.encode(enrolment), sync=False)

    def enrolment(self, public_key: bytes) -> Enrolment | None:
        return _read(self.path / "trusted" / public_key.hex(), Enrolment)

    def pin(self, slot: str) -> Pin | None:
        return _read(self.path / "paired" / slot, Pin)

    def has_pin(self, slot: str) -> bool:
        return (self.path / "paired" / slot).exists()

    def pins(self) -> dict[str, Pin]:
        """By slot, such as `kiosk-1`."""
        slots = sorted(path.name for path in self.path.glob("paired/*") if not path.suffix)
        return {slot: pin for slot in slots if (pin := self.pin(slot))}

    def keep_pin(self, slot: str, pin: Pin) -> None:
        write_whole(self.path / "paired" / slot, msgspec.json.encode(pin))

    def forget_pin(self, slot: str) -> None:
        if self.has_pin(slot):
            (self.path / "paired" / slot).unlink()
            sync_folder(self.path / "paired")


def _read(path: Path, kind: type[_T]) -> _T | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return None


def write_whole(path: Path, data: bytes, *, sync: bool = True, mode: int = 0o600) -> None:
    """All or nothing, whenever the power goes."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
        draft.chmod(mode)
        if sync:
            put_in_place(draft, path)
        else:
            draft.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path} ({error.strerror}): check the disk and the folder.") from None
