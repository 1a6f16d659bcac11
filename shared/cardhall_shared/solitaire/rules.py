"""The settings of a solitaire game. The defaults are the house rules."""

from typing import Literal

from msgspec import Struct

PILES = 7


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    draw: Literal[1, 3] = 3
    partial_runs: bool = False
    take_back: bool = False


Grade = Literal["easy", "medium", "hard"]
Preset = Literal["house", "classic", "easy"]

PRESETS: dict[Preset, Rules] = {
    "house": Rules(),
    "classic": Rules(partial_runs=True, take_back=True),
    "easy": Rules(draw=1, partial_runs=True, take_back=True),
}
