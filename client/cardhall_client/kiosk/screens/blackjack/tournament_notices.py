"""The two notices on a tournament's table: the round and its goal, and how the stacks stand."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import PRINT, Plan
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.tournament_table import goal, round_text, standing
from cardhall_shared.protocol.views import TableView, TournamentTable


def notices(view: TableView, contest: TournamentTable, viewer: Viewer, plan: Plan) -> Scene:
    yield from _notice(plan.notices[0], round_text(contest.round, contest.rounds), goal(contest))
    yield from _notice(plan.notices[1], *standing(view, viewer))


@remembered
def _notice(rect: Rect, headline: str, text: str) -> Scene:
    yield Panel(rect, theme.faded(theme.BLACK, 70), theme.faded(PRINT, 170), radius=12, edge_width=2)
    upper, lower = rect.inset(10, 8).cut_top(54)
    types = theme.HEADING, theme.SUBHEADING, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY
    yield fitted(headline, upper, types, PRINT)
    yield Label(text, lower, theme.SMALL, theme.TEXT)
