"""A board as 52 numbered pieces, each followed from one view to the next so that it can fly.

A view only counts its face-down cards, and withholds some faces from spectators. So which piece went where
is inferred. A wrong guess costs an odd flight and no more: what shows always comes from the newest view.
"""

from collections.abc import Mapping
from itertools import count
from typing import Literal, NamedTuple

from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS, PILES, STOCK, WASTE, Grip, Zone
from cardhall_shared.cards import SUITS, Card, card_of, is_card
from cardhall_shared.protocol.boards import WASTE_SHOWN
from cardhall_shared.protocol.views import BoardView

Face = Card | Literal["back", "blank"]


class Piece(NamedTuple):
    number: int
    face: Face


Stacks = Mapping[Zone, tuple[Piece, ...]]  # each from its bottom piece up


def stacks_of(board: BoardView) -> Stacks:
    numbers = count()
    return {zone: tuple(Piece(next(numbers), f) for f in faces) for zone, faces in _faces(board).items()}


def followed(before: Stacks, board: BoardView) -> Stacks:
    """The board's stacks, made of the same pieces as `before`."""
    # A move leaves all but two stacks as they were.
    changed = {zone: now for zone, now in _faces(board).items() if now != [p.face for p in before[zone]]}
    faces = {(zone, depth): f for zone, stack in changed.items() for depth, f in enumerate(stack)}
    loose = {(zone, depth): p for zone in changed for depth, p in enumerate(before[zone])}
    was_at = {piece.face: position for position, piece in loose.items() if is_card(piece.face)}
    found = {position: loose.pop(was_at[face]) for position, face in faces.items() if face in was_at}
    found |= {
        position: loose.pop(position) for position in faces if position not in found and position in loose
    }
    # Cards leave the stock and the waste top first, and a pile as a run.
    moved = sorted(
        loose, key=lambda position: (position[0], position[1] if position[0] in PILES else -position[1])
    )
    found |= dict(
        zip([position for position in faces if position not in found], map(loose.pop, moved), strict=True)
    )

    after: dict[Zone, tuple[Piece, ...]] = {**before, **dict.fromkeys(changed, ())}
    for (zone, depth), face in faces.items():
        piece = found[zone, depth]
        # A waste card keeps its face as it is covered, or it would go blank before the others land.
        covered = zone == WASTE and depth < board.waste_size - WASTE_SHOWN and piece.face != "back"
        after[zone] += (piece if covered else Piece(piece.number, face),)
    return after


def gripped(stacks: Stacks, grip: Grip) -> tuple[Piece, ...]:
    """The pieces that the grip lifts. None at all if its card has gone, or is buried."""
    stack = stacks[grip.zone]
    for depth, piece in enumerate(stack):
        if piece.face == grip.card and (grip.zone in PILES or depth == len(stack) - 1):
            return stack[depth:]
    return ()


def shifted(stacks: Stacks, grip: Grip, to: Zone) -> Stacks:
    """The stacks with the gripped pieces set down elsewhere, whether or not the rules allow it."""
    pieces = gripped(stacks, grip)
    if not pieces or to == grip.zone:
        return stacks
    return {**stacks, grip.zone: stacks[grip.zone][: -len(pieces)], to: stacks[to] + pieces}


def _faces(board: BoardView) -> dict[Zone, list[Face]]:
    back: list[Face] = ["back"]
    covered = (None,) * (board.waste_size - len(board.waste))
    faces = {STOCK: back * board.stock, WASTE: _face_up(covered + board.waste)}
    for zone, suit, height in zip(FOUNDATIONS, SUITS, board.foundations, strict=True):
        faces[zone] = [card_of(rank, suit) for rank in range(1, height + 1)]
    for zone, pile in zip(PILES, board.piles, strict=True):
        faces[zone] = back * pile.face_down + _face_up(pile.face_up)
    return faces


def _face_up(cards: tuple[Card | None, ...]) -> list[Face]:
    return ["blank" if card is None else card for card in cards]
