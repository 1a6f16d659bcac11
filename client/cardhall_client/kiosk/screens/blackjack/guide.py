"""How to play, with the rules of this table."""

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, PlayingCard, Scene
from cardhall_client.kiosk.screens.blackjack import wording
from cardhall_client.kiosk.screens.blackjack.hands import fan
from cardhall_client.kiosk.widgets.buttons import Action, button
from cardhall_client.kiosk.widgets.dialogs import sheet, sheet_body
from cardhall_client.kiosk.words import _
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import TableView


def guide(area: Rect, view: TableView, close: Action) -> Scene:
    rect = area.centred(1020, 920)
    yield from sheet(rect, _("How to play blackjack"))
    footer, body = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
    small_print, body = body.cut_bottom(92, 8)
    lessons = {
        "KH 9C": _("Get closer to 21 than the dealer, without going over. Picture cards count 10."),
        "AD 6S": _(
            "An ace counts 11 or 1. While it counts 11 the hand is soft, and one card cannot bust it."
        ),
        "AS JH": _("An ace and a ten-value card, as your first two cards, are a blackjack."),
        "8D 8C": _("Split a pair into two hands, or double your bet for exactly one more card."),
    }
    for (cards, lesson), row in zip(lessons.items(), body.rows(len(lessons), 14), strict=True):
        picture, words = row.cut_left(140, 28)
        for card, place in zip(cards.split(), fan(2, picture, 76, spread=0.7), strict=True):
            yield PlayingCard(Card(card), place)
        yield Label(lesson, words._replace(height=106), align="left")
    rules = [wording.blackjack_pays(view.rules), wording.dealer_rule(view.rules)]
    rules += [*wording.small_print(view.rules), wording.limits(view.min_bet, view.max_bet)]
    yield Label(" · ".join(rules), small_print, theme.SMALL, theme.ACCENT)
    yield from button("close", _("Got it"), footer.centred(320, footer.height), close, "primary", escape=True)
