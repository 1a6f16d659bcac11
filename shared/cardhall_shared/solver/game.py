"""Solitaire as the search plays it: positions made of masks, and only the steps worth trying.

A position does not say which pile a card is in, so positions that differ in the order of their piles are one.
Without partial runs it does say which of two twins a card lies on. With them even that is left out, because
whenever one twin is bare, all that lies on the other can move across.
"""

from itertools import pairwise

from cardhall_shared.solitaire.board import Board
from cardhall_shared.solver.masks import (
    BIT,
    KINGS,
    NEXT_IN_SUIT,
    RANK_STEP,
    TWIN,
    Mask,
    due_cards,
    foundation_tops,
    mask_of,
    safe_cards,
    with_twins,
)
from cardhall_shared.solver.talon import Talon, take, talon_of, within_reach

# A step takes a card, with all that lies on it, to another card or to one of these.
HOME = 0
SPACE = 1 << 52
_ANYWHERE = -1

# The latest step's card and target, after the steps before it.
Trail = tuple["Trail", Mask, Mask] | None

# A plain tuple, since building a named one takes several times as long.
Position = tuple[
    Mask,  # face_up: every face-up card in the piles
    Mask,  # leads: the first face-up card of each pile, but for a king with nothing under it
    Mask,  # crossed: the cards that lie on the twin of the card four bits up
    Mask,  # due: the card that each foundation needs next
    Mask,  # reach: the talon's cards that drawing can bring to the top
    int,  # promise: how much the steps so far have gained, which only orders the search
    Trail,
    Mask,  # tops: the face-up cards with nothing on them
    int,  # spaces: how many piles are empty
    Talon,
]

# What a step adds to a position's promise.
_TURN_UP = 10
_PER_CARD_BELOW = 2
_FROM_TALON = 7  # and a point for every two ranks, as high cards are the hardest to be rid of
_GO_HOME = 4


class Game:
    def __init__(self, board: Board) -> None:
        self._draw = board.rules.draw
        self._partial_runs = board.rules.partial_runs
        self._take_back = board.rules.take_back
        self._beneath: dict[Mask, Mask] = {}
        self._gain: dict[Mask, int] = {}
        self._bottoms = 0
        for pile in board.piles:
            column = [BIT[card] for card in pile.face_down + pile.face_up[:1]]
            for depth, (lower, upper) in enumerate(pairwise([0, *column])):
                self._beneath[upper] = lower
                self._gain[upper] = _TURN_UP + _PER_CARD_BELOW * depth if depth else 0
            self._bottoms |= sum(column[:1])
        self._settled_kings = self._bottoms & KINGS
        self.start = self._position_of(board)

    def _position_of(self, board: Board) -> Position:
        runs = [[BIT[card] for card in pile.face_up] for pile in board.piles if pile.face_up]
        crossed = sum(upper for run in runs for lower, upper in pairwise(run) if upper << RANK_STEP != lower)
        talon = talon_of(board.waste + board.stock)
        return (
            mask_of(card for pile in board.piles for card in pile.face_up),
            sum(run[0] for run in runs) & ~self._settled_kings,
            0 if self._partial_runs else crossed,
            due_cards(board.foundations),
            within_reach(talon, len(board.waste), self._draw),
            0,
            None,
            sum(run[-1] for run in runs),
            len(board.piles) - len(runs),
            talon,
        )

    def successors(self, position: Position) -> list[Position]:
        """If the position can be won, so can one of these."""
        face_up, _, _, due, reach, _, _, tops, _, _ = position
        bare = with_twins(tops) & face_up if self._partial_runs else tops
        # Drawing three, even an ace may have to wait: taking it changes what later passes show.
        if safe := safe_cards(due, self._take_back) & (bare | reach if self._draw == 1 else bare):
            return [self._step(position, safe & -safe, HOME)]
        found = []
        homeward = due & (bare | reach)
        while homeward:
            card = homeward & -homeward
            homeward ^= card
            found.append(self._step(position, card, HOME))
        self._add_builds(position, _ANYWHERE, found)
        return found

    def _add_builds(self, position: Position, onto: Mask, found: list[Position]) -> None:
        """Every step that lays a card on one of the targets in `onto`."""
        _, leads, _, due, reach, _, _, tops, spaces, _ = position
        targets = tops & onto
        movable = leads | reach
        if self._take_back:
            movable |= foundation_tops(due)
        if not self._partial_runs:
            # A king that is not a lead already has a pile to itself.
            movable |= tops & ~KINGS
        cards = movable & (with_twins(targets) >> RANK_STEP | (KINGS if spaces and onto & SPACE else 0))
        while cards:
            card = cards & -cards
            cards ^= card
            choices = SPACE if card & KINGS else targets & (card | TWIN[card]) << RANK_STEP
            while choices:
                target = choices & -choices
                choices = 0 if self._partial_runs else choices ^ target
                if card & leads & self._bottoms:
                    # A run can do from the bottom of its own pile all that it can do elsewhere,
                    # so it need not leave until a king is ready for the space.
                    if not spaces:
                        self._add_builds(self._step(position, card, target), SPACE, found)
                elif card & reach and self._draw == 1:
                    # Drawing one, every card of the talon is always to hand, so it can wait until needed.
                    self._add_uses(self._step(position, card, target), card, found)
                else:
                    found.append(self._step(position, card, target))

    def _add_uses(self, position: Position, card: Mask, found: list[Position]) -> None:
        """Every step that needs this card, which has just been laid."""
        face_up, _, _, due, _, _, _, tops, _, _ = position
        if self._partial_runs:
            # A bare twin would serve as well, and a covered one can now shed its load and go home.
            if TWIN[card] & tops:
                return
            if TWIN[card] & face_up & due:
                found.append(self._step(position, TWIN[card], HOME))
        self._add_builds(position, card, found)

    def _step(self, position: Position, card: Mask, target: Mask) -> Position:
        face_up, leads, crossed, due, reach, promise, trail, tops, spaces, talon = position
        # Lift it: from the foot of a run, from within one, or from the talon or a foundation.
        if card & leads:
            leads ^= card
            promise += self._gain[card]
            if turned := self._beneath[card]:
                face_up |= turned
                tops |= turned
                leads |= turned & ~self._settled_kings
            else:
                spaces += 1
        elif card & face_up:
            above = card << RANK_STEP
            if card & KINGS:
                spaces += 1
            elif self._partial_runs:
                tops |= above if above & face_up & ~tops else TWIN[above]
            elif card & crossed:
                tops |= TWIN[above]
                crossed ^= card
            else:
                tops |= above
        else:
            face_up |= card
            tops |= card
            if card & reach:
                talon, reach = take(talon, card, self._draw)
                promise += _FROM_TALON + card.bit_length() // (2 * RANK_STEP)
            else:
                due = due ^ NEXT_IN_SUIT[card] | card
                promise -= _GO_HOME

        # Put it down.
        if target == HOME:
            face_up ^= card
            tops ^= card if card & tops else TWIN[card]
            due = due ^ card | NEXT_IN_SUIT[card]
            promise += _GO_HOME
        elif target == SPACE:
            spaces -= 1
        else:
            tops ^= target
            if target != card << RANK_STEP and not self._partial_runs:
                crossed |= card
        return face_up, leads, crossed, due, reach, promise, (trail, card, target), tops, spaces, talon
