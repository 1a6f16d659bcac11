"""Keeps a result, and hands out what it awards. A correction takes those back and hands them out again."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.results import Award, Claim, Finisher, Result
from cardhall_server.model.state import Entrant, Player, TournamentState
from cardhall_server.rooms.tournament.awards import judged
from cardhall_server.settings.calendar import hall_day
from cardhall_shared import limits
from cardhall_shared.protocol.profile import Trophy
from cardhall_shared.tournament.standings import Rank

# Throwing tournaments must be no quicker than winning real ones.
_BETWEEN_TITLES_MS = 5 * 60_000


def claim_of(hall: HallState, state: TournamentState, entrant: Entrant, rank: Rank) -> Claim:
    player = hall.players[entrant.player]
    is_account = player.kind == "account"
    may_take_title = is_account and (state.host is None or hall.now_ms >= player.next_title_ms)
    return Claim(rank.place, entrant.played, entrant.took_part, is_account, may_take_title, rank.by_draw)


def keep_result(
    hall: HallState, state: TournamentState, finishers: Sequence[Finisher], *, all_day: bool
) -> Result:
    """An event that runs `all_day` opens before the hall's day begins, but is reported with that date."""
    began_at, terms = state.began_at or hall.unix_time, state.terms
    day = date.fromtimestamp(began_at)
    result = Result(
        id=state.id,
        terms=terms,
        deal_lengths_ms=state.deal_lengths_ms or [1000 * terms.deal_seconds] * terms.deals,
        day=day,
        report_day=day if all_day else date.fromordinal(hall_day(began_at, hall.settings.day_begins)),
        ended_at=int(hall.unix_time),
        by_the_hall=state.host is None,
        finishers=judged(finishers),
        event_id=state.event,
    )
    for finisher in result.finishers:
        hall.players.add_to_tally(finisher.player.id, tournaments=1)
        _give(hall, result, finisher)
    hall.changes.results[result.id] = result
    hall.results[:] = [result.podium(), *hall.results][: limits.LISTED_RESULTS]
    return result


def correct(hall: HallState, result: Result, player: int, *, disqualified: bool) -> Result:
    before = {each.player.id: each for each in result.finishers}
    marked = before | {player: replace(before[player], disqualified=disqualified)}
    corrected = replace(result, finishers=judged(list(marked.values())))
    for finisher in corrected.finishers:
        _take_back(hall, result, before[finisher.player.id])
        _give(hall, corrected, finisher)
    hall.changes.results[result.id] = corrected
    hall.results[:] = [corrected.podium() if each.id == result.id else each for each in hall.results]
    hall.outbox.publish_lobby()
    return corrected


def _give(hall: HallState, result: Result, finisher: Finisher) -> None:
    if player := _holder(hall, finisher):
        terms = result.terms
        trophy = Trophy(
            finisher.place, terms.name, terms.format, len(result.finishers), str(result.day), result.id
        )
        player.stats.note_trophy(trophy)
        _count(hall, result, player, finisher.award, 1)
        if finisher.award.title:
            player.next_title_ms = hall.now_ms + _BETWEEN_TITLES_MS


def _take_back(hall: HallState, result: Result, finisher: Finisher) -> None:
    if player := _holder(hall, finisher):
        player.stats.forget_trophy(result.id, finisher.place)
        _count(hall, result, player, finisher.award, -1)


def _count(hall: HallState, result: Result, player: Player, award: Award, step: int) -> None:
    hall.players.add_to_tally(player.id, tournament_wins=step * award.won)
    if award.title:
        hall.leaderboards.add(player.id, "titles", step, result.day.toordinal())


def _holder(hall: HallState, finisher: Finisher) -> Player | None:
    """Every win and title comes with a cup. A guest who has left has no shelf."""
    with suppress(KeyError):
        return hall.players[finisher.player.id] if finisher.award.cup else None
    return None
