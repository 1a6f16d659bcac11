"""The form that opens a tournament in the hall's own name."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from msgspec.structs import asdict

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Order, Page
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.tournaments import format_name, ranking_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import CreateTournament, Terms
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.tournament.standings import Format

_NAME_LETTERS = 24
_ASKED: dict[Format, tuple[str, ...]] = {
    "race": ("preset", "deals", "deal_seconds", "starts_in"),
    "knockout": ("preset", "deal_seconds", "starts_in"),
    "open": ("preset", "deals", "deal_seconds", "hours"),
    "blackjack": ("rounds", "starts_in"),
}


def _questions() -> dict[str, tuple[str, Mapping[Any, str]]]:
    """Each has a caption, and options with their words."""

    def minutes(*counts: int) -> dict[int, str]:
        return {60 * count: _("{minutes} min").format(minutes=count) for count in counts}

    return {
        "preset": (_("Rules"), {preset: preset_name(preset) for preset in PRESETS}),
        "deals": (_("Number of deals"), {count: str(count) for count in (1, 2, 3, 5, 7)}),
        "deal_seconds": (_("Time for each deal"), minutes(1, 2, 3, 5, 10)),
        "rounds": (_("Rounds at each table"), {count: str(count) for count in (5, 10, 15, 20, 30)}),
        "hours": (_("Open from now, for"), {n: _("{hours} h").format(hours=n) for n in (1, 2, 3, 6, 24)}),
        "starts_in": (_("Starts in"), minutes(1, 2, 5, 10, 30)),
    }


class NewTournamentPage(Page):
    name = "new_tournament"
    has_footer = True

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("New tournament")
        usual = CreateTournament(Terms())
        self._chosen: dict[str, Any] = {**asdict(usual.terms), "starts_in": usual.starts_in_seconds}

    def layout(self, area: Rect) -> Scene:
        chosen, questions = self._chosen, _questions()
        footer, rest = area.cut_top(min(area.height, 900))[0].cut_bottom(88, 24)
        kinds, rest = rest.cut_top(theme.BUTTON_HEIGHT, 12)
        formats = {format_: format_name(format_) for format_ in get_args(Format)}
        yield from choice("format", kinds, formats, chosen["format"], partial(self._choose, "format"))
        blurb, rest = rest.cut_top(76)
        yield Label(ranking_text(chosen["format"]), blurb, theme.BODY, theme.TEXT_SOFT)
        for key, row in zip(_ASKED[chosen["format"]], rest.rows(4, 8), strict=False):
            caption, options = questions[key]
            cells, above = row.cut_bottom(theme.BUTTON_HEIGHT)
            yield Label(caption, above.cut_bottom(44)[0], theme.BODY_BOLD, align="left")
            yield from choice(key, cells, options, chosen[key], partial(self._choose, key))
        name, create = footer.columns(2, theme.GAP)
        yield from button("name", chosen["name"] or _("Give it a name"), name, self._ask_for_name, "quiet")
        yield from button("create", _("Open it"), create, self._create, "primary", preferred=True)

    def _choose(self, key: str, value: object) -> None:
        self._chosen[key] = value

    def _ask_for_name(self) -> None:
        prompt, entry = _("Every screen will show it."), Entry("name", 0, _NAME_LETTERS)
        entry.text = self._chosen["name"]
        self.menu.open(EntryPage(self.menu, _("Give it a name"), prompt, entry, self._take_name))

    def _take_name(self, name: str) -> None:
        self._choose("name", name)
        self.menu.back()

    def _create(self) -> None:
        chosen = self._chosen
        keys = {"name", "format", *_ASKED[chosen["format"]]} - {"starts_in"}
        action = CreateTournament(Terms(**{key: chosen[key] for key in keys}), chosen["starts_in"])
        self.menu.give(Order(action, _("It is open for entry."), self.menu.back))
