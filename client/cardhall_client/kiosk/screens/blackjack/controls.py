"""The player's buttons and chips. Each stays where it is, greyed when the dealer does not offer it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.art.chips import DENOMINATIONS
from cardhall_client.kiosk.screens.blackjack.coach import Coaching
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.screens.blackjack.wager import Stakes, Wager
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Picture, Scene, Target
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.kiosk.ui.widgets.stacks import chip_art
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import SeatOwn, TableView

MAIN_WIDTH = 1040
SIDE_WIDTH = 160
CHIP_PITCH = 96
OUT_OF_REACH = (255, 255, 255, 70)


class ButtonBoxes(NamedTuple):
    main: Rect
    rules: Rect
    leave: Rect
    coach: Rect
    last_hand: Rect
    message: Rect  # what those two leave of it


def button_boxes(plan: Plan, left_handed: bool) -> ButtonBoxes:
    """A left-hander's main controls start at the edge."""
    console, message = plan.console, plan.message
    is_narrow = console.width < MAIN_WIDTH + 2 * (SIDE_WIDTH + theme.GAP)
    if is_narrow:
        sides, main = console.cut_bottom(theme.TARGET, 24)
    else:
        main, sides = console, console.centred(console.width, theme.TARGET)
    leave, rest = sides.cut_right(SIDE_WIDTH, theme.GAP)
    rules = rest.cut_right(SIDE_WIDTH)[0] if left_handed else rest.cut_left(SIDE_WIDTH)[0]
    main = main.cut_left(MAIN_WIDTH)[0] if left_handed else main.centred(MAIN_WIDTH, main.height)
    if is_narrow or console.width >= MAIN_WIDTH + 4 * (SIDE_WIDTH + theme.GAP):
        pitch = SIDE_WIDTH + theme.GAP
        coach = rules.moved(-pitch if left_handed else pitch, 0)
        return ButtonBoxes(
            main, rules, leave, coach, (coach if left_handed else leave).moved(-pitch, 0), message
        )
    above = sides.moved(0, -theme.TARGET - theme.GAP)
    coach, last_hand = above.cut_left(SIDE_WIDTH)[0], above.cut_right(SIDE_WIDTH)[0]
    return ButtonBoxes(main, rules, leave, coach, last_hand, message.inset(SIDE_WIDTH + 4, 0))


def lone_button(rect: Rect, name: str, text: str, action: Action) -> Scene:
    return button(name, text, rect.centred(420, rect.height), action, "primary")


def watching(rect: Rect, sit: Action, back: Action | None) -> Scene:
    left, right = rect.inset(140, 0).columns(2, theme.GAP)
    box = left if back else rect.centred(420, rect.height)
    yield from button("sit", _("Take a seat"), box, sit, "primary", type_=theme.LARGE, preferred=True)
    if back:
        note = _("Share a player's luck")
        yield from button("behind", _("Bet behind"), right, back, type_=theme.LARGE, note=note, shortcut="b")


def betting(rect: Rect, view: TableView, wager: Wager, seats: int, left_handed: bool) -> Scene:
    """The bet is confirmed on the side of the player's hand, which then does not hide the chips."""
    values = [value for value in DENOMINATIONS if value * 10 <= view.max_bet]
    cut = Rect.cut_right if left_handed else Rect.cut_left
    rack, rest = cut(rect, CHIP_PITCH * len(values), theme.GAP)
    for number, (value, cell) in enumerate(zip(values, rack.columns(len(values)), strict=True), 1):
        chip, offered = cell.centred(88, 88), wager.can_add(value * 10)
        yield Picture(chip_art(value), chip, tint=theme.WHITE if offered else OUT_OF_REACH)
        if offered:
            add = partial(wager.add, value * 10)
            yield Target(f"chip:{value}", chip, add, repeats=True, shortcut=str(number), radius=44)

    clear, rest = cut(rest, 130, 12)
    repeat, confirm = cut(rest, (rest.width - 12) / 2, 12)
    yield from button("clear", _("Clear"), clear, wager.clear if wager.can_clear else None, shortcut="c")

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
    rect: Rect,
    view: TableView,
    offered: tuple[Move, ...],
    decide: Callable[[Move], object],
    coaching: Coaching | None,
) -> Scene:
    """The coach's play is the only one lit, and has the focus."""
    moves: list[tuple[Move, str, str, Look]] = [
        ("hit", _("Take a card"), "h", "primary"),
        ("stand", _("Keep this hand"), "s", "primary"),
        ("double", _("Bet ×2, one card"), "d", "plain"),
        ("split", _("Make two hands"), "p", "plain"),
    ]
    if view.rules.surrender:
        moves.append(("surrender", _("Give up half"), "u", "plain"))
    for (move, note, shortcut, look), cell in zip(moves, rect.columns(len(moves), 12), strict=True):
        advised = coaching is not None and move == coaching.play
        if coaching:
            note, look = coaching.worth(move) or note, "primary" if advised else "plain"
        yield from button(
            move,
            f"► {wording.move_name(move)}" if advised else wording.move_name(move),
            cell,
            partial(decide, move) if move in offered else None,
            look,
            type_=theme.LARGE,
            note=note,
            preferred=advised if coaching else move == "hit",
            shortcut=shortcut,
        )
