"""The form that opens a tournament in the hall's own name."""

from functools import partial
from typing import Any

from msgspec.structs import asdict

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.queue import QueuePage
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.link.link import Answered
from cardhall_client.text.formats import BY_TURNS, FORMATS
from cardhall_client.text.tournament_terms import question
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import CreateTournament, Terms

_NAME_LETTERS = 24


class NewTournamentPage(Page):
    name = "new_tournament"
    has_footer = True

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("New tournament")
        self._created: int | None = None
        usual = CreateTournament(Terms())
        self._chosen: dict[str, Any] = {**asdict(usual.terms), "starts_in": usual.starts_in_seconds}

    def layout(self, area: Rect) -> Scene:
        chosen, format_ = self._chosen, FORMATS[self._chosen["format"]]
        footer, rest = area.cut_top(min(area.height, 900))[0].cut_bottom(88, 12)
        switches, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, 20)
        kinds, rest = rest.cut_top(theme.BUTTON_HEIGHT, 12)
        formats = {key: each.name() for key, each in FORMATS.items()}
        yield from choice("format", kinds, formats, chosen["format"], partial(self._choose, "format"))
        blurb, rest = rest.cut_top(76)
        yield Label(
            (BY_TURNS[chosen["format"]] if self._is_by_turns else format_).explanation(),
            blurb,
            theme.BODY,
            theme.TEXT_SOFT,
        )
        for key, row in zip(format_.asks, rest.rows(4, 8), strict=False):
            caption, options = question(key)
            cells, above = row.cut_bottom(theme.BUTTON_HEIGHT)
            yield Label(caption, above.cut_bottom(44)[0], theme.BODY_BOLD, align="left")
            yield from choice(key, cells, options, chosen[key], partial(self._choose, key))
        name, create = footer.columns(2, theme.GAP)
        entry, order, size = switches.columns(3, theme.GAP)
        text = _("By turns") if self._is_by_turns else _("All at once")
        toggle = (
            partial(self._choose, "turns", not chosen["turns"]) if BY_TURNS.get(chosen["format"]) else None
        )
        yield from button("turns", text, order, toggle, "quiet", note=_("How it is played"))
        caption, sizes = question("heat_size")
        most, change = (chosen["heat_size"], self._next_heat_size) if self._is_by_turns else (None, None)
        yield from button("heat_size", sizes[most], size, change, "quiet", note=caption)
        only = chosen["kiosks_only"]
        text, switch = (
            _("Kiosks only") if only else _("Kiosks and phones"),
            partial(self._choose, "kiosks_only", not only),
        )
        yield from button("kiosks_only", text, entry, switch, "quiet", note=_("Who may enter"))
        yield from button("name", chosen["name"] or _("Give it a name"), name, self._ask_for_name, "quiet")
        yield from button("create", _("Open it"), create, self._create, "primary", preferred=True)

    @property
    def _is_by_turns(self) -> bool:
        return bool(self._chosen["turns"] and BY_TURNS.get(self._chosen["format"]))

    def answered(self, answer: Answered) -> None:
        self._created = answer.tournament

    def _choose(self, key: str, value: object) -> None:
        self._chosen[key] = value

    def _next_heat_size(self) -> None:
        sizes = list(question("heat_size").options)
        self._choose("heat_size", sizes[(sizes.index(self._chosen["heat_size"]) + 1) % len(sizes)])

    def _ask_for_name(self) -> None:
        prompt, entry = _("Every screen will show it."), Entry("name", 0, _NAME_LETTERS)
        entry.text = self._chosen["name"]
        self.menu.open(EntryPage(self.menu, _("Give it a name"), prompt, entry, self._take_name))

    def _take_name(self, name: str) -> None:
        self._choose("name", name)
        self.menu.back()

    def _create(self) -> None:
        chosen = self._chosen
        keys = {"name", "format", "kiosks_only", *FORMATS[chosen["format"]].asks} - {"starts_in"}
        keys |= {"turns", "heat_size"} if self._is_by_turns else set()
        action = CreateTournament(Terms(**{key: chosen[key] for key in keys}), chosen["starts_in"])
        self.menu.give(action, self._leave)

    def _leave(self) -> None:
        """For its queue, if it has one, which says how long it will take."""
        self.menu.back()
        if self._created and any(each.tournament == self._created for each in self.menu.view.queues):
            self.menu.open(QueuePage(self.menu, self._created))
