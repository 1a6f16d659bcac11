"""Chooses, from the boards that the dealer sends, the one or two that get the screen."""

import math
from typing import Literal, NamedTuple

from cardhall_client.text.broadcast.featured import SHORTEST_SHOWING_S
from cardhall_client.text.formats import format_of
from cardhall_client.text.tournaments import is_final
from cardhall_shared.protocol.views import TournamentView
from cardhall_shared.tournament.standings import FINALISTS


class BoardChoice(NamedTuple):
    kind: Literal["leader", "chaser", "duel", "head_to_head", "followed"]
    players: tuple[int, ...]


class BoardChooser:
    def __init__(self) -> None:
        self.choice: BoardChoice | None = None
        self._cut_at_s = -math.inf

    def show(self, view: TournamentView, now_s: float) -> None:
        """When the leader and a duel both deserve the screen, they take turns."""
        worthy, choice = _worthy_choices(view), self.choice
        sent = {watched.player.id for watched in view.boards}
        is_fresh = now_s - self._cut_at_s < SHORTEST_SHOWING_S and not is_head_to_head(view)
        if choice and is_fresh and sent.issuperset(choice.players):
            # The board stays, but its heading must not claim a lead that has been lost.
            self.choice = _alone(view, *choice.players) if len(choice.players) == 1 else choice
            return
        self.choice = next((each for each in worthy if each != choice), worthy[0] if worthy else None)
        if self.choice != choice:
            self._cut_at_s = now_s


def is_head_to_head(view: TournamentView) -> bool:
    """Two boards then tell the whole story, with no need of standings."""
    all_there_are = not format_of(view).self_paced and view.entrants == FINALISTS
    return len(view.boards) == FINALISTS and (is_final(view) or all_there_are)


def _alone(view: TournamentView, player: int) -> BoardChoice:
    leads = any(each.player.id == player and each.place == 1 for each in view.standings)
    return BoardChoice("leader" if leads else "chaser", (player,))


def _worthy_choices(view: TournamentView) -> list[BoardChoice]:
    """A pair is in order of id, so that two who trade the lead do not trade sides."""
    sent = [watched.player.id for watched in view.boards]
    if not sent:
        return []
    if is_head_to_head(view):
        return [BoardChoice("head_to_head", tuple(sorted(sent)))]
    stopped = {each.player.id for each in view.standings if each.state != "playing"}
    best = next((player for player in sent if player not in stopped), sent[0])
    alone = _alone(view, best)
    if not view.duel or not set(sent).issuperset(view.duel):
        return [alone]
    duel = BoardChoice("duel", tuple(sorted(view.duel)))
    return [duel] if best in view.duel else [alone, duel]
