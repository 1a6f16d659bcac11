"""How to play solitaire under the rules in force: all of it on a sheet, and the gist beside a solo board."""

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.lessons import THEN, Figure, Lesson, lesson_grid, lesson_sheet
from cardhall_client.text.solitaire import home_rule, runs_rule, stock_rule
from cardhall_client.text.words import _
from cardhall_shared.solitaire.rules import Rules


def guide(area: Rect, rules: Rules, close: Action, *, racing: bool = False) -> Scene:
    space = (Figure("KC QD", piled=True), THEN, Figure("space"))
    move = (Figure("5D", lifted=1), THEN, Figure("6S 5D", piled=True))
    lessons = [
        *_gist(rules),
        Lesson(_("Spaces"), _("Only a king, or a run led by a king, fills an empty pile."), space),
        _stock(rules),
        Lesson(_("Moving"), _("Drag a card to its place, or just tap it."), move),
    ]
    keys = _("Arrows and Enter pick up and put down. Space turns the stock.")
    footnote = _("The clock is still running, and a race has no undo.") if racing else keys
    return lesson_sheet(area, _("How to play solitaire"), lessons, footnote, close)


@remembered
def side_guide(rect: Rect, rules: Rules) -> Scene:
    lessons = _gist(rules)
    return lesson_grid(rect, lessons, 1 if rect.is_portrait else len(lessons), 72)


def _gist(rules: Rules) -> list[Lesson]:
    home, runs = home_rule(rules), runs_rule(rules)
    lifts = ((1, True), (3, True), (2, rules.partial_runs))
    pairs = (Figure("QH JS", piled=True, allowed=True), Figure("QH JD", piled=True, allowed=False))
    return [
        Lesson(_("Bring every card home"), home, (Figure("AH 2H 3H"), THEN, Figure("KH"))),
        Lesson(_("Piles"), _("Build down, red on black and black on red."), pairs),
        Lesson(_("Runs"), runs, tuple(Figure("9S 8H 7C", True, count, legal) for count, legal in lifts)),
    ]


def _stock(rules: Rules) -> Lesson:
    turned = "6H" if rules.draw == 1 else "4D JS 6H"
    return Lesson(_("Stock"), stock_rule(rules), (Figure("back"), THEN, Figure(turned, lifted=1)))
