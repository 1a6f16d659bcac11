"""The lobby, and the finished games that it leads to."""

from typing import Literal

from msgspec import Struct

from cardhall_shared.blackjack.rules import Rules as BlackjackRules
from cardhall_shared.blackjack.side_bets import SideBet
from cardhall_shared.protocol.leagues import League, LeaguePlace
from cardhall_shared.protocol.views.common import PlayerView, Tagged
from cardhall_shared.protocol.views.tournaments import (
    Stakes,
    TournamentPhase,
)
from cardhall_shared.solitaire.rules import Preset
from cardhall_shared.tournament.standings import Format, Score


class TableSummary(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    rules: BlackjackRules
    min_bet: int
    max_bet: int
    players: tuple[PlayerView, ...]  # each once, however many seats they have
    side_bets: tuple[SideBet, ...] = ()
    edge_percent: float | None = None  # the house's, once the dealer has worked it out


class TournamentSummary(Struct, frozen=True):
    id: int
    host: PlayerView | None
    preset: Preset
    deals: int
    deal_ms: int
    phase: TournamentPhase
    deal: int
    entrants: int
    starts_in_ms: int | None
    name: str = ""
    format: Format = "race"
    can_join: bool = False
    closes_in_ms: int | None = None  # an open event's window
    blackjack: Stakes | None = None
    paused: bool = False
    kiosks_only: bool = False
    turns: bool = False


class ComingEvent(Struct, frozen=True):
    """On the programme, and not yet open for entry."""

    name: str
    format: Format
    preset: Preset
    starts_in_ms: int
    weekday: int  # 0 is Monday; this and the time are the dealer's local ones
    time: str


class Announcement(Struct, frozen=True):
    """The next tournament, while it is open for entry."""

    tournament: int
    name: str
    format: Format
    starts_in_ms: int
    entered: bool
    host: PlayerView | None = None  # None for the hall's own
    rematch_of: int | None = None  # the tournament that it follows


class Placing(Struct, frozen=True, omit_defaults=True):
    place: int
    player: PlayerView
    score: Score
    stack: int | None = None  # in blackjack, in place of `score`
    on_phone: bool = False


class TournamentResult(Struct, frozen=True):
    id: int
    preset: Preset
    entrants: int
    podium: tuple[Placing, ...]  # those who played and took the first three places, in whole ties
    name: str = ""
    format: Format = "race"


class Tally(Struct, frozen=True):
    """One player's results so far."""

    blackjack_rounds: int = 0
    blackjack_net: int = 0
    solitaire_games: int = 0
    solitaire_wins: int = 0
    tournaments: int = 0
    tournament_wins: int = 0


Period = Literal["today", "week", "all_time"]
Contest = Literal["blackjack", "titles", "house", "classic", "easy"]


class Leader(Struct, frozen=True):
    place: int
    name: str
    value: int  # blackjack: net winnings; titles: tournaments won; a preset: solo games won
    emblem: str = ""


class Tie(Struct, frozen=True):
    """Too many to name."""

    place: int
    players: int  # they are counted only so far
    value: int


class Leaderboard(Struct, frozen=True):
    contest: Contest
    period: Period
    leaders: tuple[Leader, ...]
    tie: Tie | None = None  # after the leaders


class FastestBoard(Leaderboard, frozen=True):
    """Of one preset's wins. Each value is a time in ms, to the whole second."""


class DailyBoard(FastestBoard, frozen=True):
    """Of the deal of the day's wins."""


class DailyDeal(Struct, frozen=True):
    date: str  # such as 2026-12-25
    preset: Preset
    held: tuple[int, ...]  # the days that had one, as days ago
    board: DailyBoard | None = None
    tournament: int | None = None  # in place of `board`, if it is the programme's own


class DailyOwn(Struct, frozen=True):
    streak: int
    longest: int
    played: tuple[int, ...]  # days ago
    won: tuple[int, ...]
    unfinished: bool = False
    time_ms: int | None = None  # of a win that is on today's board


class LobbyView(Tagged, frozen=True):
    tables: tuple[TableSummary, ...]
    tournaments: tuple[TournamentSummary, ...]  # not yet over
    results: tuple[TournamentResult, ...]  # newest first
    house_bots: bool
    leaderboards: tuple[Leaderboard, ...] = ()  # those that have anyone on them
    programme: tuple[ComingEvent, ...] = ()  # soonest first
    leagues: tuple[League, ...] = ()  # those in the settings that have begun, with their leaders
    fastest: tuple[FastestBoard, ...] = ()  # those that have anyone on them
    daily: DailyDeal | None = None


class Entry(Struct, frozen=True):
    """A player's part in a tournament that is not yet over."""

    tournament: int
    can_play: bool  # False once they are out, or have used their attempt


class LobbyOwn(Tagged, frozen=True):
    unfinished_solitaire: Preset | None
    tally: Tally
    leagues: tuple[LeaguePlace, ...] = ()
    entries: tuple[Entry, ...] = ()
    kept_solitaire: tuple[Preset, ...] = ()  # every unfinished board; `unfinished_solitaire` is the latest
    daily: DailyOwn | None = None
    badges: tuple[str, ...] = ()


class GameSummary(Struct, frozen=True):
    id: int
    game: Literal["blackjack", "solitaire"]
    seconds_ago: int
    players: tuple[PlayerView, ...]
    nets: tuple[int, ...]  # of each player
    home: int | None
    in_tournament: bool
    stack_nets: tuple[int, ...] = ()  # of each player, in a blackjack tournament, where `nets` are 0


class Review(Struct, frozen=True):
    """Each is a line as `export` writes it."""

    record: str
    best_record: str | None  # the best game of the same solitaire deal, if that is another
    players: tuple[PlayerView, ...] = ()  # of both, since a record holds no emblems
