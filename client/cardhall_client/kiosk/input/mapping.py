"""What each key and joystick button does, by default or as the operator's file says."""

import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from arcade import key
from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from cardhall_client.kiosk.ui.focus import Command
from cardhall_shared.errors import UserError
from cardhall_shared.typed_input import BadValue, convert, open_text, show

T = TypeVar("T")

# A command, or the names of targets, of which the one on screen is taken.
Binding = Command | frozenset[str]
ButtonNumber = Annotated[int, Meta(ge=1, le=128)]

_SOLITAIRE = ("draw", "undo")
_TARGET_NAMES = {"draw": "stock"}
_KEY_SYMBOLS = {
    name.removeprefix("KEY_").lower(): symbol
    for name, symbol in vars(key).items()
    if isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
}


class _Jobs(Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    left: tuple[T, ...] = ()
    right: tuple[T, ...] = ()
    up: tuple[T, ...] = ()
    down: tuple[T, ...] = ()
    select: tuple[T, ...] = ()
    back: tuple[T, ...] = ()
    hit: tuple[T, ...] = ()
    stand: tuple[T, ...] = ()
    double: tuple[T, ...] = ()
    split: tuple[T, ...] = ()
    draw: tuple[T, ...] = ()
    undo: tuple[T, ...] = ()


_KEYBOARD = _Jobs[str](("left",), ("right",), ("up",), ("down",), ("enter", "num_enter"), ("escape",))
_JOYSTICK = _Jobs[int](
    select=(1,), back=(2,), hit=(3,), draw=(3,), stand=(4,), undo=(4,), double=(5,), split=(6,)
)
# Player 1's six buttons and Start, on an encoder that sends MAME's keys.
_MAME = _Jobs[str](
    select=("lctrl", "1"),
    back=("lalt",),
    hit=("space",),
    draw=("space",),
    stand=("lshift",),
    undo=("lshift",),
    double=("z",),
    split=("x",),
)


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    keys: _Jobs[str] = field(default_factory=_Jobs)
    joystick: _Jobs[ButtonNumber] | None = None


@dataclass(frozen=True)
class ButtonMapping:
    keys: Mapping[int, Binding]  # by pyglet's symbol
    buttons: Mapping[int, Binding]  # counted from 1, as on an encoder's board


def read_mapping(source: str | None = None) -> ButtonMapping:
    """`source` is `mame` or the path of a file. The arrows, Enter and Escape work unless given other jobs."""
    try:
        chosen = _File() if source is None else _File(_MAME) if source.lower() == "mame" else _read(source)
        keys = _bindings(_KEYBOARD, "keys") | _bindings(chosen.keys, "keys")
        return ButtonMapping(keys, _bindings(chosen.joystick or _JOYSTICK, "joystick"))
    except (BadValue, tomllib.TOMLDecodeError) as error:
        raise UserError(f"{source}: {error}.") from None


def _read(path: str) -> _File:
    with open_text(Path(path)) as text:
        tables = tomllib.loads(text.read())
    for jobs in tables.values():
        if isinstance(jobs, dict):
            jobs.update({job: [one] for job, one in jobs.items() if not isinstance(one, list)})
    return convert(tables, _File)


def _bindings(jobs: _Jobs[str] | _Jobs[int], table: str) -> dict[int, Binding]:
    jobs_of: defaultdict[int, list[str]] = defaultdict(list)
    for job, inputs in asdict(jobs).items():
        for code in {each if isinstance(each, int) else _symbol(each, job) for each in inputs}:
            jobs_of[code].append(job)
    return {code: _binding(its_jobs, table) for code, its_jobs in jobs_of.items()}


def _binding(jobs: Sequence[str], table: str) -> Binding:
    command = Command.__members__.get(jobs[0].upper())
    # A button can do two jobs only if they are in different games.
    if len(jobs) > 1 and (command or len(jobs) > 2 or (jobs[0] in _SOLITAIRE) == (jobs[1] in _SOLITAIRE)):
        raise BadValue(f"{table}: {' and '.join(jobs)} cannot share a button")
    return command or frozenset(_TARGET_NAMES.get(job, job) for job in jobs)


def _symbol(name: str, job: str) -> int:
    if (symbol := _KEY_SYMBOLS.get(name.strip().lower())) is None:
        raise BadValue(f'keys.{job}: no key is called {show(name)} (write names like "a", "1" or "lctrl")')
    return symbol
