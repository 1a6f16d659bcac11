"""A tournament at a kiosk, for a spectator or for an entrant with no deal to play just now."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, Scene
from cardhall_client.kiosk.screen import Host, Screen
from cardhall_client.kiosk.screens.solitaire.celebration import confetti
from cardhall_client.kiosk.screens.solitaire.guide import guide
from cardhall_client.kiosk.screens.tournament.broadcast import Broadcast
from cardhall_client.kiosk.typesetting import largest_fitting
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.words import _, ngettext
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import GoToLobby, JoinTournament, StartNow
from cardhall_shared.protocol.views import EntrantOwn, TournamentView
from cardhall_shared.solitaire.rules import PRESETS

_BUTTON_WIDTH = 460


class AudienceScreen(Screen[TournamentView]):
    """The broadcast, above a footer."""

    def __init__(self, host: Host, view: TournamentView) -> None:
        super().__init__(host, view)
        self.broadcast = Broadcast(view, host.latest, host.now_s)
        self._opened_at_s = host.now_s
        if self._has_cause_to_celebrate():
            host.play("win")

    @property
    def title(self) -> str:
        return _("Tournament")

    @property
    def leaving_costs(self) -> str:
        under_way = self.broadcast.mine and self.view.phase in ("racing", "break")
        deals_remain = self.view.deal < self.view.deals
        return _("You will be out of this tournament.") if under_way and deals_remain else ""

    def show(self, view: TournamentView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self.broadcast.show(view, self.host.latest, self.host.now_s)

    def layout(self, area: Rect) -> Scene:
        inner = area.inset(theme.MARGIN, 20)
        footer, above = inner.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        below = list(self.footer(footer))
        yield from self.broadcast.scene(above if below else inner, self.host.now_s)
        if self._has_cause_to_celebrate() and self.view.phase != "finished":
            yield from confetti(area, self.host.now_s - self._opened_at_s)
        yield from below

    def footer(self, rect: Rect) -> Scene:
        mine = self.broadcast.mine
        if mine and mine.state == "won":
            yield Label(_("You solved it!"), rect, theme.HEADING, theme.ACCENT)
        elif mine:
            text = ngettext("You brought {count} card home.", "You brought {count} cards home.", mine.home)
            yield Label(text.format(count=mine.home), rect, theme.LARGE)

    def _has_cause_to_celebrate(self) -> bool:
        mine = self.broadcast.mine
        return mine is not None and (
            mine.place == 1 if self.view.phase == "finished" else mine.state == "won"
        )


class WaitingRoomScreen(AudienceScreen):
    name = "waiting_room"
    _guide_open = False

    def layout(self, area: Rect) -> Scene:
        yield from super().layout(area)
        if self._guide_open:
            yield from guide(area, PRESETS[self.view.preset], partial(self._open_guide, False))

    def footer(self, rect: Rect) -> Scene:
        own, cell = self.host.latest.own, rect.centred(_BUTTON_WIDTH, rect.height)
        place, rest = rect.cut_left(220, theme.GAP)
        yield from button("rules", _("How to play"), place, partial(self._open_guide, True), "quiet")
        if not isinstance(own, EntrantOwn):
            join = self.sender(JoinTournament(self.view.id))
            yield from button("join", _("Join"), cell, join, "primary", preferred=True)
        elif own.can_start:
            start = self.sender(StartNow(self.view.id))
            yield from button("start_now", _("Start now"), cell, start, "primary", preferred=True)
        else:
            text = _("You're in. Your cards come when the clock runs out.")
            yield Label(text, rest, largest_fitting(text, rest.width, theme.LARGE, theme.BODY_BOLD))

    def _open_guide(self, is_open: bool) -> None:
        self._guide_open = is_open


class SpectatingScreen(AudienceScreen):
    name = "spectating"


class StandingsScreen(AudienceScreen):
    name = "standings"


class PodiumScreen(AudienceScreen):
    name = "podium"

    def footer(self, rect: Rect) -> Scene:
        cell, leave = rect.centred(_BUTTON_WIDTH, rect.height), self.sender(GoToLobby())
        return button("to_lobby", _("Back to the lobby"), cell, leave, "primary", preferred=True)
