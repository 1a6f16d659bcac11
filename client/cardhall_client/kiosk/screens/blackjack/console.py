"""The player's controls. Each keeps its place, greyed when the dealer does not offer it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.art.chips import DENOMINATIONS
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Picture, Scene, Target
from cardhall_client.kiosk.screens.blackjack import wording
from cardhall_client.kiosk.widgets.buttons import Look, button
from cardhall_client.kiosk.widgets.stacks import chip_art
from cardhall_client.kiosk.words import _, chips_text
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import SeatOwn, TableView

MAIN_WIDTH = 1040
SIDE_WIDTH = 160
CHIP_PITCH = 96
OUT_OF_REACH = (255, 255, 255, 70)


@dataclass(frozen=True)
class Slip:
    """A bet being made: the chips put out so far, what the dealer holds, and how to change them."""

    amount: int
    confirmed: int
    add: Callable[[int], object]
    clear: Callable[[], object]
    confirm: Callable[[int], object]


def divide(console: Rect, left_handed: bool) -> tuple[Rect, Rect, Rect]:
    """Places for the main controls and two lesser buttons. A left-hander's main ones start at the edge."""
    if console.width < MAIN_WIDTH + 2 * (SIDE_WIDTH + theme.GAP):
        sides, main = console.cut_bottom(theme.TARGET, 24)
    else:
        main, sides = console, console.centred(console.width, theme.TARGET)
    last, rest = sides.cut_right(SIDE_WIDTH, theme.GAP)
    if left_handed:
        return main.cut_left(MAIN_WIDTH)[0], rest.cut_right(SIDE_WIDTH)[0], last
    return main.centred(MAIN_WIDTH, main.height), rest.cut_left(SIDE_WIDTH)[0], last


def betting(rect: Rect, view: TableView, own: SeatOwn, slip: Slip, left_handed: bool) -> Scene:
    """The bet is confirmed on the side of the player's hand, which then does not hide the chips."""
    values = [value for value in DENOMINATIONS if value * 10 <= view.max_bet]
    cut = Rect.cut_right if left_handed else Rect.cut_left
    rack, rest = cut(rect, CHIP_PITCH * len(values), theme.GAP)
    for number, (value, cell) in enumerate(zip(values, rack.columns(len(values)), strict=True), 1):
        chip = cell.centred(88, 88)
        offered = slip.amount + value * 10 <= own.most_bet
        yield Picture(chip_art(value), chip, tint=theme.WHITE if offered else OUT_OF_REACH)
        if offered:
            add = partial(slip.add, value * 10)
            yield Target(f"chip:{value}", chip, add, repeats=True, shortcut=str(number), radius=44)

    clear, rest = cut(rest, 130, 12)
    repeat, confirm = cut(rest, (rest.width - 12) / 2, 12)
    yield from button("clear", _("Clear"), clear, slip.clear if slip.amount else None, shortcut="c")

    repeats = bool(own.repeat_bet) and not slip.amount
    yield from button(
        "repeat",
        _("Repeat"),
        repeat,
        partial(slip.confirm, own.repeat_bet) if own.repeat_bet not in (0, slip.confirmed) else None,
        "primary" if repeats else "plain",
        note=chips_text(own.repeat_bet) if own.repeat_bet else "",
        preferred=repeats,
        shortcut="r",
    )

    # With no chips out, one tap bets the minimum, so that a stranger gets cards at once.
    amount = slip.amount or view.min_bet
    valid = view.min_bet <= amount <= own.most_bet and amount != slip.confirmed
    yield from button(
        "bet",
        _("Bet {chips}").format(chips=chips_text(amount)),
        confirm,
        partial(slip.confirm, amount) if valid else None,
        "plain" if repeats else "primary",
        type_=theme.LARGE,
        note=_("Minimum {chips}").format(chips=chips_text(view.min_bet)) if amount < view.min_bet else "",
        preferred=not repeats,
        shortcut="b",
    )


def insuring(rect: Rect, own: SeatOwn, stake: int, decide: Callable[[Move], object]) -> Scene:
    take, decline = rect.inset(140, 0).columns(2, theme.GAP)
    if own.even_money:
        yes, note = _("Even money"), _("Win {chips} for certain").format(chips=chips_text(stake))
        no = _("Play it out")
    else:
        yes, note = _("Insure"), _("Costs {chips}, pays 2 to 1").format(chips=chips_text(stake // 2))
        no = _("No insurance")
    insure = partial(decide, "insure") if "insure" in own.moves else None
    yield from button("insure", yes, take, insure, note=note, shortcut="y")
    yield from button(
        "decline", no, decline, partial(decide, "decline"), "primary", preferred=True, shortcut="n"
    )


def playing(
    rect: Rect, view: TableView, offered: tuple[Move, ...], decide: Callable[[Move], object]
) -> Scene:
    moves: list[tuple[Move, str, str, Look]] = [
        ("hit", _("Take a card"), "h", "primary"),
        ("stand", _("Keep this hand"), "s", "primary"),
        ("double", _("Bet ×2, one card"), "d", "plain"),
        ("split", _("Make two hands"), "p", "plain"),
    ]
    if view.rules.surrender:
        moves.append(("surrender", _("Give up half"), "u", "plain"))
    for (move, note, shortcut, look), cell in zip(moves, rect.columns(len(moves), 12), strict=True):
        yield from button(
            move,
            wording.move_name(move),
            cell,
            partial(decide, move) if move in offered else None,
            look,
            type_=theme.LARGE,
            note=note,
            preferred=move == "hit",
            shortcut=shortcut,
        )
