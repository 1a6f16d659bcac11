"""Six digits that stand for something for a few minutes. They are kept in memory only."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.names import name_key

_T = TypeVar("_T", bound=Hashable)


@dataclass
class ShortCodes(Generic[_T]):
    time: HallTime
    entropy: Entropy
    lasts_ms: int

    def __post_init__(self) -> None:
        self._issued: dict[str, tuple[_T, int]] = {}  # what each stands for, and until when

    def live(self) -> dict[str, _T]:
        """Oldest first."""
        self._issued = {code: each for code, each in self._issued.items() if each[1] > self.time.now_ms}
        return {code: meaning for code, (meaning, _) in self._issued.items()}

    def issue(self, meaning: _T) -> str:
        """Asked again, it gives the same code more time."""
        live = self.live()
        code = next((code for code, each in live.items() if each == meaning), None)
        while code is None or live.get(code, meaning) != meaning:
            code = f"{int.from_bytes(self.entropy('short code')) % 1_000_000:06}"
        self._issued[code] = meaning, self.time.now_ms + self.lasts_ms
        return code

    def find(self, typed: str) -> _T | None:
        return self.live().get("".join(filter(str.isdigit, name_key(typed))))

    def withdraw(self, meaning: _T) -> None:
        self._issued = {code: each for code, each in self._issued.items() if each[0] != meaning}
