"""What a viewer may see. Each type is an allow-list, built field by field and never copied from a state.

A room has a view that all its viewers share, and may add an `Own` part for one player. Amounts are in tenths
of a chip.
"""

from typing import Literal

from msgspec import Struct

from cardhall_shared.blackjack.payout import Outcome
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.blackjack.rules import Rules as BlackjackRules
from cardhall_shared.blackjack.side_bets import SideBet, SideResult, SideStakes
from cardhall_shared.cards import Card
from cardhall_shared.protocol.actions import Preferences, Role
from cardhall_shared.protocol.player_view import PlayerView as PlayerView
from cardhall_shared.protocol.reports import HallStatus
from cardhall_shared.protocol.table_extras import Backer, BackerOwn, BackingView, PayTable, TournamentTable
from cardhall_shared.solitaire.rules import Grade, Preset
from cardhall_shared.solitaire.rules import Rules as SolitaireRules
from cardhall_shared.tournament.standings import Format, Score


class _Tagged(Struct, frozen=True, tag=True, kw_only=True):
    pass


class Missed(Struct, frozen=True):
    """What a table did for a player whose kiosk was away. It stays until their next request."""

    table: str
    moves: tuple[Move, ...] = ()  # made by the clock
    hands: tuple[tuple[Card, ...], ...] = ()  # these three once the round is settled
    dealer: tuple[Card, ...] = ()
    net: int | None = None
    seat_freed: bool = False


class You(Struct, frozen=True):
    id: int
    name: str
    guest: bool
    chips: int
    can_top_up: bool
    preferences: Preferences
    missed: Missed | None = None


class ClockView(Struct, frozen=True):
    """As of the moment it was sent; the kiosk counts down from there."""

    left_ms: int
    total_ms: int


# Blackjack


class SeatView(Struct, frozen=True, omit_defaults=True):
    place: int  # 0 to 6 in playing order, which starts at the dealer's left: the right of the screen
    player: PlayerView
    chips: int
    bet: int  # confirmed for the coming round
    away: bool = False
    side_bets: SideStakes | None = None  # with `bet`
    behind: tuple[Backer, ...] = ()
    spare: bool = False  # a second or third seat, which a newcomer may take


class HandView(Struct, frozen=True, omit_defaults=True):
    cards: tuple[Card, ...]
    stake: int
    total: int
    soft: bool = False
    natural: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None  # once the round is settled
    net: int | None = None


class SpotView(Struct, frozen=True, omit_defaults=True):
    """Cards on the felt. Their player may have left the seat since."""

    place: int
    player: PlayerView
    hands: tuple[HandView, ...]
    insurance: int = 0
    awaits_insurance: bool = False
    net: int | None = None  # with insurance and side bets
    side_bets: tuple[SideResult, ...] = ()  # known from the deal, and paid with the round
    behind: tuple[BackingView, ...] = ()


class DealerView(Struct, frozen=True):
    cards: tuple[Card, ...]  # face up
    hole_hidden: bool
    total: int
    soft: bool


class ShoeView(Struct, frozen=True):
    size: int
    left: int
    discards: int
    left_at_cut: int
    commitment: str


class Turn(Struct, frozen=True):
    place: int
    hand: int


class TableView(_Tagged, frozen=True, omit_defaults=True):
    """While betting is open, `spots` and `dealer` still show the last round, settled."""

    id: int
    name: str
    rules: BlackjackRules
    min_bet: int
    max_bet: int
    phase: Literal["betting", "insurance", "playing"]
    round: int
    seats: tuple[SeatView, ...]  # the taken ones
    spots: tuple[SpotView, ...]
    dealer: DealerView | None
    turn: Turn | None
    shoe: ShoeView
    side_bets: tuple[PayTable, ...] = ()  # on offer, each from 1 chip up to the main bet
    tournament: TournamentTable | None = None  # then every amount is in tournament chips


class SeatOwn(_Tagged, frozen=True, omit_defaults=True):
    place: int  # of several, the one that is asked for a move, or else the first that they took
    most_bet: int  # the largest bet on offer now; 0 if betting is closed or the minimum is out of reach
    repeat_bet: int  # the last bet, if it is on offer now; otherwise 0
    decision: int
    moves: tuple[Move, ...]  # legal and affordable
    even_money: bool  # call the insurance on offer by this name
    places: tuple[int, ...] = ()  # all of their seats, if they have more than one
    can_add_seat: bool = False
    repeat_side_bets: SideStakes | None = None  # with `repeat_bet`, if they can afford it all


# Solitaire


class PileView(Struct, frozen=True):
    face_down: int
    face_up: tuple[Card | None, ...]  # None is a face withheld from spectators


class BoardView(Struct, frozen=True):
    piles: tuple[PileView, ...]
    stock: int
    waste: tuple[Card | None, ...]  # at most the top three, top card last
    waste_size: int
    foundations: tuple[int, ...]  # how many clubs, diamonds, hearts and spades are home


class GameView(Struct, frozen=True):
    """A board as its own player sees it."""

    id: int  # new for each deal and each reset
    step: int  # one more after each move or undo
    preset: Preset
    rules: SolitaireRules
    board: BoardView
    moves: tuple[str, ...]  # the legal ones, as in records
    can_undo: bool
    won: bool  # the dealer plays the last cards home itself, once nothing is hidden or left to turn
    commitment: str
    grade: Grade | None = None  # None if the deal is not known to be winnable
    hint: str | None = None  # after AskHint, until the next move
    stuck: bool = False  # alone only: no play can show a new card or get more cards home


class SoloView(_Tagged, frozen=True):
    game: GameView


# Tournaments

TournamentPhase = Literal["waiting", "racing", "break", "finished", "cancelled"]
RacerState = Literal["waiting", "playing", "won", "gave_up", "out_of_time", "left", "eliminated"]


class StandingView(Struct, frozen=True):
    place: int
    player: PlayerView
    score: Score  # with the deal in play; in a knockout, only the last deal reached
    home: int  # in the deal in play, or the one just ended
    state: RacerState
    by_draw: bool = False  # a knockout's dead heat, settled by the draw
    stack: int | None = None  # in blackjack, in place of `score` and `home`
    table: int | None = None  # in blackjack, the number of their table in the stage that is on or just over
    round: int | None = None  # that their table is on, until it has finished


class WatchedBoard(Struct, frozen=True):
    player: PlayerView
    board: BoardView


class Replay(Struct, frozen=True):
    """The best game of a deal that has closed, with every card."""

    player: PlayerView
    rules: SolitaireRules
    tableau: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    moves: tuple[str, ...]


class Progress(Struct, frozen=True):
    player: PlayerView
    points: tuple[tuple[int, int], ...]  # milliseconds, with the deals laid end to end, and cards home so far


class Stakes(Struct, frozen=True):
    """A blackjack tournament's terms."""

    rounds: int  # at each table
    stack: int
    min_bet: int
    max_bet: int


class TournamentView(_Tagged, frozen=True):
    """An open event is `racing` for its whole window, and its `deal` stays 0: each entrant has their own.

    In blackjack, `deal` and `deals` count stages, of which the last is the final.
    """

    id: int
    host: PlayerView | None  # None for the hall's own events
    preset: Preset
    deals: int
    deal_ms: int
    phase: TournamentPhase
    deal: int  # from 1; 0 while waiting
    entrants: int
    standings: tuple[StandingView, ...]  # the leaders
    boards: tuple[WatchedBoard, ...]  # the director's choice; none for someone who is still playing the deal
    name: str = ""
    format: Format = "race"
    paused: bool = False  # no clock runs, and no board is sent
    can_join: bool = False
    going_on: int | None = None  # how many survive this deal of a knockout, or go on from each table
    duel: tuple[int, ...] = ()  # two players, with boards, who are all but level
    replay: Replay | None = None  # in a break, and at the end
    progress: tuple[Progress, ...] = ()  # the leaders', at the end
    blackjack: Stakes | None = None


class EntrantOwn(_Tagged, frozen=True):
    standing: StandingView
    game: GameView | None  # the deal in play, or the one just ended
    can_start: bool
    deal: int = 0  # how many this entrant has begun
    following: WatchedBoard | None = None  # after Follow, while they have no deal in play


class SpectatorOwn(_Tagged, frozen=True):
    following: WatchedBoard


# The lobby


class TableSummary(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    rules: BlackjackRules
    min_bet: int
    max_bet: int
    players: tuple[PlayerView, ...]  # each once, however many seats they have
    side_bets: tuple[SideBet, ...] = ()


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


class ComingEvent(Struct, frozen=True):
    """On the programme, and not yet open for entry."""

    name: str
    format: Format
    preset: Preset
    starts_in_ms: int
    weekday: int  # 0 is Monday; this and the time are the dealer's local ones
    time: str


class Announcement(Struct, frozen=True):
    """The hall's own next event, while it is open for entry."""

    tournament: int
    name: str
    format: Format
    starts_in_ms: int
    entered: bool


class Placing(Struct, frozen=True, omit_defaults=True):
    place: int
    player: PlayerView
    score: Score
    stack: int | None = None  # in blackjack, in place of `score`


class TournamentResult(Struct, frozen=True):
    id: int
    preset: Preset
    entrants: int
    podium: tuple[Placing, ...]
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


class Leaderboard(Struct, frozen=True):
    contest: Contest
    period: Period
    leaders: tuple[Leader, ...]


class LobbyView(_Tagged, frozen=True):
    tables: tuple[TableSummary, ...]
    tournaments: tuple[TournamentSummary, ...]  # not yet over
    results: tuple[TournamentResult, ...]  # newest first
    house_bots: bool
    leaderboards: tuple[Leaderboard, ...] = ()  # those that have anyone on them
    programme: tuple[ComingEvent, ...] = ()  # soonest first


class LobbyOwn(_Tagged, frozen=True):
    unfinished_solitaire: Preset | None
    tally: Tally


# Finished games


class GameSummary(Struct, frozen=True):
    id: int
    game: Literal["blackjack", "solitaire"]
    seconds_ago: int
    players: tuple[PlayerView, ...]
    nets: tuple[int, ...]  # of each player
    home: int | None
    in_tournament: bool


class Review(Struct, frozen=True):
    """Each is a line as `export` writes it."""

    record: str
    best_record: str | None  # the best game of the same solitaire deal, if that is another


# Admins


class KioskStatus(Struct, frozen=True):
    name: str
    role: Role
    online: bool
    player: str | None
    at: str
    paired: bool = False  # otherwise it is on the dealer's own machine


class PlayerStatus(Struct, frozen=True):
    player: PlayerView
    guest: bool
    chips: int
    kiosk: str


class StatusView(_Tagged, frozen=True):
    kiosks: tuple[KioskStatus, ...]
    players: tuple[PlayerStatus, ...]  # signed in
    tables: tuple[TableView, ...]
    tournaments: tuple[TournamentView, ...]
    hall: HallStatus = HallStatus()


View = LobbyView | TableView | SoloView | TournamentView | StatusView
Own = LobbyOwn | SeatOwn | BackerOwn | EntrantOwn | SpectatorOwn
