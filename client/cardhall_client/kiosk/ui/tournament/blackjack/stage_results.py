"""Between stages and at the end: who goes on, and how the others finished."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.tournament.blackjack.rows import stack_list
from cardhall_client.kiosk.ui.tournament.clock import CLOCK_HEADING_HEIGHT, ClockReading, clock_heading
from cardhall_client.text import seating
from cardhall_client.text.formats import blackjack as wording, format_of
from cardhall_shared.protocol.views import StandingView, TournamentView


def between_stages(area: Rect, view: TournamentView, mine: StandingView | None, clock: ClockReading) -> Scene:
    top, rest = area.cut_top(CLOCK_HEADING_HEIGHT, theme.GAP)
    yield from clock_heading(top, *wording.break_heading(view), clock)
    mine = mine if mine and mine.state == "waiting" else None
    yield from stack_list(
        rest, view, seating.through(view), seating.count_through(view), mine, wording.origin
    )


def below_podium(rect: Rect, view: TournamentView, mine: StandingView | None, after: int) -> Scene:
    """Without the first `after`, who are on the podium."""
    if mine and any(each.player == mine.player for each in view.standings[:after]):
        mine = None
    note = format_of(view).closing_note
    return stack_list(rect, view, view.standings[after:], view.entrants - after, mine, note)
