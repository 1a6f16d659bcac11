"""How a blackjack tournament works: in three steps, and as the guide of the table that is to come."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.text.formats import blackjack as wording
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.views import ShoeView, Stakes, TableView, TournamentTable, TournamentView
from cardhall_shared.tournament import stacks

STEPS_HEIGHT = 240


def steps(rect: Rect) -> Scene:
    for number, (text, row) in enumerate(zip(wording.how_it_works(), rect.rows(3), strict=True), start=1):
        badge, words = row.cut_left(44, theme.GAP)
        yield from pill(str(number), badge.centre, theme.BODY_BOLD, theme.INK, theme.ACCENT, None)
        yield Label(text, words, theme.BODY, align="left")


def table_to_come(view: TournamentView, stakes: Stakes) -> TableView:
    """Empty, but with the terms that its guide explains."""
    is_final = view.deals == 1
    about = TournamentTable(
        tournament=view.id,
        name=view.name,
        final=is_final,
        number=1,
        round=1,
        rounds=stakes.rounds,
        first=0,
        betting=None,
        going_on=1 if is_final else stacks.going_on(view.entrants),
        out=(),
        through=(),
        paused=view.paused,
    )
    shoe = ShoeView(0, 0, 0, 0, "")
    return TableView(
        0,
        view.name,
        Rules(),
        stakes.min_bet,
        stakes.max_bet,
        "betting",
        1,
        (),
        (),
        None,
        None,
        shoe,
        (),
        about,
    )
