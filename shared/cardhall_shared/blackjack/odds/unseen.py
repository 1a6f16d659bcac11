"""The cards that may yet be dealt, counted by their points. Suits make no difference to a hand."""

from collections.abc import Iterator

from cardhall_shared.cards import Card, card_of

# How many aces, twos and so on, up to the ten-value cards.
Unseen = tuple[int, ...]

ACE, TEN = 1, 10
ALL_POINTS = range(ACE, TEN + 1)
_SPADES = {points: card_of(points, "S") for points in ALL_POINTS}


def full_shoe(decks: int) -> Unseen:
    return tuple([decks * (16 if points == TEN else 4) for points in ALL_POINTS])


def without(unseen: Unseen, *taken: int) -> Unseen:
    left = list(unseen)
    for points in taken:
        left[points - 1] -= 1
    return tuple(left)


def chance_of(unseen: Unseen, points: int) -> float:
    return unseen[points - 1] / sum(unseen)


def draws(unseen: Unseen) -> Iterator[tuple[int, float, Unseen]]:
    """Each card that could come next: its points, its chance, and what it would leave."""
    size = sum(unseen)
    for points, copies in enumerate(unseen, ACE):
        if copies > 0:
            yield points, copies / size, (*unseen[: points - 1], copies - 1, *unseen[points:])


def cards_worth(*points: int) -> tuple[Card, ...]:
    """Cards to stand for these points, where the engine or the chart is asked about them."""
    return tuple([_SPADES[each] for each in points])
