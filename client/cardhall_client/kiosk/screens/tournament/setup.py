"""The form that opens a tournament."""

from functools import partial

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.blackjack import how_it_works
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.text.solitaire import preset_name, rules_line
from cardhall_client.text.tournaments import format_name, ranking_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.protocol.views import LobbyView
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.tournament.standings import Format

_FORMATS: tuple[Format, ...] = ("race", "knockout", "blackjack")
_DEALS = (1, 2, 3, 5, 7)
_ROUNDS = (5, 10, 15, 20, 30)
_MINUTES = (1, 2, 3, 5, 10)


class SetupScreen(Screen[LobbyView]):
    name = "tournament_setup"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        self._order = OpenTournament()

    @property
    def title(self) -> str:
        return _("New tournament")

    def layout(self, area: Rect) -> Scene:
        order = self._order
        sheet = area.centred(min(1100, area.width - 2 * theme.MARGIN), 930)
        yield Panel(sheet, radius=24)
        heading, rest = sheet.inset(44, 30).cut_top(84, 12)
        yield Label(_("Open a tournament"), heading, theme.TITLE, theme.ACCENT)
        kinds, rest = rest.cut_top(theme.BUTTON_HEIGHT, 10)
        formats = {format_: format_name(format_) for format_ in _FORMATS}
        yield from choice("format", kinds, formats, order.format, partial(self._set, "format"))
        blurb, rest = rest.cut_top(76, 8)
        yield Label(ranking_text(order.format), blurb.inset(60, 0), theme.BODY, theme.TEXT_SOFT)
        footer, rest = rest.cut_bottom(96, 16)
        yield from self._blackjack_terms(rest) if order.format == "blackjack" else self._solitaire_terms(rest)
        cancel, confirm = footer.cut_left(footer.width / 3, theme.GAP)
        yield from button("cancel", _("Cancel"), cancel, self.host.close, "quiet", escape=True)
        send = None if self.host.pending else self.sender(_as_sent(order))
        yield from button("open", _("Open it"), confirm, send, "primary", type_=theme.LARGE, preferred=True)

    def _blackjack_terms(self, rect: Rect) -> Scene:
        rounds, rest = rect.cut_top(128, 24)
        counts, choose = {count: str(count) for count in _ROUNDS}, partial(self._set, "rounds")
        yield from _caption(_("Rounds at each table"), rounds)
        yield from choice("rounds", _options(rounds), counts, self._order.rounds, choose)
        yield from _caption(_("How the tournament works"), rest)
        yield from how_it_works.steps(_options(rest)._replace(height=how_it_works.STEPS_HEIGHT))

    def _solitaire_terms(self, rest: Rect) -> Scene:
        order = self._order
        rules, rest = rest.cut_top(128)
        presets = {preset: preset_name(preset) for preset in PRESETS}
        yield from _caption(_("Rules"), rules)
        yield from choice("preset", _options(rules), presets, order.preset, partial(self._set, "preset"))
        line, rest = rest.cut_top(56)
        yield Label(rules_line(PRESETS[order.preset]), line, theme.SMALL, theme.TEXT_SOFT)

        deals, time = rest.rows(2)
        counts = {count: str(count) for count in _DEALS}
        yield from _caption(_("Number of deals"), deals)
        if order.format == "knockout":
            text = _("As many as it takes to find a champion.")
            yield Label(text, _options(deals), theme.BODY, theme.TEXT_SOFT, "left")
        else:
            yield from choice("deals", _options(deals), counts, order.deals, partial(self._set, "deals"))
        times = {60 * minutes: _("{minutes} min").format(minutes=minutes) for minutes in _MINUTES}
        yield from _caption(_("Time for each deal"), time)
        set_time = partial(self._set, "deal_seconds")
        yield from choice("seconds", _options(time), times, order.deal_seconds, set_time)

    def _set(self, setting: str, value: object) -> None:
        self._order = replace(self._order, **{setting: value})


def _as_sent(order: OpenTournament) -> OpenTournament:
    """Without what was chosen for the other game."""
    if order.format == "blackjack":
        return OpenTournament(format="blackjack", rounds=order.rounds)
    return replace(order, rounds=OpenTournament().rounds)


def _caption(text: str, row: Rect) -> Scene:
    yield Label(text, row.cut_top(48)[0], theme.BODY_BOLD, align="left")


def _options(row: Rect) -> Rect:
    return row.moved(0, 48)._replace(height=theme.BUTTON_HEIGHT)
