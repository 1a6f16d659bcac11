"""Solitaire alone, with hints, undo and Reset Game."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.solitaire.arrangement import Arrangement
from cardhall_client.kiosk.ui.solitaire.board_screen import BoardScreen
from cardhall_client.kiosk.ui.solitaire.celebration import confetti, wreath
from cardhall_client.kiosk.ui.solitaire.guide import side_guide
from cardhall_client.kiosk.ui.solitaire.intents import StepBack
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Look, button
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.text.solitaire import grade_name, preset_name, rules_line
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.actions import AskHint, ResetGame
from cardhall_shared.protocol.views import GameView, SoloView

# Undo, Hint, Reset Game, the tap switch and the guide, each as wide as its words need.
_BUTTON_SHARES = (0.2, 0.17, 0.19, 0.26, 0.18)
_BUTTON_GAP = 10


class SoloScreen(BoardScreen[SoloView]):
    name = "solitaire"

    def __init__(self, host: Host, view: SoloView) -> None:
        super().__init__(host, view)
        self._won_at_s = host.now_s
        self._cheer_due = self._hint_due = self._warned = False

    @property
    def title(self) -> str:
        return _("Solitaire · {preset}").format(preset=preset_name(self.game.preset))

    def game_in(self, view: SoloView) -> GameView:
        return view.game

    def show(self, view: SoloView, events: Sequence[Event]) -> None:
        if view.game.won and not self.game.won:
            self._won_at_s, self._cheer_due = self.host.now_s, True
        super().show(view, events)

    def update(self) -> None:
        if self._cheer_due and self._is_celebrating:
            self._cheer_due = False
            self.host.play("win")
        # A hint names the step that it is for, so it waits for the moves ahead of it.
        if self._hint_due and not self.host.pending:
            self._hint_due = False
            if not self.game.won:
                self.host.send(AskHint(self.game.id, self.game.step))

    def layout(self, area: Rect) -> Scene:
        return self._victory(area) if self._is_celebrating else super().layout(area)

    def surround(self, arrangement: Arrangement) -> Scene:
        yield from _no_moves_left(arrangement.words) if self.game.stuck else self._progress(arrangement)
        undo, hint, reset, tap, rules = self._button_boxes(arrangement)
        playing, small = not self.game.won, theme.SMALL_BOLD
        step_back = self._undo if self.game.can_undo else None
        look: Look = "primary" if self.game.stuck else "plain"
        yield from button("undo", _("Undo"), undo, step_back, look, type_=small, repeats=True, shortcut="u")
        if self.game.stuck:
            new_deal = partial(self._reset, same_deal=False)
            yield from button("new_deal", _("New deal"), hint, new_deal, look, type_=small, shortcut="n")
        else:
            ask_hint = self._want_hint if playing else None
            yield from button("hint", _("Hint"), hint, ask_hint, type_=small, shortcut="i")
        ask = partial(self.confirm, True) if playing else None
        yield from button("reset", _("Reset Game"), reset, ask, type_=small, shortcut="r")
        if playing:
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

    @property
    def _is_celebrating(self) -> bool:
        return self.game.won and self.host.now_s >= self.lands_at_s

    def _progress(self, arrangement: Arrangement) -> Scene:
        home = (
            sum(len(self.stacks[zone]) for zone in FOUNDATIONS)
            if self.game.won
            else sum(self.game.board.foundations)
        )
        count, rest = arrangement.status.cut_left(arrangement.status.width / 2)
        text = _("{home} of {all} home").format(home=home, all=len(DECK))
        yield fitted(text, count, (theme.HEADING, theme.SUBHEADING), align="left")
        grade, track = rest.rows(2)
        yield Label(grade_name(self.game.grade), grade, theme.SMALL, theme.TEXT_SOFT, "right")
        yield from bar(track._replace(height=14).moved(0, 4), home / len(DECK))
        yield Label(rules_line(self.game.rules), arrangement.rules, theme.SMALL, theme.TEXT_SOFT, "left")

    def _button_boxes(self, arrangement: Arrangement) -> Iterator[Rect]:
        row = arrangement.buttons
        width = row.width - _BUTTON_GAP * (len(_BUTTON_SHARES) - 1)
        for share in _BUTTON_SHARES:
            cut = row.cut_right if self.preferences.left_handed else row.cut_left
            box, row = cut(width * share, _BUTTON_GAP)
            yield box

    def _undo(self) -> None:
        self._warn_once()
        self.intend(StepBack())

    def _want_hint(self) -> None:
        self._warn_once()
        self._hint_due = True
        self.update()

    def _warn_once(self) -> None:
        you = self.host.latest.you
        # A guest is on no leaderboard anyway.
        if you and not you.guest and not self._warned:
            self._warned = True
            self.host.toast(_("A hint or an undo keeps a game off the leaderboard."))

    def _reset(self, *, same_deal: bool) -> None:
        self.confirm(False)
        self.host.send(ResetGame(self.game.id, same_deal))

    def _victory(self, area: Rect) -> Scene:
        yield from wreath(area, self.stacks, self.game.id, self.arrangement(area).plan.card_width)
        elapsed_s = self.host.now_s - self._won_at_s
        yield from confetti(area, self.host.now_s - max(self._won_at_s, self.lands_at_s))
        plaque = area.centred(420, 420)
        yield Panel(plaque, theme.PANEL_SOLID, theme.ACCENT, radius=210, edge_width=4)
        words, rest = plaque.inset(30, 84).cut_top(96)
        yield Label(_("You won!"), words, theme.TITLE, theme.ACCENT)
        yield Label(_("All {all} cards are home.").format(all=len(DECK)), rest.cut_top(44)[0])
        again = rest.cut_bottom(theme.BUTTON_HEIGHT)[0].inset(60, 0)
        # The tail of a double tap on the last card must not cut the celebration short.
        new_deal = partial(self._reset, same_deal=False) if elapsed_s > 2 * theme.DOUBLE_TAP_S else None
        yield from button("new_deal", _("New deal"), again, new_deal, "primary", preferred=True)


def _no_moves_left(rect: Rect) -> Scene:
    """Beside the board and not over it, so that it cannot come up under a quick finger."""
    rect = rect.cut_bottom(6)[1]
    yield Panel(rect, theme.PANEL_SOLID, theme.ACCENT, edge_width=3)
    heading, advice = rect.inset(16, 6).cut_top(52)
    yield Label(_("No moves left"), heading, theme.SUBHEADING, theme.ACCENT)
    yield Label(
        _("Nothing leads anywhere. Undo, or take a new deal."),
        advice.inset(0, -1),
        theme.SMALL,
    )
