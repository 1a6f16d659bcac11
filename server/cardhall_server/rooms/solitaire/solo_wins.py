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
    """A friend may have shown the way through the deal of the day, so it has records of its own."""
    boards, player, preset = hall.leaderboards, hall.players[state.player], state.game.deal.preset
    stats, daily = player.stats, hall.setup.standing_orders.daily
    record, time_ms, moves = stats.record_in(preset), whole_seconds(state.played_ms), len(state.game.moves)
    by_time, by_moves = (
        (marks.DAILY, marks.DAILY_MOVES) if state.daily else (marks.fastest(preset), marks.fewest(preset))
    )
    is_current = state.daily in (None, daily.day)
    win = Win(
        your_ms=None if record.best_ms is None else Best(whole_seconds(record.best_ms)),
        your_moves=Best(record.best_moves) if record.best_moves else None,
        hall_ms=boards.best(by_time) if is_current else None,
        hall_moves=boards.best(by_moves) if is_current else None,
    )
    if state.timed:
        stats.note_unaided_win(preset, state.played_ms, moves)
        if not state.game.board.redealt:
            stats.note_feat("one_pass")
    if is_ranked(hall, state):
        boards.add(player.id, preset, 1)
        boards.offer(player.id, by_time, time_ms, state.daily)
        boards.offer(player.id, by_moves, moves, state.daily)
        if state.daily:
            stats.note_feat("daily_win")
        elif win.hall_ms and time_ms < win.hall_ms.value and win.hall_ms.name != player.name:
            stats.note_feat("hall_record")
    if state.daily and stats.daily:
        stats.daily.note_win(state.daily)
        return replace(win, streak=stats.daily.streak(daily.day, daily.held))
    return win
