"""What a solo win earns: bests, places on the leaderboards and badges."""

from msgspec.structs import replace

from cardhall_server.model import marks
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import SoloState
from cardhall_shared.protocol.views import Best, Win


def whole_seconds(time_ms: int) -> int:
    """Two times that read the same are the same."""
    return time_ms - time_ms % 1000


def is_ranked(hall: HallState, state: SoloState) -> bool:
    """Once its day is over, anyone can look at a deal of the day's cards."""
    return state.ranked and state.daily in (None, hall.setup.standing_orders.daily.day)


def note_win(hall: HallState, state: SoloState) -> Win:
    if state.timed and not state.game.board.redealt:
        hall.players[state.player].stats.note_feat("one_pass")
    return _note_own_deal(hall, state) if state.daily is None else _note_daily(hall, state, state.daily)


def _note_own_deal(hall: HallState, state: SoloState) -> Win:
    boards, player, preset = hall.leaderboards, hall.players[state.player], state.game.deal.preset
    record, time_ms, moves = (
        player.stats.record_in(preset),
        whole_seconds(state.played_ms),
        len(state.game.moves),
    )
    win = Win(
        your_ms=None if record.best_ms is None else Best(whole_seconds(record.best_ms)),
        your_moves=Best(record.best_moves) if record.best_moves else None,
        hall_ms=boards.best(marks.fastest(preset)),
        hall_moves=boards.best(marks.fewest(preset)),
    )
    if state.timed:
        player.stats.note_unaided_win(preset, state.played_ms, moves)
    if state.ranked:
        boards.add(player.id, preset, 1)
        boards.offer(player.id, marks.fastest(preset), time_ms)
        boards.offer(player.id, marks.fewest(preset), moves)
        if win.hall_ms and time_ms < win.hall_ms.value and win.hall_ms.name != player.name:
            player.stats.note_feat("hall_record")
    return win


def _note_daily(hall: HallState, state: SoloState, day: int) -> Win:
    """A friend may have shown the way, so it is measured only against others of the same deal."""
    stats, daily = hall.players[state.player].stats, hall.setup.standing_orders.daily
    win = Win(hall_ms=hall.leaderboards.best(marks.DAILY) if day == daily.day else None)
    if is_ranked(hall, state):
        hall.leaderboards.offer(state.player, marks.DAILY, whole_seconds(state.played_ms), day)
        stats.note_feat("daily_win")
    if stats.daily:
        stats.daily.note_win(day)
        win = replace(win, streak=stats.daily.streak(daily.day, daily.held))
    return win
