"""What a table did for a player while their kiosk was away, or after they had left."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, PlayingCard, Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.dialogs import sheet, sheet_body
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import Missed

_CARD_WIDTH = 116
_HAND_HEIGHT = 220
_STORY_HEIGHT = 112
_RESULT_HEIGHT = 76


class MissedScreen(Screen[Missed]):
    name = "missed"

    def show(self, view: object, events: Sequence[Event]) -> None:
        """It tells of one moment, whatever the dealer sends next."""

    def layout(self, area: Rect) -> Scene:
        missed = self.view
        cards_height = 2 * _HAND_HEIGHT + _RESULT_HEIGHT if missed.net is not None else 0
        rect = area.centred(1000, 256 + _STORY_HEIGHT + cards_height)
        yield from sheet(rect, _("While you were away"))
        footer, body = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        story, body = body.cut_top(_STORY_HEIGHT)
        yield Label(" ".join(wording.missed_story(missed)), story)
        if missed.net is not None:
            result, felt = body.cut_bottom(_RESULT_HEIGHT)
            dealer, yours = felt.rows(2)
            yield from _hand(dealer, wording.missed_dealer(missed), missed.dealer, split=False)
            cells = yours.columns(len(missed.hands), theme.GAP)
            for cell, caption, cards in zip(cells, wording.missed_hands(missed), missed.hands, strict=True):
                yield from _hand(cell, caption, cards, split=len(missed.hands) > 1)
            yield Label(wording.net_sentence(missed.net), result, theme.HEADING, theme.net_colour(missed.net))
        box = footer.centred(320, footer.height)
        yield from button("close", _("OK"), box, self.host.close, "primary", preferred=True, escape=True)


def _hand(rect: Rect, caption: str, cards: Sequence[Card], *, split: bool) -> Scene:
    words, felt = rect.cut_top(44)
    yield Label(caption, words, theme.SMALL_BOLD if split else theme.BODY_BOLD)
    step = min(_CARD_WIDTH * 0.7, (felt.width - _CARD_WIDTH) / max(len(cards) - 1, 1))
    first = felt.centred(_CARD_WIDTH, _CARD_WIDTH * ASPECT).moved(-step * (len(cards) - 1) / 2, 0)
    for index, card in enumerate(cards):
        yield PlayingCard(card, first.moved(index * step, 0))
