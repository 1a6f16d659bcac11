"""How to play blackjack, under the rules of this table."""

from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Scene
from cardhall_client.kiosk.screens.blackjack import wording
from cardhall_client.kiosk.widgets.buttons import Action
from cardhall_client.kiosk.widgets.lessons import THEN, Figure, Lesson, lesson_sheet
from cardhall_client.kiosk.words import _
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.views import TableView


def guide(area: Rect, view: TableView, close: Action) -> Scene:
    rules = view.rules
    soft, hard = wording.total(17, soft=True), wording.total(16, soft=False)
    lessons = [
        Lesson(
            _("Beat the dealer"),
            _("Get closer to 21 than the dealer, without going over. Picture cards count 10."),
            (Figure("KH 9C", allowed=True, caption="19"), Figure("QS 6D 8C", allowed=False, caption="24")),
        ),
        Lesson(
            _("Aces"),
            _("An ace counts 11, and the hand is soft, until that would bust it. Then it counts 1."),
            (Figure("AD 6S", caption=soft), THEN, Figure("AD 6S 9H", caption=hard)),
        ),
        Lesson(
            wording.blackjack_pays(rules),
            _("An ace and a ten-value card, as your first two cards. Other wins pay 1 to 1."),
            (Figure("AS JH", caption=wording.total(21, soft=True, natural=True)),),
        ),
        _doubling(rules),
        _splitting(rules),
        Lesson(
            _("Insurance pays 2 to 1"),
            _("When the dealer shows an ace, half your bet says that the dealer has blackjack."),
            (Figure("AC back"), THEN, Figure("AC KD")),
        ),
    ]
    footnote = [wording.dealer_rule(rules), *wording.small_print(rules)]
    footnote.append(wording.limits(view.min_bet, view.max_bet))
    return lesson_sheet(area, _("How to play blackjack"), lessons, " · ".join(footnote), close)


def _doubling(rules: Rules) -> Lesson:
    texts = {
        "any": _("On any two cards, you may double your bet for exactly one more card."),
        "9-11": _("On a hard 9, 10 or 11, you may double your bet for exactly one more card."),
        "10-11": _("On a hard 10 or 11, you may double your bet for exactly one more card."),
    }
    figures = (Figure("6H 5C"), THEN, Figure("6H 5C TD", lifted=1, caption="×2"))
    return Lesson(wording.move_name("double"), texts[rules.double_on], figures)


def _splitting(rules: Rules) -> Lesson:
    title = wording.move_name("split")
    if rules.max_hands == 1:
        return Lesson(title, _("Pairs cannot be split at this table."), (Figure("8D 8C", allowed=False),))
    text = _("A second bet makes a pair into two hands, up to {count} hands in all.")
    figures = (Figure("8D 8C"), THEN, Figure("8D"), Figure("8C"))
    return Lesson(title, text.format(count=rules.max_hands), figures)
