"""The arithmetic of taking turns: how large a heat is, how many go on, and how long it all takes."""

from math import ceil

from cardhall_shared.blackjack.rules import SEATS

SMALLEST_HEAT = 2

_COMING_S = 30  # for someone to hear their name and reach the kiosk
_DEALER_S = 8  # in each round of blackjack
_SEAT_S = 8


def heat_size(waiting: int, screens: int) -> int:
    """Of the next heat, so that the last is not left small."""
    return ceil(waiting / ceil(waiting / screens)) if waiting else 0


def going_on(heat: int, heats: int, screens: int) -> int:
    """From one of so many heats: half, or fewer if the final can then be next."""
    return max(1, min(heat // 2, screens // heats if heats <= screens else heat))


def solitaire_turn_s(deals: int, deal_s: float, break_s: float) -> float:
    return _COMING_S + deals * (deal_s + break_s) + break_s


def heat_s(players: int, rounds: int, break_s: float) -> float:
    return _COMING_S + rounds * (_DEALER_S + _SEAT_S * players) + break_s


def solitaire_s(people: int, kiosks: int, deals: int, deal_s: float, break_s: float) -> float:
    """If every deal takes all of its time."""
    turns_s = ceil(people / max(kiosks, 1)) * solitaire_turn_s(deals, deal_s, break_s)
    return turns_s + solitaire_turn_s(1, deal_s, break_s)


def blackjack_s(people: int, kiosks: int, most: int | None, rounds: int, break_s: float) -> float:
    size = max(SMALLEST_HEAT, min(kiosks, most or SEATS, SEATS))
    if people <= size:
        return heat_s(people, rounds, break_s)
    heats, each = ceil(people / size), heat_size(people, size)
    played = heats - (size == SMALLEST_HEAT and people % size)  # the odd one out has a bye
    waves = ceil(played / max(1, kiosks // each))
    left = heats * going_on(each, heats, size)
    return waves * heat_s(each, rounds, break_s) + blackjack_s(left, kiosks, most, rounds, break_s)
