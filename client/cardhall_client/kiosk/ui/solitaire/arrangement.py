"""How a player's screen is shared between the board, its controls and a side panel."""

from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.solitaire.plan import ROOM_TO_PLAY, BoardPlan, board_plan_in
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS

_HEADER_HEIGHT = 212
_SIDE_WIDTH = 400
_SIDE_HEIGHT = 440
_WIDE_ENOUGH_FOR_SIDE = 1900
_TALL_ENOUGH_FOR_SIDE = 1700


class Arrangement(NamedTuple):
    plan: BoardPlan
    status: Rect
    rules: Rect
    buttons: Rect
    side: Rect | None  # the cards come first, so a squarer screen has none

    @property
    def words(self) -> Rect:
        """The status and the rules together, where there is nothing to touch."""
        return self.status._replace(height=self.rules.bottom - self.status.y)


def arrange(area: Rect, left_handed: bool, *, with_side: bool = True) -> Arrangement:
    """One hand turns the stock and the better one moves cards, so a left-hander's stock is on the right."""
    rest, side = area.inset(theme.MARGIN, 18), None
    if area.is_portrait:
        header, rest = rest.cut_top(_HEADER_HEIGHT, theme.MARGIN)
        if with_side and area.height >= _TALL_ENOUGH_FOR_SIDE:
            side, rest = rest.cut_bottom(_SIDE_HEIGHT, theme.MARGIN)
        plan = board_plan_in(rest, stock_aside=False, pile_room=ROOM_TO_PLAY, stock_right=left_handed)
    else:
        if with_side and area.width >= _WIDE_ENOUGH_FOR_SIDE:
            side, rest = (rest.cut_left if left_handed else rest.cut_right)(_SIDE_WIDTH, theme.MARGIN)
        plan = board_plan_in(rest, stock_aside=True, pile_room=ROOM_TO_PLAY, stock_right=left_handed)
        row = plan.bounds._replace(height=_HEADER_HEIGHT)
        foundations = plan.slots[FOUNDATIONS[-1]].right - plan.slots[FOUNDATIONS[0]].x
        header = (row.cut_left if left_handed else row.cut_right)(foundations, theme.MARGIN)[1]
    buttons, words = header.cut_bottom(theme.BUTTON_HEIGHT, 6)
    rules, status = words.cut_bottom(58)
    return Arrangement(plan, status, rules, buttons, side)
