"""The two notices on a tournament's table: the round and its goal, and how the stacks stand."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import PRINT, Plan
from cardhall_client.kiosk.screens.blackjack.viewer import Viewer
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.text.tournament_table import goal, round_text
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import SeatView, TableView, TournamentTable


def notices(view: TableView, contest: TournamentTable, viewer: Viewer, plan: Plan) -> Scene:
    yield from _notice(plan.notices[0], round_text(contest.round, contest.rounds), goal(contest))
    worths = {seat.place: _worth(view, seat) for seat in view.seats}
    best = max(worths.values(), default=0)
    if not viewer.own or viewer.own.place not in worths:
        yield from _notice(plan.notices[1], chips_text(best), _("Biggest stack"))
        return
    mine = worths.pop(viewer.own.place)
    lead = mine - max(worths.values(), default=0)
    text = (
        _("{chips} ahead") if lead > 0 else _("{chips} behind the leader") if lead else _("Level at the top")
    )
    stack = _("You have {chips}").format(chips=chips_text(mine))
    yield from _notice(plan.notices[1], stack, text.format(chips=chips_text(abs(lead))))


def _worth(view: TableView, seat: SeatView) -> int:
    """A stack with what it has on the felt, so that betting does not look like falling behind."""
    live = [spot for spot in view.spots if spot.place == seat.place and spot.net is None]
    on_felt = sum(spot.insurance + sum(hand.stake for hand in spot.hands) for spot in live)
    return seat.chips + seat.bet + on_felt


@remembered
def _notice(rect: Rect, headline: str, text: str) -> Scene:
    yield Panel(rect, theme.faded(theme.BLACK, 70), theme.faded(PRINT, 170), radius=12, edge_width=2)
    upper, lower = rect.inset(10, 8).cut_top(54)
    types = theme.HEADING, theme.SUBHEADING, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
    yield fitted(headline, upper, types, PRINT)
    yield Label(text, lower, theme.SMALL, theme.TEXT)
