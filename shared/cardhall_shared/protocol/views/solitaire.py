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


class SoloView(Tagged, frozen=True):
    game: GameView
