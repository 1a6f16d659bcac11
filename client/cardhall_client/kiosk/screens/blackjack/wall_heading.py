"""A table's name and limits, for a wall, which has no top bar to give them. And the venue's logo."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import SIGN_BOTTOM, Plan
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Picture, Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.text import blackjack as wording
from cardhall_shared.protocol.views import TableView

_NARROWEST_CORNER = 160


def sign(title: str, view: TableView, area: Rect, plan: Plan) -> Scene:
    name, limits = Rect(area.x + 32, area.y + 4, plan.discards.x - area.x - 48, 118).cut_top(74)
    yield fitted(title, name, (theme.TITLE, theme.HEADING, theme.BODY_BOLD), theme.ACCENT, "left")
    text = wording.limits(view.min_bet, view.max_bet)
    yield fitted(text, limits, (theme.LARGE, theme.BODY_BOLD, theme.TINY), align="left")


def logo_at_a_table(logo: VenueLogo, area: Rect, plan: Plan) -> Picture:
    """In the corner across from the sign, or on free felt if the table is too narrow to have one."""
    if area.is_portrait:
        return logo.picture(Rect.around((plan.printing.centre.x, plan.printing.bottom + 44), 280, 88))
    left = plan.shoe.right + theme.GAP
    if (width := area.right - 32 - left) < _NARROWEST_CORNER:
        return logo.picture(plan.shoe._replace(y=plan.shoe.bottom + 48, height=88))
    return logo.picture(Rect(left, area.y + 14, width, SIGN_BOTTOM - 28), "right")
