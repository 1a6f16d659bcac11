"""Notices that a player has walked away. Time spent waiting for other people does not count."""

from cardhall_client.text.formats import format_of
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, SeatOwn, TableView, TournamentView

IDLE_S = 90
WARNING_S = 20

# Waiting for a later start would leave an account open to whoever came by.
_ABOUT_TO_START_MS = 10 * 60_000


class Idleness:
    def __init__(self, allowed_s: float) -> None:
        self._allowed_s = allowed_s
        self._idle_s = 0.0

    @property
    def warning_left_s(self) -> float | None:
        """None until the warning is due, and 0 once it has run out."""
        over_s = self._idle_s - self._allowed_s
        return max(WARNING_S - over_s, 0) if over_s > 0 else None

    def reset(self) -> None:
        self._idle_s = 0

    def count(self, elapsed_s: float, update: Update, *, online: bool) -> None:
        # Waiting stops the clock without winding it back, or an empty seat among bots would never time out.
        waiting = is_waiting(update)
        self._idle_s += 0 if waiting else elapsed_s
        if waiting or not online:
            # Whoever has stood through a wait or an outage gets the whole warning afterwards.
            self._idle_s = min(self._idle_s, self._allowed_s)


def is_waiting(update: Update) -> bool:
    """Whether the player has entered the next event, or is in a game with nothing to do just now."""
    if (event := update.announcement) and event.entered and event.starts_in_ms <= _ABOUT_TO_START_MS:
        return True
    if update.turns and update.turns.yours and update.turns.yours.call:
        return True
    match update.view, update.own:
        case TournamentView() as view, _ if format_of(view).self_paced:
            # It lasts for hours, and nobody in it waits for anyone else.
            return False
        case TournamentView(paused=True), EntrantOwn():
            return True
        case TournamentView(turns=True), _:
            # The wall calls those who are waiting, and others need the kiosk meanwhile.
            return False
        case TableView(phase="betting", seats=seats), SeatOwn(place=place):
            return any(seat.bet for seat in seats if seat.place == place)
        case TableView(), SeatOwn(moves=moves):
            return not moves
        case TournamentView(phase="racing"), EntrantOwn(standing=standing):
            return standing.state != "playing"
        case TournamentView(phase="waiting" | "break"), EntrantOwn():
            return update.clock is None or update.clock.left_ms <= _ABOUT_TO_START_MS
        case _:
            return False
