"""Solitaire alone, with undo and Reset Game."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, Panel, Scene
from cardhall_client.kiosk.screen import Host
from cardhall_client.kiosk.screens.solitaire.arrangement import Arrangement
from cardhall_client.kiosk.screens.solitaire.board import BoardScreen
from cardhall_client.kiosk.screens.solitaire.celebration import confetti, wreath
from cardhall_client.kiosk.screens.solitaire.guide import side_guide
from cardhall_client.kiosk.screens.solitaire.intents import StepBack
from cardhall_client.kiosk.screens.solitaire.presets import preset_name, rules_line
from cardhall_client.kiosk.typesetting import largest_fitting
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.widgets.countdown import bar
from cardhall_client.kiosk.widgets.dialogs import Answer, dialog
from cardhall_client.kiosk.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.actions import ResetGame
from cardhall_shared.protocol.views import GameView, SoloView


class SoloScreen(BoardScreen[SoloView]):
    name = "solitaire"

    def __init__(self, host: Host, view: SoloView) -> None:
        super().__init__(host, view)
        self._won_at_s = host.now_s

    @property
    def title(self) -> str:
        return _("Solitaire · {preset}").format(preset=preset_name(self.game.preset))

    def game_in(self, view: SoloView) -> GameView:
        return view.game

    def show(self, view: SoloView, events: Sequence[Event]) -> None:
        if view.game.won and not self.game.won:
            self._won_at_s = self.host.now_s
            self.host.play("win")
        super().show(view, events)

    def layout(self, area: Rect) -> Scene:
        return self._victory(area) if self.game.won else super().layout(area)

    def surround(self, arrangement: Arrangement) -> Scene:
        home = sum(self.game.board.foundations)
        count, track = arrangement.status.cut_left(arrangement.status.width / 2)
        text = _("{home} of {all} home").format(home=home, all=len(DECK))
        type_ = largest_fitting(text, count.width, theme.HEADING, theme.SUBHEADING)
        yield Label(text, count, type_, align="left")
        yield from bar(track.centred(track.width, 14), home / len(DECK))
        yield Label(rules_line(self.game.rules), arrangement.rules, theme.SMALL, theme.TEXT_SOFT, "left")
        undo, reset, tap, rules = self.button_places(arrangement, 4)
        step_back = partial(self.intend, StepBack()) if self.game.can_undo else None
        yield from button(
            "undo", _("Undo"), undo, step_back, type_=theme.SMALL_BOLD, repeats=True, shortcut="u"
        )
        ask = partial(self.confirm, True)
        yield from button("reset", _("Reset Game"), reset, ask, type_=theme.SMALL_BOLD, shortcut="r")
        yield from self.tap_button(tap)
        yield from self.guide_button(rules)
        if arrangement.side:
            yield from side_guide(arrangement.side, self.game.rules)

    def confirmation(self, area: Rect) -> Scene:
        answers = (
            Answer("keep_playing", _("Keep playing"), partial(self.confirm, False), "quiet"),
            Answer("same_deal", _("This deal again"), partial(self._reset, same_deal=True)),
            Answer("new_deal", _("New deal"), partial(self._reset, same_deal=False), "primary"),
        )
        return dialog(area, _("Reset Game"), _("Start again from the first move?"), answers)

    def _reset(self, *, same_deal: bool) -> None:
        self.confirm(False)
        self.host.send(ResetGame(self.game.id, same_deal))

    def _victory(self, area: Rect) -> Scene:
        yield from wreath(area, self.stacks, self.game.id, self.arrangement(area).spread.card_width)
        elapsed_s = self.host.now_s - self._won_at_s
        yield from confetti(area, elapsed_s)
        plaque = area.centred(420, 420)
        yield Panel(plaque, theme.PANEL_SOLID, theme.ACCENT, radius=210, edge_width=4)
        words, rest = plaque.inset(30, 84).cut_top(96)
        yield Label(_("You won!"), words, theme.TITLE, theme.ACCENT)
        yield Label(_("All {all} cards are home.").format(all=len(DECK)), rest.cut_top(44)[0])
        again = rest.cut_bottom(theme.BUTTON_HEIGHT)[0].inset(60, 0)
        # The tail of a double tap on the last card must not cut the celebration short.
        new_deal = partial(self._reset, same_deal=False) if elapsed_s > 2 * theme.DOUBLE_TAP_S else None
        yield from button("new_deal", _("New deal"), again, new_deal, "primary", preferred=True)
