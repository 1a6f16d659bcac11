"""How one kiosk or wall is set up, from its command line. It imports no graphics."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from cardhall_client.kiosk.input.idleness import IDLE_S

if TYPE_CHECKING:
    from cardhall_client.kiosk.input.mapping import ButtonMapping


@dataclass(frozen=True)
class Options:
    mode: Literal["cabinet", "personal", "wall"]
    size: tuple[int, int] | None  # None fills the screen
    language: str
    idle_s: int = IDLE_S
    mapping: ButtonMapping | None = None
