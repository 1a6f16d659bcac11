"""The chips, and the buttons that change and confirm a bet."""

import math
from functools import partial

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.art.chips import DENOMINATIONS
from cardhall_client.kiosk.screens.blackjack.wager import Stakes, Wager
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Picture, Scene, Target
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.stacks import chip_art
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import TableView

OUT_OF_REACH = (255, 255, 255, 70)
# In the narrowest row. A wider one stretches them all.
CHIP_WIDTH = 68
BUTTON_WIDTHS = (64, 92, 64, 92, 124, 184)
GAP = 8


def betting(rect: Rect, view: TableView, wager: Wager, seats: int, left_handed: bool) -> Scene:
    """The bet is confirmed on the side of the player's hand, which then does not hide the chips."""
    values = [value for value in DENOMINATIONS if value * 10 <= view.max_bet]
    *rack, take_back, clear, twice, all_in, repeat, confirm = _cells(rect, len(values), left_handed)
    for number, (value, cell) in enumerate(zip(values, rack[:: -1 if left_handed else 1], strict=True), 1):
        size, offered = min(cell.width + 4, 88), wager.can_add(value * 10)
        chip = cell.centred(size, size)
        yield Picture(chip_art(value), chip, tint=theme.WHITE if offered else OUT_OF_REACH)
        if offered:
            add = partial(wager.add, value * 10)
            yield Target(f"chip:{value}", chip, add, repeats=True, shortcut=str(number), radius=size / 2)

    undo = wager.take_back if wager.can_clear else None
    yield from button("take_back", "", take_back, undo, repeats=True, shortcut="\b")
    yield Picture(Art(_paint_undo), take_back.centred(44, 44), tint=theme.TEXT if undo else theme.TEXT_OFF)
    yield from button("clear", _("Clear"), clear, wager.clear if wager.can_clear else None, shortcut="c")
    yield from button("twice", "×2", twice, _raising(wager, wager.doubled), repeats=True, shortcut="x")
    text = _("All in") if wager.is_largest_all_in else _("Max")
    yield from button("all_in", text, all_in, _raising(wager, wager.largest), shortcut="m")
    yield from _confirming(repeat, confirm, view, wager, seats)


def _cells(rect: Rect, chips: int, left_handed: bool) -> list[Rect]:
    widths = [CHIP_WIDTH] * chips + [*BUTTON_WIDTHS]
    stretch = (rect.width - GAP * (len(widths) - 1)) / sum(widths)
    cells = []
    for width in widths[:-1]:
        cell, rect = (rect.cut_right if left_handed else rect.cut_left)(round(width * stretch), GAP)
        cells.append(cell)
    return [*cells, rect]


def _raising(wager: Wager, stakes: Stakes) -> Action | None:
    return partial(wager.put_out, stakes) if wager.can_raise_to(stakes) else None


def _paint_undo(width: int, height: int) -> Image:
    canvas = PillowCanvas((width, height), 100)
    turns = (math.pi * step / 16 for step in range(17))
    bend = [(58 + 26 * math.sin(turn), 58 - 26 * math.cos(turn)) for turn in turns]
    canvas.line(((32, 32), *bend, (28, 84)), theme.WHITE, 11)
    canvas.shape(((6, 32), (36, 9), (36, 55)), theme.WHITE)
    return canvas.finish()


def _confirming(repeat: Rect, confirm: Rect, view: TableView, wager: Wager, seats: int) -> Scene:
    last, proposal = wager.last, wager.proposal
    repeats = bool(last.main) and not wager.out.main
    yield from button(
        "repeat",
        _("Repeat"),
        repeat,
        partial(wager.confirm, last) if wager.can_confirm(last) else None,
        "primary" if repeats else "plain",
        note=_sum_text(last, seats) if last.main else "",
        preferred=repeats,
        shortcut="r",
    )
    if proposal.main < view.min_bet:
        note = _("Minimum {chips}").format(chips=chips_text(view.min_bet))
    else:
        note = _sum_text(proposal, seats) if proposal.sides.total or seats > 1 else ""
    yield from button(
        "bet",
        _("Bet {chips}").format(chips=chips_text(proposal.total * max(seats, 1))),
        confirm,
        partial(wager.confirm, proposal) if wager.can_confirm(proposal) else None,
        "plain" if repeats else "primary",
        type_=theme.LARGE,
        note=note,
        preferred=not repeats,
        shortcut="b",
    )


def _sum_text(stakes: Stakes, seats: int) -> str:
    """The main bet plus the side bets, or with several seats, their number times what goes on each."""
    if seats > 1:
        return f"{seats} × {chips_text(stakes.total)}"
    return " + ".join(chips_text(part) for part in (stakes.main, stakes.sides.total) if part)
