"""A tournament at a kiosk, for a spectator or for an entrant with no deal to play just now."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.art.theme import Type
from cardhall_client.kiosk.ui.blackjack.guide import Guide
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.solitaire.celebration import confetti
from cardhall_client.kiosk.ui.solitaire.guide import guide
from cardhall_client.kiosk.ui.tournament.blackjack.how_it_works import table_to_come
from cardhall_client.kiosk.ui.tournament.display import TournamentDisplay
from cardhall_client.kiosk.ui.typesetting import lines_within
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.next_step import Step, next_step, rematch_step
from cardhall_client.text.tournaments import has_cause_to_celebrate
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Follow
from cardhall_shared.protocol.views import EntrantOwn, TournamentView
from cardhall_shared.solitaire.rules import PRESETS

_BUTTON_WIDTH = 360


class WatchingScreen(Screen[TournamentView]):
    """The tournament, above a footer that says where the viewer stands and what they can do next."""

    def __init__(self, host: Host, view: TournamentView) -> None:
        super().__init__(host, view)
        self.display = TournamentDisplay(host.latest, host.now_s, lambda player: host.send(Follow(player)))
        self._opened_at_s = host.now_s
        self._guide_open, self._table_guide = False, Guide()
        if self._has_cause_to_celebrate():
            host.play("win")

    @property
    def title(self) -> str:
        return event_name(self.view)

    @property
    def leaving_costs(self) -> str:
        mine = self.display.mine
        return format_of(self.view).cost_of_leaving(self.view, mine) if mine else ""

    def show(self, view: TournamentView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self.display.show(self.host.latest, self.host.now_s)

    def layout(self, area: Rect) -> Scene:
        inner = area.inset(theme.MARGIN, 20)
        footer, above = inner.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        below = list(self._footer(footer))
        yield from self.display.scene(above if below else inner, self.host.now_s)
        if self._has_cause_to_celebrate() and self.view.phase != "finished" and not self.view.blackjack:
            yield from confetti(area, self.host.now_s - self._opened_at_s)
        yield from below
        if stakes := self.view.blackjack:
            yield from self._table_guide.layout(area, table_to_come(self.view, stakes))
        elif self._guide_open:
            yield from guide(area, PRESETS[self.view.preset], partial(self._open_guide, False))

    def _footer(self, rect: Rect) -> Scene:
        own, step = self.host.latest.own, next_step(self.view, self.host.latest)
        rematch = rematch_step(self.view, self.host.latest)
        entrant = own if isinstance(own, EntrantOwn) else None
        text = format_of(self.view).prospects(self.view, entrant) if entrant else ""
        if step and step.makes_an_account:
            text = _("An open event is for accounts. Make one: you keep your chips.")
        if self.view.blackjack and self.view.phase == "racing":
            text = " ".join((text, _("Tap a player to watch their table."))).strip()
        middle = rect.centred(_BUTTON_WIDTH, rect.height)
        is_yet_to_play = entrant and entrant.standing.state == "waiting" and not self.view.blackjack
        if self.view.phase == "waiting" or is_yet_to_play:
            box, rect = rect.cut_left(220, theme.GAP)
            yield from button("rules", _("How to play"), box, partial(self._open_guide, True), "quiet")
        if step:
            box, rect = rect.cut_right(_BUTTON_WIDTH, theme.GAP) if text else (middle, rect)
            look: Look = "plain" if rematch else "primary"
            yield from button(step.name, step.text, box, self._taking(step), look, preferred=True)
        if rematch:
            box, rect = rect.cut_right(_BUTTON_WIDTH - 60, theme.GAP)
            yield from button(rematch.name, rematch.text, box, self._taking(rematch), "primary")
        if text:
            yield Label(text, rect, _type_for(text, rect))

    def _taking(self, step: Step) -> Action | None:
        if step.makes_an_account:
            return partial(self.host.open, self.host.routes.create_account)
        return self.sender(step.action) if step.action else None

    def _open_guide(self, is_open: bool) -> None:
        self._guide_open = is_open
        if self.view.blackjack:
            self._table_guide.open("game")

    def _has_cause_to_celebrate(self) -> bool:
        return has_cause_to_celebrate(self.view, self.display.mine)


class WaitingRoomScreen(WatchingScreen):
    name = "waiting_room"


class SpectatingScreen(WatchingScreen):
    name = "spectating"


class StandingsScreen(WatchingScreen):
    name = "standings"


class PodiumScreen(WatchingScreen):
    name = "podium"


def _type_for(text: str, rect: Rect) -> Type:
    for type_ in (theme.LARGE, theme.BODY_BOLD):
        if " ".join(lines_within(text, type_, rect.width, rect.height)) == text:
            return type_
    return theme.SMALL_BOLD
