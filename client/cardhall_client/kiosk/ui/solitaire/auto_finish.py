"""The dealer plays a won game's last cards all at once. Here they go home one after another."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.solitaire.stacks import Stacks
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS

CARD_GAP_S = 0.07


class AutoFinish:
    def __init__(self, before: Stacks, after: Stacks, began_s: float) -> None:
        self._before, self._after, self._began_s = before, after, began_s
        self._pieces = {piece.number: piece for zone in FOUNDATIONS for piece in after[zone]}
        home = {piece.number for zone in FOUNDATIONS for piece in before[zone]}
        lowest_first = (
            piece for rank in zip(*(after[zone] for zone in FOUNDATIONS), strict=True) for piece in rank
        )
        self._queue = [piece.number for piece in lowest_first if piece.number not in home]
        self.ends_s = began_s + len(self._queue) * CARD_GAP_S + theme.FLY_S

    def stacks_at(self, now_s: float) -> Stacks:
        waiting = set(self._queue[1 + int((now_s - self._began_s) / CARD_GAP_S) :])
        return {
            zone: tuple(piece for piece in self._after[zone] if piece.number not in waiting)
            if zone in FOUNDATIONS
            else tuple(self._pieces[piece.number] for piece in stack if piece.number in waiting)
            for zone, stack in self._before.items()
        }
