"""What the screens show of the leagues. It is worked out beside the loop, which only looks things up."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from cardhall_server.model.seasons import AsOf, Season
from cardhall_server.model.stored_reports import SlowResults
from cardhall_shared import limits
from cardhall_shared.protocol.leagues import League, LeaguePlace
from cardhall_shared.tournament.ties import whole_ties


class LeagueTables(Struct, frozen=True):
    current: tuple[League, ...] = ()  # with their leaders
    places: dict[int, list[LeaguePlace]] = field(default_factory=dict)  # by player, as on their own page
    has_seasons: bool = False

    def places_of(self, player: int) -> tuple[LeaguePlace, ...]:
        return tuple(self.places.get(player, ())[: limits.LEAGUES + limits.LISTED_TROPHIES])

    def current_places_of(self, player: int) -> tuple[LeaguePlace, ...]:
        return tuple(
            each for each in self.places_of(player) if any(each.league == one.id for one in self.current)
        )


def read_league_tables(stored: SlowResults, as_of: AsOf) -> LeagueTables:
    current: list[League] = []
    places: defaultdict[int, list[LeaguePlace]] = defaultdict(list)
    seasons = list(all_tables(stored, as_of))
    for season, table in sorted(seasons, key=lambda each: not each[0].in_settings):
        is_current = season.in_settings and season.league.starts <= as_of.today
        current += [leaders_of(table)] if is_current else []
        for row in table.rows if is_current else table.champions:
            place = LeaguePlace(
                table.id, table.name, table.ends, table.over, table.players, replace(row, scores=())
            )
            places[row.player].append(place)
    return LeagueTables(tuple(current), dict(places), bool(seasons))


def all_tables(stored: SlowResults, as_of: AsOf) -> Iterator[tuple[Season, League]]:
    """Those being played, then those to come, and then the latest to have ended."""

    def first_shown(season: Season) -> tuple[bool, bool, int]:
        league = season.league
        return as_of.has_ended(league), league.starts > as_of.today, -league.ends.toordinal()

    for id_, season in sorted(stored.seasons().items(), key=lambda each: first_shown(each[1])):
        yield season, stored.table(id_, season.league, as_of)


def leaders_of(table: League) -> League:
    leaders = whole_ties(table.rows, limits.LISTED_LEAGUE_ROWS)
    return replace(table, rows=tuple(replace(row, scores=()) for row in leaders))
