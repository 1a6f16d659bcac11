"""The tournaments that are on, and the controls of each."""

from functools import partial
from typing import Literal

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.new_tournament import NewTournamentPage
from cardhall_client.kiosk.screens.staff.page import EntryPage, Menu, Page
from cardhall_client.kiosk.screens.staff.queue import QueuePage
from cardhall_client.kiosk.screens.staff.tiles import PagedTiles, Tile, tiles
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.entry import Entry
from cardhall_client.text.formats import event_name
from cardhall_client.text.players import player_name
from cardhall_client.text.staff import (
    extensions,
    live_tournaments,
    state_text,
    time_left_text,
)
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import ControlTournament, Disqualify
from cardhall_shared.protocol.views import TournamentView


class TournamentsPage(Page):
    name = "tournaments"

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu)
        self.title = _("Tournaments")
        self._tiles = PagedTiles()

    def layout(self, area: Rect) -> Scene:
        if self.menu.view.hall.closed:
            new = Tile("new", _("New tournament"), _("The hall is closed"), None)
        else:
            new = Tile("new", _("New tournament"), "", self._create, "primary")
        listed = [
            Tile(f"event:{each.id}", event_name(each), state_text(each), self._opener(each))
            for each in live_tournaments(self.menu.view)
        ]
        return self._tiles.layout(area, [new, *listed])

    def _create(self) -> None:
        self.menu.open(NewTournamentPage(self.menu))

    def _opener(self, event: TournamentView) -> Action:
        return lambda: self.menu.open(ControlsPage(self.menu, event))


class _EventPage(Page):
    """About one tournament, for as long as it is on."""

    def __init__(self, menu: Menu, event: TournamentView) -> None:
        super().__init__(menu)
        self.title = event_name(event)
        self._number = event.id

    @property
    def is_over(self) -> bool:
        return all(each.id != self._number for each in live_tournaments(self.menu.view))

    @property
    def event(self) -> TournamentView:
        return next(each for each in self.menu.view.tournaments if each.id == self._number)


class ControlsPage(_EventPage):
    name = "tournament"

    def layout(self, area: Rect) -> Scene:
        event = self.event
        words, rest = area.cut_top(56, 24)
        state = " · ".join(filter(None, [state_text(event), time_left_text(event, self.menu.view)]))
        yield Label(state, words, theme.BODY, theme.TEXT_SOFT)
        can_start = event.phase != "racing" and not event.paused
        start = self._command("start") if can_start else None
        entrants = partial(self.menu.open, EntrantsPage(self.menu, event)) if event.entrants else None
        listed = [
            Tile("start", _("Start now"), _("Cuts the wait short"), start, "primary"),
            self._pause_tile(),
            *map(self._extend_tile, extensions(event)),
            Tile("disqualify", _("Disqualify a player"), "", entrants),
            Tile("cancel", _("Cancel it"), "", self._command("cancel"), "danger"),
        ]
        if any(each.tournament == event.id for each in self.menu.view.queues):
            listed.insert(1, Tile("queue", _("The queue"), _("Add, call or skip a name"), self._open_queue))
        yield from tiles(rest, listed)

    def _open_queue(self) -> None:
        self.menu.open(QueuePage(self.menu, self._number))

    def _pause_tile(self) -> Tile:
        if self.event.paused:
            resume = self._command("resume")
            return Tile("resume", _("Resume"), "", resume, "primary")
        pause = self._command("pause")
        return Tile("pause", _("Pause"), _("Stops every clock"), pause)

    def _extend_tile(self, minutes: int) -> Tile:
        extend = self._command("extend", 60 * minutes)
        text = _("Add {minutes} min").format(minutes=minutes)
        return Tile(f"extend:{minutes}", text, _("To the clock that is running"), extend)

    def _command(
        self, command: Literal["start", "pause", "resume", "extend", "cancel"], seconds: int = 0
    ) -> Action:
        return partial(self.menu.give, ControlTournament(self._number, command, seconds))


class EntrantsPage(_EventPage):
    name = "entrants"

    def __init__(self, menu: Menu, event: TournamentView) -> None:
        super().__init__(menu, event)
        self.title = _("Disqualify a player")
        self._tiles = PagedTiles()

    def layout(self, area: Rect) -> Scene:
        event = self.event
        listed = [
            Tile(f"entrant:{player.name}", player_name(player), "", partial(self._disqualify, player.name))
            for player in sorted((each.player for each in event.standings), key=lambda player: player.name)
        ]
        # A view lists only the leaders of a large field.
        if event.entrants > len(event.standings):
            listed.insert(0, Tile("other", _("Someone not listed"), "", self._ask_for_name, "primary"))
        return self._tiles.layout(area, listed, _("Nobody was found."))

    def _ask_for_name(self) -> None:
        entry = Entry("name", limits.SHORTEST_NAME, limits.NAME_LETTERS)
        self.menu.open(EntryPage(self.menu, self.title, _("Type their whole name."), entry, self._disqualify))

    def _disqualify(self, name: str) -> None:
        self.menu.give(Disqualify(self._number, name), self.menu.back)
