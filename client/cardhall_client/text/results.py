"""A past event's result, in words."""

from collections.abc import Callable
from typing import NamedTuple

from cardhall_client.text.formats import format_of
from cardhall_client.text.players import player_name, players_text
from cardhall_client.text.tournaments import time_text
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.results import Event, ResultRow
from cardhall_shared.protocol.views import PlayerView


class Column(NamedTuple):
    heading: str
    cell: Callable[[ResultRow], str]


def name_of(event: Event) -> str:
    return event.name or format_of(event).full_name()


def player_text(row: ResultRow) -> str:
    return player_name(PlayerView(row.player, row.name, row.bot))


def winners(event: Event) -> str:
    return ", ".join(
        player_text(row) for row in event.rows if row.place == 1 and not (row.absent or row.disqualified)
    )


def won_by(event: Event) -> str:
    return _("Won by {names}").format(names=names) if (names := winners(event)) else ""


def field(event: Event) -> str:
    return players_text(event.entrants)


def terms(event: Event) -> str:
    format_ = format_of(event)
    return " · ".join(filter(None, (format_.full_name(), format_.rules_name(event.preset), field(event))))


def went_in_rounds(event: Event) -> bool:
    return len({row.round for row in event.rows if not row.absent}) > 1


def place_text(row: ResultRow) -> str:
    return "" if row.absent or row.disqualified else str(row.place)


def note(row: ResultRow) -> str:
    if row.disqualified:
        return _("Disqualified")
    return _("Did not play") if row.absent else _("By the draw") if row.by_draw else ""


def columns(event: Event, *, with_points: bool) -> list[Column]:
    """Where some went out early, each has the figures of the last round that they reached."""
    found = []
    if went_in_rounds(event):
        found.append(Column(_("Round"), lambda row: str(row.round or "")))
    if any(row.stack is not None for row in event.rows):
        found.append(Column(_("Chips"), lambda row: chips_text(row.stack or 0)))
    else:
        found.append(Column(_("Won"), lambda row: str(row.score.won)))
        found.append(Column(_("Home"), lambda row: str(row.score.home)))
        found.append(Column(_("Time"), lambda row: time_text(row.score.time_ms)))
    if with_points:
        found.append(Column(_("Points"), lambda row: str(row.points or "")))
    return found
