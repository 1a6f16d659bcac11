"""A season is a league that the hall has run. It and its champion outlive its lines in hall.toml."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from math import inf
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardhall_server.settings.leagues import LeagueSettings
from cardhall_shared.protocol.emblems import emblem_of
from cardhall_shared.protocol.leagues import League, LeagueRow
from cardhall_shared.tournament.ties import places


class Season(Struct, frozen=True):
    league: LeagueSettings
    in_settings: bool = True
    ignores_edits: bool = False  # made when it was over, as a date in the past would let them in


class Scored(NamedTuple):
    """One account's result in one event."""

    tournament: int
    day: str
    player: int
    name: str
    place: int  # among the accounts
    points: int
    chosen_emblem: str | None = None


class AsOf(Struct, frozen=True):
    today: date
    live: tuple[tuple[str, str, date], ...] = ()  # name, id and day of each of the hall's events in play

    def has_ended(self, league: LeagueSettings) -> bool:
        """Its last event may run on past midnight."""
        return self.today > league.ends and not any(league.counts(*event) for event in self.live)


class LeaguesSet(Struct, frozen=True):
    leagues: tuple[LeagueSettings, ...]
    as_of: AsOf


def seasons_after(
    change: LeaguesSet, stored: dict[int, Season], has_points: Callable[[LeagueSettings], bool]
) -> tuple[dict[int, Season], list[Season]]:
    """Those that stay, by id, and the new. One with no points yet is nothing to lose."""
    left, kept, new = dict(stored), {}, []
    for league in change.leagues:
        likeness = {id_: _likeness(league, each.league) for id_, each in left.items()}
        if not any(likeness.values()):
            new.append(Season(league))
            continue
        season = left.pop(id_ := max(likeness, key=likeness.__getitem__))
        before = replace(season.league, name=league.name)
        is_over = season.ignores_edits or change.as_of.has_ended(before)
        is_settled = is_over and league != before and league.ends <= before.ends and has_points(before)
        kept[id_] = Season(before, ignores_edits=True) if is_settled else Season(league)
    for id_, season in left.items():
        if has_points(league := season.league):
            # As it has points, a date before its start is a wrong one.
            ends_early = season.in_settings and league.starts <= change.as_of.today < league.ends
            league = replace(league, ends=change.as_of.today) if ends_early else league
            kept[id_] = replace(season, league=league, in_settings=False)
    return kept, new


def _likeness(one: LeagueSettings, other: LeagueSettings) -> int:
    """Above zero if one is an edit of the other. With both dates new, it is the next season."""
    dates = (one.starts == other.starts) + (one.ends == other.ends)
    return dates * (3 * (one.name == other.name) + (one.event_keys == other.event_keys))


def league_table(id_: int, league: LeagueSettings, scored: Sequence[Scored], as_of: AsOf) -> League:
    latest = max((each.day for each in scored), default="")
    before = _places(league, _by_player(each for each in scored if each.day != latest))
    results = _by_player(scored)
    rows = [
        LeagueRow(
            place=place,
            player=player,
            name=results[player][0].name,
            points=sum(counted := _counted(league, results[player])),
            played=len(results[player]),
            wins=sum(each.place == 1 for each in results[player]),
            moved=before[player] - place if player in before else None,
            scores=counted,
            emblem=emblem_of(player, results[player][0].chosen_emblem),
        )
        for player, place in _places(league, results).items()
    ]
    return League(
        id=id_,
        name=league.name,
        starts=str(league.starts),
        ends=str(league.ends),
        events=league.events,
        best=league.best,
        over=as_of.has_ended(league),
        held=len({each.tournament for each in scored}),
        players=len(rows),
        rows=tuple(sorted(rows, key=lambda row: (row.place, row.name.casefold()))),
    )


def _by_player(scored: Iterable[Scored]) -> dict[int, list[Scored]]:
    found: defaultdict[int, list[Scored]] = defaultdict(list)
    for each in scored:
        found[each.player].append(each)
    return found


def _counted(league: LeagueSettings, results: list[Scored]) -> tuple[int, ...]:
    return tuple(sorted((each.points for each in results), reverse=True)[: league.best])


def _places(league: LeagueSettings, results: dict[int, list[Scored]]) -> dict[int, int]:
    """Most points; then most first places, most seconds and so on, over all of a player's results."""
    return places(
        {
            player: (-sum(_counted(league, theirs)), *sorted(each.place for each in theirs), inf)
            for player, theirs in results.items()
        }
    )
