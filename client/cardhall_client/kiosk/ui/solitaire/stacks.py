"""A board as 52 pieces of pasteboard, each followed from one view to the next so that it can fly.

A view only counts its face-down cards, and withholds some faces from spectators. So which piece went where
is inferred. A wrong guess costs an odd flight and no more: what shows always comes from the newest view.
"""

from collections.abc import Mapping
from itertools import count
from typing import Literal, NamedTuple

from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, Grip, Place
from cardhall_shared.cards import SUITS, Card, card_of, is_card
from cardhall_shared.protocol.boards import WASTE_SHOWN
from cardhall_shared.protocol.views import BoardView

Face = Card | Literal["back", "blank"]


class Piece(NamedTuple):
    number: int
    face: Face


Stacks = Mapping[Place, tuple[Piece, ...]]  # each from its bottom piece up


def stacks_of(board: BoardView) -> Stacks:
    numbers = count()
    return {place: tuple(Piece(next(numbers), f) for f in faces) for place, faces in _faces(board).items()}


def followed(before: Stacks, board: BoardView) -> Stacks:
    """The board's stacks, made of the same pieces as `before`."""
    # A move leaves all but two stacks as they were.
    changed = {place: now for place, now in _faces(board).items() if now != [p.face for p in before[place]]}
    faces = {(place, depth): f for place, stack in changed.items() for depth, f in enumerate(stack)}
    loose = {(place, depth): p for place in changed for depth, p in enumerate(before[place])}
    was_at = {piece.face: spot for spot, piece in loose.items() if is_card(piece.face)}
    found = {spot: loose.pop(was_at[face]) for spot, face in faces.items() if face in was_at}
    found |= {spot: loose.pop(spot) for spot in faces if spot not in found and spot in loose}
    # Cards leave the stock and the waste top first, and a pile as a run.
    moved = sorted(loose, key=lambda spot: (spot[0], spot[1] if spot[0] in PILES else -spot[1]))
    found |= dict(zip([spot for spot in faces if spot not in found], map(loose.pop, moved), strict=True))

    after: dict[Place, tuple[Piece, ...]] = {**before, **dict.fromkeys(changed, ())}
    for (place, depth), face in faces.items():
        piece = found[place, depth]
        # A waste card keeps its face as it is covered, or it would go blank before the others land.
        covered = place == WASTE and depth < board.waste_size - WASTE_SHOWN and piece.face != "back"
        after[place] += (piece if covered else Piece(piece.number, face),)
    return after


def gripped(stacks: Stacks, grip: Grip) -> tuple[Piece, ...]:
    """The pieces that the grip lifts. None at all if its card has gone, or is buried."""
    stack = stacks[grip.place]
    for depth, piece in enumerate(stack):
        if piece.face == grip.card and (grip.place in PILES or depth == len(stack) - 1):
            return stack[depth:]
    return ()


def shifted(stacks: Stacks, grip: Grip, to: Place) -> Stacks:
    """The stacks with the gripped pieces set down elsewhere, whether or not the rules allow it."""
    pieces = gripped(stacks, grip)
    if not pieces or to == grip.place:
        return stacks
    return {**stacks, grip.place: stacks[grip.place][: -len(pieces)], to: stacks[to] + pieces}


def _faces(board: BoardView) -> dict[Place, list[Face]]:
    back: list[Face] = ["back"]
    covered = (None,) * (board.waste_size - len(board.waste))
    faces = {STOCK: back * board.stock, WASTE: _face_up(covered + board.waste)}
    for place, suit, height in zip(FOUNDATIONS, SUITS, board.foundations, strict=True):
        faces[place] = [card_of(rank, suit) for rank in range(1, height + 1)]
    for place, pile in zip(PILES, board.piles, strict=True):
        faces[place] = back * pile.face_down + _face_up(pile.face_up)
    return faces


def _face_up(cards: tuple[Card | None, ...]) -> list[Face]:
    return ["blank" if card is None else card for card in cards]
