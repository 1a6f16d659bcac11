"""What both games' reviews share: a panel beside the cards, and controls to step through the moves."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Layer, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.kiosk.ui.widgets.emblems import emblem_and_name
from cardhall_client.text.past_games import shuffle_check
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.records.record import Record, RecordedPlayer
from cardhall_shared.records.replay import replay

_PANEL_WIDTH = 480
_PANEL_HEIGHT = 728
_CONTROLS_HEIGHT = 236
_SEAL_HEIGHT = 52


class ReviewScreen(Screen[object]):
    name = "review"
    pace_s = 0.6

    def __init__(self, host: Host, record: Record, back: Action, players: Sequence[PlayerView]) -> None:
        super().__init__(host, None)
        self.step = 0
        self._emblems = {each.id: each.emblem for each in players}
        self._proof, self._back = record.proof, back
        self._checked: str | None = replay(record).get("proof")
        self._plays_at_s: float | None = None

    @property
    def last_step(self) -> int:
        raise NotImplementedError

    def cards(self, rect: Rect) -> Scene:
        raise NotImplementedError

    def notes(self, rect: Rect) -> Scene:
        """The part of the panel above the controls."""
        raise NotImplementedError

    def nameplate(
        self,
        player: RecordedPlayer | None,
        name: str,
        row: Rect,
        types: Sequence[theme.Type],
        ink: theme.Colour,
    ) -> Scene:
        if player and (emblem := self._emblems.get(player.id)):
            yield from emblem_and_name(emblem, name, row, types, ink)
        else:
            yield fitted(name, row, types, ink)

    def go_back(self) -> None:
        self._back()

    def go_to(self, step: int) -> None:
        self.step, self._plays_at_s = min(max(step, 0), self.last_step), None

    def update(self) -> None:
        if self._plays_at_s is not None and self.host.now_s >= self._plays_at_s:
            self.go_to(self.step + 1)
            if self.step < self.last_step:
                self._plays_at_s = self.host.now_s + self.pace_s

    def layout(self, area: Rect) -> Scene:
        area = area.inset(theme.MARGIN, 20)
        if area.is_portrait:
            panel, felt = area.cut_bottom(_PANEL_HEIGHT, theme.MARGIN)
        else:
            panel, felt = area.cut_right(_PANEL_WIDTH, theme.MARGIN)
        yield from self.cards(felt)
        yield Layer()
        yield Panel(panel, theme.PANEL, theme.faded(theme.ACCENT, 70), radius=24, shadow=True)
        seal, rest = panel.inset(20, 14).cut_bottom(_SEAL_HEIGHT, 8)
        controls, notes = rest.cut_bottom(_CONTROLS_HEIGHT, 8)
        yield from self.notes(notes)
        yield from self._controls(controls)
        if self._proof and self._checked:
            seal, verdict = seal.cut_bottom(24)
            ink = {"verified": theme.GOOD, "failed": theme.BAD}.get(self._checked, theme.TEXT)
            yield fitted(shuffle_check(self._checked), verdict, (theme.SMALL_BOLD, theme.TINY), ink)
            text = _("Seal {code}").format(code=self._proof.commitment[: theme.COMMITMENT_DIGITS])
            yield Label(text, seal, theme.TINY, theme.TEXT_SOFT)

    def _controls(self, rect: Rect) -> Scene:
        count, rest = rect.cut_top(44)
        text = _("Move {step} of {last}").format(step=self.step, last=self.last_step)
        yield Label(text, count, theme.BODY_BOLD)
        track, rest = rest.cut_top(12, 16)
        yield from bar(track, self.step / max(self.last_step, 1))
        upper, lower = rest.cut_top(88, 12)
        # They stay live at either end, or the focus would jump away under a repeating key.
        before, after = upper.columns(2, 12)
        back, on = partial(self._step_by, -1), partial(self._step_by, 1)
        yield from button("previous", _("◄ Previous"), before, back, repeats=True, shortcut=",")
        yield from button(
            "next", _("Next ►"), after, on, "primary", preferred=True, repeats=True, shortcut="."
        )
        first, play, last = lower.columns(3, 12)
        yield from button("first", _("First"), first, partial(self.go_to, 0), "quiet")
        text = _("Run") if self._plays_at_s is None else _("Pause")
        yield from button("run", text, play, self._run_or_pause, "quiet", shortcut=" ")
        yield from button("last", _("Last"), last, partial(self.go_to, self.last_step), "quiet")

    def _step_by(self, moves: int) -> None:
        self.go_to(self.step + moves)

    def _run_or_pause(self) -> None:
        running = self._plays_at_s is not None
        self.go_to(0 if self.step == self.last_step else self.step)
        self._plays_at_s = None if running else self.host.now_s + self.pace_s / 2
