"""The player's buttons. Each stays where it is, greyed when the dealer does not offer it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.coach import Coaching
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import SeatOwn, TableView

MAIN_WIDTH = 1040
BETTING_WIDTH = 1380
SIDE_WIDTH = 160


class ButtonBoxes(NamedTuple):
    main: Rect
    betting: Rect  # in its place, and wider if there is room
    rules: Rect
    leave: Rect
    coach: Rect
    last_hand: Rect
    message: Rect  # what those two leave of it


def button_boxes(plan: Plan, left_handed: bool) -> ButtonBoxes:
    """A left-hander's main controls start at the edge."""
    console, message = plan.console, plan.message
    beside = 2 * (SIDE_WIDTH + theme.GAP)
    is_narrow = console.width < MAIN_WIDTH + beside
    if is_narrow:
        sides, main = console.cut_bottom(theme.TARGET, 24)
    else:
        main, sides = console, console.centred(console.width, theme.TARGET)
    leave, rest = sides.cut_right(SIDE_WIDTH, theme.GAP)
    rules = rest.cut_right(SIDE_WIDTH)[0] if left_handed else rest.cut_left(SIDE_WIDTH)[0]

    def placed(width: float) -> Rect:
        return main.cut_left(width)[0] if left_handed else main.centred(width, main.height)

    if is_narrow:
        pitch = SIDE_WIDTH + theme.GAP
        coach = rules.moved(-pitch if left_handed else pitch, 0)
        last_hand = (coach if left_handed else leave).moved(-pitch, 0)
        return ButtonBoxes(placed(MAIN_WIDTH), placed(MAIN_WIDTH), rules, leave, coach, last_hand, message)
    above = sides.moved(0, -theme.TARGET - theme.GAP)
    coach, last_hand = above.cut_left(SIDE_WIDTH)[0], above.cut_right(SIDE_WIDTH)[0]
    bets = placed(min(console.width - beside, BETTING_WIDTH))
    return ButtonBoxes(
        placed(MAIN_WIDTH), bets, rules, leave, coach, last_hand, message.inset(SIDE_WIDTH + 4, 0)
    )


def lone_button(rect: Rect, name: str, text: str, action: Action) -> Scene:
    return button(name, text, rect.centred(420, rect.height), action, "primary")


def watching(rect: Rect, sit: Action, back: Action | None) -> Scene:
    left, right = rect.inset(140, 0).columns(2, theme.GAP)
    box = left if back else rect.centred(420, rect.height)
    yield from button("sit", _("Take a seat"), box, sit, "primary", type_=theme.LARGE, preferred=True)
    if back:
        note = _("Share a player's luck")
        yield from button("behind", _("Bet behind"), right, back, type_=theme.LARGE, note=note, shortcut="b")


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
