"""Checks a result by the rules that it was ranked under."""

from collections.abc import Container, Iterator, Sequence

from cardhall_server.model.results import FIRST_RANKING, Finisher, Result
from cardhall_server.rooms.tournament.awards import absentees_last, judged
from cardhall_server.store.history import History
from cardhall_server.store.results import points_rows
from cardhall_shared.tournament.standings import Rank


def absentees(result: Result) -> set[int]:
    return {each.player.id for each in result.finishers if each.is_absent}


def has_places_of(result: Result, ranks: Sequence[Rank]) -> bool:
    """As play ended, before any correction."""
    stored = {each.player.id: each.claim.place if each.claim else each.place for each in result.finishers}
    return stored == {each.player: each.place for each in absentees_last(ranks, absentees(result))}


def award_differences(history: History) -> Iterator[str]:
    movers = history.movers()
    for result in history.results():
        if result.ranking == FIRST_RANKING:
            continue
        if not all(_claim_is_true(result.id, each, movers) for each in result.finishers):
            yield f"Tournament {result.id} is wrong about who played."
        elif judged(result.finishers) != result.finishers:
            yield f"Tournament {result.id} has other standings or awards than its play earned."
        elif sorted(history.points(result.id)) != sorted(points_rows(result)):
            yield f"Tournament {result.id} has other league points than its standings give."


def _claim_is_true(tournament: int, finisher: Finisher, movers: Container[tuple[int, int]]) -> bool:
    """A house bot's moves are not stored."""
    if (claim := finisher.claim) is None:
        return False
    if finisher.stack is None and claim.took_part != (finisher.total.home > 0):
        return False
    return finisher.player.bot or claim.played == ((tournament, finisher.player.id) in movers)
