"""How to play, beside a solo board or beneath it."""

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, Panel, Scene
from cardhall_client.kiosk.typesetting import LINE_HEIGHT, wrapped
from cardhall_client.kiosk.words import _
from cardhall_shared.solitaire.rules import Rules

_TOPIC_WIDTH = 130
_TOPIC_HEIGHT = 40


def guide(rect: Rect, rules: Rules) -> Scene:
    any_run = _("Move any face-up card, with the cards that lie on it.")
    house_run = _("Move a pile's top card, or all its face-up cards. Nothing in between.")
    points = (
        (_("Moving"), _("Drag a card, or just tap it.")),
        (_("Home"), _("Build each suit along the top, from ace to king.")),
        (_("Piles"), _("Build down, red on black and black on red. Only a king fills a space.")),
        (_("Runs"), any_run if rules.partial_runs else house_run),
        (_("Stock"), _("Tap it for more cards, and go round as often as you like.")),
        (_("Keys"), _("Arrows and Enter pick up and put down. Space turns the stock.")),
    )
    yield Panel(rect)
    heading, rest = rect.inset(theme.MARGIN, 22).cut_top(60, 8)
    yield Label(_("How to play"), heading, theme.HEADING, theme.TEXT, "left")
    beside = 0 if rect.is_portrait else _TOPIC_WIDTH
    for topic, text in points:
        yield Label(topic, rest._replace(height=_TOPIC_HEIGHT), theme.BODY_BOLD, theme.ACCENT, "left")
        words = rest.cut_left(beside)[1].moved(0, 0 if beside else _TOPIC_HEIGHT)
        lines = len(wrapped(text, theme.SMALL, words.width))
        words = words._replace(height=lines * theme.SMALL.size * LINE_HEIGHT + 12)
        yield Label(text, words, theme.SMALL, theme.TEXT_SOFT, "left")
        rest = rest._replace(y=words.bottom + (theme.GAP if beside else 2 * theme.GAP))
