"""A solitaire board."""

from msgspec import Struct

from cardhall_shared.cards import Card
from cardhall_shared.protocol.views.common import Tagged
from cardhall_shared.solitaire.rules import Grade, Preset, Rules as SolitaireRules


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


class Best(Struct, frozen=True):
    """The least time or moves of any win without help, and whose it was."""

    value: int
    name: str = ""  # empty if it is the player's own, or too many share it


class Win(Struct, frozen=True):
    """What there was to beat, as it stood just before this win."""

    your_ms: Best | None = None
    your_moves: Best | None = None
    hall_ms: Best | None = None
    hall_moves: Best | None = None
    badges: tuple[str, ...] = ()  # that it earned
    streak: int = 0  # for the deal of the day


class Effort(Struct, frozen=True):
    time_ms: int  # as it is sent
    running: bool
    moves: int
    unaided: bool  # a first attempt with no undo or hint, so it may be a best
    ranked: bool  # and may go on the leaderboards


class SoloView(Tagged, frozen=True):
    game: GameView
    effort: Effort | None = None
    win: Win | None = None
    daily: bool = False
    has_won_before: bool = False
