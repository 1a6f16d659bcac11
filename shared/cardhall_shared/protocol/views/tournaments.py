"""A tournament, of either game."""

from typing import Literal

from msgspec import Struct

from cardhall_shared.cards import Card
from cardhall_shared.protocol.views.blackjack import TableView
from cardhall_shared.protocol.views.common import PlayerView, Tagged
from cardhall_shared.protocol.views.solitaire import BoardView, GameView
from cardhall_shared.solitaire.rules import Preset, Rules as SolitaireRules
from cardhall_shared.tournament.standings import Format, Score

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
    cup: bool = False  # these two only at the end
    absent: bool = False  # they never played, and are placed below all who did
    on_phone: bool = False  # they entered or played on one
    uncovered: int = 0  # of the cards that were dealt face down, in the same deal as `home`


class WatchedBoard(Struct, frozen=True):
    player: PlayerView
    board: BoardView


class Replay(Struct, frozen=True):
    """A game of a deal that has closed, with every card."""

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


class TournamentView(Tagged, frozen=True):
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
    replay: Replay | None = None  # in a break the best game, and at the end the winner's
    progress: tuple[Progress, ...] = ()  # the leaders', at the end
    blackjack: Stakes | None = None
    kiosks_only: bool = False
    turns: bool = False  # then, in solitaire, the last of the `deals` is the final
    # With the boards: each score's `home`, and `uncovered`, of all who are in this round, best first.
    field: tuple[tuple[int, int], ...] = ()
    tables: tuple[TableView, ...] = ()  # two of blackjack's heats, which take turns


class EntrantOwn(Tagged, frozen=True):
    standing: StandingView
    game: GameView | None  # the deal in play, or the one just ended
    can_start: bool
    deal: int = 0  # how many this entrant has begun
    following: WatchedBoard | None = None  # after Follow, while they have no deal in play
    can_rematch: bool = False


class SpectatorOwn(Tagged, frozen=True):
    following: WatchedBoard
