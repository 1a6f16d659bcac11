"""What a wall says between games: events that can be entered now, those still to come, and the leaders."""

from typing import NamedTuple

from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.opening_hours import day_name
from cardhall_client.text.players import board_rows, players_text
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import ComingEvent, Leaderboard, LobbyView, TournamentSummary

_MOST_LISTED = 5
_COUNTED_DOWN_S = 3600


class Listing(NamedTuple):
    name: str
    terms: str
    caption: str
    time: str
    is_open: bool


def listings(lobby: LobbyView, age_s: float) -> list[Listing]:
    """`age_s` is how long ago the view came."""
    timed = [each for each in lobby.tournaments if each.starts_in_ms is not None or each.closes_in_ms]
    entering = [_entering(each, age_s) for each in timed if each.can_join]
    return [*entering, *(_coming(each, age_s) for each in lobby.programme)][:_MOST_LISTED]


def leader_pages(lobby: LobbyView) -> tuple[tuple[Leaderboard, ...], ...]:
    """Each has one or two boards, of one period."""
    daily = lobby.daily.board if lobby.daily else None
    filled = (*([daily] if daily and board_rows(daily) else []), *lobby.leaderboards, *lobby.fastest)
    periods = dict.fromkeys(board.period for board in filled)
    by_period = [tuple(board for board in filled if board.period == period) for period in periods]
    return tuple(boards[start : start + 2] for boards in by_period for start in range(0, len(boards), 2))


def _entering(event: TournamentSummary, age_s: float) -> Listing:
    game = format_of(event).rules_name(event.preset) or format_of(event).name()
    terms = " · ".join(
        (_("Join at a kiosk") if event.kiosks_only else _("Join now"), game, players_text(event.entrants))
    )
    left_ms = event.closes_in_ms or event.starts_in_ms or 0
    caption = _("Closes in") if event.closes_in_ms else _("Starts in")
    time = countdown_text(max(left_ms / 1000 - age_s, 0))
    return Listing(event_name(event), terms, caption, time, is_open=True)


def _coming(event: ComingEvent, age_s: float) -> Listing:
    caption, time = day_name(event.weekday), event.time
    if (left_s := event.starts_in_ms / 1000 - age_s) < _COUNTED_DOWN_S:
        caption, time = _("Starts in"), countdown_text(max(left_s, 0))
    return Listing(event_name(event), format_of(event).billing(event), caption, time, is_open=False)
