"""Moves and their text form, which records and the wire share. Piles count from 0 here, from 1 in text."""

import re

from msgspec import Struct


class Draw(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class WasteHome(Struct, frozen=True):
    def __str__(self) -> str:
        return "w>f"


class WasteToPile(Struct, frozen=True):
    target: int

    def __str__(self) -> str:
        return f"w>t{self.target + 1}"


class PileHome(Struct, frozen=True):
    source: int

    def __str__(self) -> str:
        return f"t{self.source + 1}>f"


class PileToPile(Struct, frozen=True):
    source: int
    target: int
    count: int

    def __str__(self) -> str:
        return f"t{self.source + 1}>t{self.target + 1}:{self.count}"


class TakeBack(Struct, frozen=True):
    suit: str
    target: int

    def __str__(self) -> str:
        return f"f{self.suit}>t{self.target + 1}"


Move = Draw | WasteHome | WasteToPile | PileHome | PileToPile | TakeBack


def parse_move(text: str) -> Move | None:
    """None if the text is no move at all."""
    if text == "draw":
        return Draw()
    if text == "w>f":
        return WasteHome()
    if found := re.fullmatch(r"w>t([1-7])", text):
        return WasteToPile(int(found[1]) - 1)
    if found := re.fullmatch(r"t([1-7])>f", text):
        return PileHome(int(found[1]) - 1)
    if found := re.fullmatch(r"t([1-7])>t([1-7]):([1-9][0-9]{0,8})", text):
        return PileToPile(int(found[1]) - 1, int(found[2]) - 1, int(found[3]))
    if found := re.fullmatch(r"f([CDHS])>t([1-7])", text):
        return TakeBack(found[1], int(found[2]) - 1)
    return None
