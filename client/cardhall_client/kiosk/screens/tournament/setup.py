"""The form that opens a tournament."""

from functools import partial

from msgspec.structs import asdict, replace

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.blackjack import how_it_works
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.text.formats import FORMATS, OPEN_TO_PLAYERS
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.tournament_terms import FIRST_TRY, Term, question
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.protocol.views import LobbyView
from cardhall_shared.solitaire.rules import PRESETS


class SetupScreen(Screen[LobbyView]):
    name = "tournament_setup"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        self._order = FIRST_TRY

    @property
    def title(self) -> str:
        return _("New tournament")

    def layout(self, area: Rect) -> Scene:
        order, format_ = self._order, FORMATS[self._order.format]
        sheet = area.centred(min(1100, area.width - 2 * theme.MARGIN), 930)
        yield Panel(sheet, radius=24)
        heading, rest = sheet.inset(44, 30).cut_top(84, 12)
        yield Label(_("Open a tournament"), heading, theme.TITLE, theme.ACCENT)
        kinds, rest = rest.cut_top(theme.BUTTON_HEIGHT, 10)
        formats = {key: FORMATS[key].name() for key in OPEN_TO_PLAYERS}
        yield from choice("format", kinds, formats, order.format, partial(self._set, "format"))
        blurb, rest = rest.cut_top(76, 8)
        yield Label(format_.explanation(), blurb.inset(60, 0), theme.BODY, theme.TEXT_SOFT)
        footer, rest = rest.cut_bottom(96, 16)
        yield from self._blackjack_terms(rest) if "rounds" in format_.asks else self._solitaire_terms(rest)
        cancel, confirm = footer.cut_left(footer.width / 3, theme.GAP)
        yield from button("cancel", _("Cancel"), cancel, self.host.close, "quiet", escape=True)
        send = None if self.host.pending else self.sender(_as_sent(order))
        yield from button("open", _("Open it"), confirm, send, "primary", type_=theme.LARGE, preferred=True)

    def _blackjack_terms(self, rect: Rect) -> Scene:
        rounds, rest = rect.cut_top(128, 24)
        yield from self._ask("rounds", "rounds", rounds)
        yield from _caption(_("How the tournament works"), rest)
        yield from how_it_works.steps(_options(rest)._replace(height=how_it_works.STEPS_HEIGHT))

    def _solitaire_terms(self, rest: Rect) -> Scene:
        order = self._order
        rules, rest = rest.cut_top(128)
        yield from self._ask("preset", "preset", rules)
        line, rest = rest.cut_top(56)
        yield Label(rules_line(PRESETS[order.preset]), line, theme.SMALL, theme.TEXT_SOFT)

        deals, time = rest.rows(2)
        if "deals" in FORMATS[order.format].asks:
            yield from self._ask("deals", "deals", deals)
        else:
            yield from _caption(question("deals").caption, deals)
            text = _("As many as it takes to find a champion.")
            yield Label(text, _options(deals), theme.BODY, theme.TEXT_SOFT, "left")
        yield from self._ask("seconds", "deal_seconds", time)

    def _ask(self, name: str, term: Term, row: Rect) -> Scene:
        caption, options = question(term)
        yield from _caption(caption, row)
        yield from choice(name, _options(row), options, getattr(self._order, term), partial(self._set, term))

    def _set(self, setting: str, value: object) -> None:
        self._order = replace(self._order, **{setting: value})


def _as_sent(order: OpenTournament) -> OpenTournament:
    """Without what was chosen for another format."""
    asked = {"format", *FORMATS[order.format].asks}
    return OpenTournament(**{term: value for term, value in asdict(order).items() if term in asked})


def _caption(text: str, row: Rect) -> Scene:
    yield Label(text, row.cut_top(48)[0], theme.BODY_BOLD, align="left")


def _options(row: Rect) -> Rect:
    return row.moved(0, 48)._replace(height=theme.BUTTON_HEIGHT)
