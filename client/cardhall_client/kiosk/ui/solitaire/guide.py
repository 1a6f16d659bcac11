"""How to play solitaire under the rules in force: all of it on a sheet, and the gist beside a solo board."""

from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.lessons import THEN, Figure, Lesson, lesson_grid, lesson_sheet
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
    if rules.take_back:
        home = _("Build each suit along the top, ace to king. A card may come back down.")
    else:
        home = _("Build each suit along the top, ace to king. A card that is home stays there.")
    if rules.partial_runs:
        runs = _("Move any face-up card, with the cards that lie on it.")
    else:
        runs = _("Move a pile's top card, or all its face-up cards. Nothing in between.")
    lifts = ((1, True), (3, True), (2, rules.partial_runs))
    pairs = (Figure("QH JS", piled=True, allowed=True), Figure("QH JD", piled=True, allowed=False))
    return [
        Lesson(_("Bring every card home"), home, (Figure("AH 2H 3H"), THEN, Figure("KH"))),
        Lesson(_("Piles"), _("Build down, red on black and black on red."), pairs),
        Lesson(_("Runs"), runs, tuple(Figure("9S 8H 7C", True, count, legal) for count, legal in lifts)),
    ]


def _stock(rules: Rules) -> Lesson:
    if rules.draw == 1:
        text, turned = _("Tap it to turn one card. Go round as often as you like."), "6H"
    else:
        text, turned = (
            _("Tap it to turn three cards; the top one plays. Go round as often as you like."),
            "4D JS 6H",
        )
    return Lesson(_("Stock"), text, (Figure("back"), THEN, Figure(turned, lifted=1)))
