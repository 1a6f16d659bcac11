"""What a player has asked for, waiting its turn to be put to the dealer.

One request is in flight at a time, but fingers do not wait. So an intent names a card rather than a
position, and becomes a move only when its turn comes, against the newest view.
"""

from collections import deque
from dataclasses import dataclass, replace

from cardhall_client.kiosk.ui.solitaire.stacks import Stacks, gripped, shifted, stacks_of
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, WASTE, Grip, Zone, foundation_of
from cardhall_shared.cards import suit
from cardhall_shared.protocol.actions import MoveCards, Undo
from cardhall_shared.protocol.views import GameView
from cardhall_shared.solitaire.moves import Draw, Move, PileHome, PileToPile, TakeBack, WasteHome, WasteToPile


@dataclass(frozen=True)
class TurnStock:
    pass


@dataclass(frozen=True)
class StepBack:
    pass


@dataclass(frozen=True)
class Shift:
    grip: Grip
    to: Zone | None = None  # None asks for the best zone


Intent = TurnStock | StepBack | Shift


class NowhereToGo(Exception):
    """A card was sent to its best zone, and the dealer lists no move for it."""


class Intents:
    def __init__(self) -> None:
        self._waiting: deque[Intent] = deque()
        self._asked: Intent | None = None
        self._asked_at = (0, 0)

    def add(self, intent: Intent) -> None:
        self._waiting.append(intent)

    def saw(self, game: GameView) -> None:
        """A view of a later step answers the request in flight; other views are only news of rivals."""
        if game.id != self._asked_at[0]:
            self._waiting.clear()
        if (game.id, game.step) != self._asked_at:
            self._asked, self._asked_at = None, (game.id, game.step)

    def refused(self, request: MoveCards | Undo) -> None:
        if (request.game, request.step) == self._asked_at:
            self._asked = None

    def next_request(self, game: GameView) -> MoveCards | Undo | None:
        while self._asked is None and self._waiting and not game.won:
            intent = self._waiting.popleft()
            if isinstance(intent, Shift) and intent.to is None:
                intent = replace(intent, to=best_zone(game, intent.grip))
            if request := _request(game, intent):
                self._asked = intent
                return request
        return None

    def foreseen(self, stacks: Stacks, *, only_asked: bool = False) -> Stacks:
        """The stacks with each card where its player put it, until the dealer says otherwise."""
        for intent in (self._asked,) if only_asked else (self._asked, *self._waiting):
            if isinstance(intent, Shift) and intent.to:
                stacks = shifted(stacks, intent.grip, intent.to)
        return stacks


def open_zones(game: GameView, grip: Grip) -> list[Zone]:
    """Where the dealer says that the gripped cards may go: home first, then the piles from its right."""
    after = grip.zone.number + 1 if grip.zone in PILES else 0
    zones = (foundation_of(grip.card), *PILES[after:], *PILES[:after])
    count = len(gripped(stacks_of(game.board), grip))
    return [to for to in zones if str(_move(grip, count, to)) in game.moves]


def best_zone(game: GameView, grip: Grip) -> Zone | None:
    return next(iter(open_zones(game, grip)), None)


def _request(game: GameView, intent: Intent) -> MoveCards | Undo | None:
    match intent:
        case StepBack():
            return Undo(game.id, game.step) if game.can_undo else None
        case TurnStock():
            return MoveCards(game.id, game.step, str(Draw()))
        case Shift(grip, to):
            count = len(gripped(stacks_of(game.board), grip))
            if count and to is None:
                to = _zone_to_ask_about(game, grip, count)
            move = _move(grip, count, to) if to else None
            return MoveCards(game.id, game.step, str(move)) if move else None


def _zone_to_ask_about(game: GameView, grip: Grip, count: int) -> Zone:
    """For part of a run, any other pile will do: the dealer's refusal then explains the house rule."""
    if game.rules.partial_runs or count == 1 or count == len(game.board.piles[grip.zone.number].face_up):
        raise NowhereToGo
    return PILES[grip.zone.number - 1]


def _move(grip: Grip, count: int, to: Zone) -> Move | None:
    """None if no move could be written for it, as for a whole run dropped on a foundation."""
    source = grip.zone
    if not count or to == source:
        return None
    if to in FOUNDATIONS:
        if count > 1 or source in FOUNDATIONS:
            return None
        return WasteHome() if source == WASTE else PileHome(source.number)
    if source in FOUNDATIONS:
        return TakeBack(suit(grip.card), to.number)
    return WasteToPile(to.number) if source == WASTE else PileToPile(source.number, to.number, count)
