"""A table's name and limits, for a wall, which has no top bar to give them."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.text import blackjack as wording
from cardhall_shared.protocol.views import TableView


def sign(title: str, view: TableView, area: Rect, plan: Plan) -> Scene:
    name, limits = Rect(area.x + 32, area.y + 4, plan.discards.x - area.x - 48, 118).cut_top(74)
    yield fitted(title, name, (theme.TITLE, theme.HEADING, theme.BODY_BOLD), theme.ACCENT, "left")
    text = wording.limits(view.min_bet, view.max_bet)
    yield fitted(text, limits, (theme.LARGE, theme.BODY_BOLD, theme.TINY), align="left")
