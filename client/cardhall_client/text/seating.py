"""Who sits where in a stage, as far as a view tells: it lists only the leaders."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardhall_shared.protocol.views import StandingView, TournamentView
from cardhall_shared.tournament import stacks


def tables(view: TournamentView) -> dict[int, tuple[StandingView, ...]]:
    """In order of number, each with its best first, and with places that count only that table."""
    seated: dict[int, list[StandingView]] = {}
    for standing in view.standings:
        if standing.table is not None:
            seated.setdefault(standing.table, []).append(standing)
    return {number: _among_themselves(seated[number]) for number in sorted(seated)}


def is_all_listed(view: TournamentView) -> bool:
    """Those who went out in an earlier stage come last, and have no table.

    Heats that are played by turns are too many to show side by side, and not all seated yet.
    """
    if view.turns:
        return False
    return len(view.standings) == view.entrants or any(each.table is None for each in view.standings)


def size(view: TournamentView) -> int:
    """How many were seated for this stage."""
    if is_all_listed(view):
        return sum(each.table is not None for each in view.standings)
    if view.turns:
        return view.entrants
    players = view.entrants
    for _stage in range(view.deal - 1):
        players = stacks.tables_for(players) * stacks.going_on(players)
    return players


def through(view: TournamentView) -> list[StandingView]:
    """In a break. Someone who is away still goes on, so their state does not tell."""
    if view.turns:
        return [each for each in view.standings if each.state == "waiting"]
    players = {each.player.id for table in tables(view).values() for each in table[: view.going_on]}
    return [each for each in view.standings if each.player.id in players and each.state != "eliminated"]


def count_through(view: TournamentView) -> int:
    if is_all_listed(view) or view.turns:
        return len(through(view))
    return stacks.tables_for(size(view)) * (view.going_on or 1)


def _among_themselves(table: Sequence[StandingView]) -> tuple[StandingView, ...]:
    places = [each.place for each in table]
    return tuple(replace(each, place=places.index(each.place) + 1) for each in table)
