"""A solo win, set against the player's best and the hall's, and what would keep it from counting."""

from msgspec import Struct

from cardhall_client.text.daily import streak_text
from cardhall_client.text.words import _, time_text
from cardhall_shared.protocol.views import Best, Effort, SoloView, Win

_NONE_YET = "–"


class Figure(Struct, frozen=True):
    text: str
    holder: str = ""
    is_beaten: bool = False


class Row(Struct, frozen=True):
    caption: str
    time: Figure
    moves: Figure


class WinReport(Struct, frozen=True):
    verdict: str
    rows: tuple[Row, ...]  # this game's first
    note: str


def win_report(view: SoloView) -> WinReport | None:
    effort, win = view.effort, view.win
    if effort is None or win is None:
        return None
    this = Row(_("This game"), Figure(time_text(effort.time_ms)), Figure(str(effort.moves)))
    yours = _row(_("Your best"), effort, win.your_ms, win.your_moves, counts=effort.unaided)
    caption = _("Today's best") if view.daily else _("The hall's best")
    halls = _row(caption, effort, win.hall_ms, win.hall_moves, counts=effort.ranked)
    return WinReport(
        _verdict(view, effort, win, yours, halls), (this, yours, halls), _note(view, effort, win)
    )


def help_warning() -> str:
    return _("After a hint or an undo, this game cannot set a best or go on a leaderboard.")


def stuck_advice(view: SoloView) -> str:
    if view.daily:
        return _("Nothing leads anywhere. Undo, or reset the game.")
    return _("Nothing leads anywhere. Undo, or take a new deal.")


def reset_warning(view: SoloView) -> str:
    if view.daily:
        return _("Start again from the first move? Only a first try goes on today's leaderboard.")
    return _("Start again from the first move? A second try at a deal cannot set a best.")


def _row(caption: str, effort: Effort, time: Best | None, moves: Best | None, *, counts: bool) -> Row:
    # A best time is in whole seconds, so one that reads the same is no faster.
    return Row(
        caption,
        Figure(time_text(time.value), time.name, counts and effort.time_ms < time.value)
        if time
        else Figure(_NONE_YET),
        Figure(str(moves.value), moves.name, counts and effort.moves < moves.value)
        if moves
        else Figure(_NONE_YET),
    )


def _verdict(view: SoloView, effort: Effort, win: Win, yours: Row, halls: Row) -> str:
    if effort.ranked and (win.hall_ms is None or halls.time.is_beaten):
        return _("The fastest today!") if view.daily else _("The hall's fastest win!")
    if halls.moves.is_beaten:
        return _("The fewest moves today!") if view.daily else _("The hall's fewest moves!")
    if yours.time.is_beaten:
        return _("Your fastest win!")
    if yours.moves.is_beaten:
        return _("Your fewest moves!")
    return _("Now you have a time to beat") if effort.unaided and not win.your_ms else _("How you did")


def _note(view: SoloView, effort: Effort, win: Win) -> str:
    if not effort.unaided:
        return _("A win with a hint, an undo or a second try sets no best.")
    if effort.ranked:
        return streak_text(win.streak) if win.streak else ""
    if view.daily:
        return _("This deal's day is over, and so is its leaderboard.")
    return _("Only a game begun with an account goes on the leaderboards.")
