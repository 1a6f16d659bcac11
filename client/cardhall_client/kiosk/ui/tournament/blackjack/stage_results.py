"""Between stages and at the end: who goes on, and how the others finished."""

from functools import partial

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.tournament.blackjack.rows import Follow, stack_list
from cardhall_client.text import seating
from cardhall_client.text.formats import blackjack as wording, format_of
from cardhall_shared.protocol.views import StandingView, TournamentView


def stacks(rect: Rect, view: TournamentView, mine: StandingView | None, follow: Follow | None) -> Scene:
    """While no cards are out: those who are through, or in a stage the biggest stacks."""
    if view.phase == "break":
        mine = mine if mine and mine.state == "waiting" else None
        return stack_list(
            rect, view, seating.through(view), seating.count_through(view), mine, wording.origin
        )
    mine = mine if mine and mine.table is not None else None
    return stack_list(
        rect, view, view.standings, seating.size(view), mine, partial(wording.whereabouts, view), follow
    )


def below_podium(rect: Rect, view: TournamentView, mine: StandingView | None, after: int) -> Scene:
    """Without the first `after`, who are on the podium."""
    if mine and any(each.player == mine.player for each in view.standings[:after]):
        mine = None
    note = format_of(view).closing_note
    return stack_list(rect, view, view.standings[after:], view.entrants - after, mine, note)
