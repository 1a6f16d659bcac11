"""A kiosk that is held: it shows from across the room whom it waits for."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.turns.asking import AskingScreen, pin_entry
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.kiosk.ui.widgets.emblems import emblem_and_name
from cardhall_client.kiosk.ui.widgets.padlock import padlock
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.turns import call_note, queue_heading, queue_of
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.turns import TakeTurn
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.protocol.views.turns import CallView, Held


class HeldScreen(Screen[object]):
    name = "held"

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        self._called: PlayerView | None = None
        self._longest_ms = 1

    def show(self, view: object, events: Sequence[Event]) -> None:
        super().show(view, events)
        turns = self.host.latest.turns
        assert turns and turns.held, "this screen is only chosen for a kiosk that is held"
        self._held, self._queue = turns.held, queue_of(turns, turns.held.tournament)
        call = turns.held.call
        if call and call.player != self._called:
            self._longest_ms = 1
            self.host.play("your_turn")
        self._called = call.player if call else None
        self._longest_ms = max(self._longest_ms, call.left_ms or 0 if call else 0)

    def layout(self, area: Rect) -> Scene:
        host = self.host
        event, column = area.centred(1020, 700).cut_top(64, 16)
        yield fitted(queue_heading(self._queue), event, (theme.HEADING, theme.SUBHEADING))
        languages, column = column.cut_bottom(theme.TARGET, 24)
        yield from self._call(column, call) if (call := self._held.call) else self._kept(column)
        languages = languages.centred(170 * len(LANGUAGES), theme.TARGET)
        yield from choice("language", languages, LANGUAGES, host.language, host.choose_language)
        corner = area.inset(20).cut_bottom(theme.TARGET)[0].cut_left(theme.TARGET)[0]
        yield from padlock(corner, partial(host.open, host.routes.staff_pin))
        if host.quit:
            yield from button(
                "quit",
                _("Quit"),
                area.inset(20).cut_top(theme.TARGET)[0].cut_right(136)[0],
                host.quit,
                "quiet",
            )

    def _call(self, rect: Rect, call: CallView) -> Scene:
        words, rest = rect.cut_top(56)
        yield Label(_("{kiosk} is held for").format(kiosk=call.kiosk), words, theme.LARGE, theme.TEXT_SOFT)
        name, rest = rest.cut_top(190, 12)
        types = theme.HUGE, theme.TITLE, theme.HEADING
        yield from emblem_and_name(call.player.emblem, call.player.name, name, types, theme.ACCENT)
        take, rest = rest.inset(130, 0).cut_top(128, 28)
        come = self._come if not (self.host.pending or self._queue.paused) else None
        note = _("Then type your PIN") if self._held.needs_pin else ""
        yield from button(
            "take_turn", _("That's me"), take, come, "primary", type_=theme.HEADING, note=note, preferred=True
        )
        left_s = (call.left_ms or 0) / 1000 if self._queue.paused else self.seconds_left(call.left_ms or 0)
        track, rest = rest.cut_top(10, 10)
        yield from bar(track, round(left_s) * 1000 / self._longest_ms)
        note = _("Paused") if self._queue.paused else call_note(call)
        yield Label(
            " · ".join(filter(None, (note, countdown_text(left_s)))), rest.cut_top(48)[0], theme.LARGE
        )

    def _kept(self, rect: Rect) -> Scene:
        heading, rest = rect.inset(0, 80).cut_top(150)
        yield fitted(_("This kiosk is kept"), heading, (theme.TITLE, theme.HEADING), theme.ACCENT)
        text = _("The next players are called as soon as enough kiosks are free.")
        yield Label(text, rest.cut_top(120)[0], theme.LARGE)

    def _come(self) -> None:
        if self._held.needs_pin and self._called:
            self.host.open(partial(_PinScreen, self._held.tournament, self._called))
        else:
            self.host.send(TakeTurn(self._held.tournament))


class _PinScreen(AskingScreen):
    name = "turn_pin"

    def __init__(self, tournament: int, called: PlayerView, host: Host, view: object) -> None:
        super().__init__(host, view)
        self.entry = pin_entry()
        self._tournament, self._called = tournament, called

    @property
    def title(self) -> str:
        return _("It is your turn!")

    @property
    def prompt(self) -> str:
        return _("What is your PIN, {name}?").format(name=self._called.name)

    @property
    def has_lapsed(self) -> bool:
        match self.host.latest.turns and self.host.latest.turns.held:
            case Held(call=CallView(player=player)):
                return player != self._called
        return True

    def finish(self) -> None:
        self.host.send(TakeTurn(self._tournament, self.entry.text))

    def refused(self, action: Action) -> None:
        self.entry = pin_entry()
