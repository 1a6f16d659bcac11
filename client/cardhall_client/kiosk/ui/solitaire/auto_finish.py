"""The dealer plays a won game's last cards all at once. Here they go home one after another."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS

CARD_GAP_S = 0.07


class Homecoming:
    def __init__(self, before: Stacks, after: Stacks, began_s: float) -> None:
        self._before, self._after, self._began_s = before, after, began_s
        self._pieces = {piece.number: piece for place in FOUNDATIONS for piece in after[place]}
        home = {piece.number for place in FOUNDATIONS for piece in before[place]}
        lowest_first = (
            piece for rank in zip(*(after[place] for place in FOUNDATIONS), strict=True) for piece in rank
        )
        self._queue = [piece.number for piece in lowest_first if piece.number not in home]
        self.ends_s = began_s + len(self._queue) * CARD_GAP_S + theme.FLY_S

    def stacks_at(self, now_s: float) -> Stacks:
        waiting = set(self._queue[1 + int((now_s - self._began_s) / CARD_GAP_S) :])
        return {
            place: tuple(piece for piece in self._after[place] if piece.number not in waiting)
            if place in FOUNDATIONS
            else tuple(self._pieces[piece.number] for piece in stack if piece.number in waiting)
            for place, stack in self._before.items()
        }
