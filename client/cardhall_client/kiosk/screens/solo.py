"""Solitaire alone, with hints, undo and Reset Game."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Align, Label, Panel, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.solitaire import win_panel
from cardhall_client.kiosk.ui.solitaire.arrangement import Arrangement, arrange
from cardhall_client.kiosk.ui.solitaire.board_screen import BoardScreen
from cardhall_client.kiosk.ui.solitaire.celebration import confetti, wreath
from cardhall_client.kiosk.ui.solitaire.guide import side_guide
from cardhall_client.kiosk.ui.solitaire.intents import StepBack
from cardhall_client.kiosk.ui.solitaire.zones import FOUNDATIONS
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Action, Look, button
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.text.solitaire import grade_name, preset_name, rules_line
from cardhall_client.text.wins import help_warning, reset_warning, stuck_advice, win_report
from cardhall_client.text.words import _, time_text
from cardhall_shared.blackjack.events import Event
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.actions import AskHint, GoToLobby, ResetGame
from cardhall_shared.protocol.views import GameView, SoloView

# Undo, Hint, Reset Game, the tap switch and the guide, each as wide as its words need.
_BUTTON_SHARES = (0.2, 0.17, 0.19, 0.26, 0.18)
_BUTTON_GAP = 10


class SoloScreen(BoardScreen[SoloView]):
    name = "solitaire"

    def __init__(self, host: Host, view: SoloView) -> None:
        super().__init__(host, view)
        self._won_at_s = host.now_s
        self._cheer_due = self._hint_due = False
        self._help_asked_for: Action | None = None  # until the player agrees to what it costs
        self._helped_game: int | None = None

    @property
    def title(self) -> str:
        if self.view.daily:
            return _("Deal of the day")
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

    def arrangement(self, area: Rect) -> Arrangement:
        """Someone who has won needs no lesson."""
        return arrange(area, self.preferences.left_handed, with_side=not self.view.has_won_before)

    def confirm(self, confirming: bool) -> None:
        self._help_asked_for = None
        super().confirm(confirming)

    def layout(self, area: Rect) -> Scene:
        return self._victory(area) if self._is_celebrating else super().layout(area)

    def surround(self, arrangement: Arrangement) -> Scene:
        if self.game.stuck:
            yield from _no_moves_left(arrangement.words, stuck_advice(self.view))
        else:
            yield from self._progress(arrangement)
        undo, hint, reset, tap, rules = self._button_boxes(arrangement)
        playing, small = not self.game.won, theme.SMALL_BOLD
        step_back = partial(self._get_help, self._undo) if self.game.can_undo else None
        look: Look = "primary" if self.game.stuck else "plain"
        yield from button("undo", _("Undo"), undo, step_back, look, type_=small, repeats=True, shortcut="u")
        if self.game.stuck and not self.view.daily:
            new_deal = partial(self._reset, same_deal=False)
            yield from button("new_deal", _("New deal"), hint, new_deal, look, type_=small, shortcut="n")
        else:
            ask_hint = partial(self._get_help, self._want_hint) if playing and not self.game.stuck else None
            yield from button("hint", _("Hint"), hint, ask_hint, type_=small, shortcut="i")
        ask = partial(self.confirm, True) if playing else None
        yield from button("reset", _("Reset Game"), reset, ask, type_=small, shortcut="r")
        if playing:
            yield from self.tap_button(tap)
            yield from self.guide_button(rules)
        if arrangement.side:
            yield from side_guide(arrangement.side, self.game.rules)

    def confirmation(self, area: Rect) -> Scene:
        stay = Answer("keep_playing", _("Keep playing"), partial(self.confirm, False), "quiet")
        if wanted := self._help_asked_for:
            text = _("Undo") if wanted == self._undo else _("Show the hint")
            go_on = Answer("take_help", text, partial(self._take_help, wanted), "primary")
            return dialog(area, _("Take some help?"), help_warning(), (stay, go_on))
        answers = [stay, Answer("same_deal", _("This deal again"), partial(self._reset, same_deal=True))]
        if not self.view.daily:
            answers.append(
                Answer("new_deal", _("New deal"), partial(self._reset, same_deal=False), "primary")
            )
        return dialog(area, _("Reset Game"), reset_warning(self.view), answers)

    @property
    def _is_celebrating(self) -> bool:
        return self.game.won and self.host.now_s >= self.lands_at_s

    def _progress(self, arrangement: Arrangement) -> Scene:
        home = (
            sum(len(self.stacks[zone]) for zone in FOUNDATIONS)
            if self.game.won
            else sum(self.game.board.foundations)
        )
        track, figures = arrangement.status.cut_bottom(6, 1)
        count, rest = figures.cut_left(figures.width * 0.52)
        text = _("{home} of {all} home").format(home=home, all=len(DECK))
        yield from _captioned(count, grade_name(self.game.grade), text, "left")
        if effort := self.view.effort:
            since_ms = round(1000 * (self.host.now_s - self.shown_at_s)) if effort.running else 0
            time, moves = rest.columns(2)
            yield from _captioned(time, _("Time"), time_text(effort.time_ms + since_ms), "right")
            yield from _captioned(moves, _("Moves"), str(effort.moves), "right")
        yield from bar(track, home / len(DECK))
        yield Label(rules_line(self.game.rules), arrangement.rules, theme.SMALL, theme.TEXT_SOFT, "left")

    def _button_boxes(self, arrangement: Arrangement) -> Iterator[Rect]:
        row = arrangement.buttons
        width = row.width - _BUTTON_GAP * (len(_BUTTON_SHARES) - 1)
        for share in _BUTTON_SHARES:
            cut = row.cut_right if self.preferences.left_handed else row.cut_left
            box, row = cut(width * share, _BUTTON_GAP)
            yield box

    def _undo(self) -> None:
        self.intend(StepBack())

    def _want_hint(self) -> None:
        self._hint_due = True
        self.update()

    def _get_help(self, wanted: Action) -> None:
        """Asks first if it would cost a place on a leaderboard."""
        if self.view.effort and self.view.effort.ranked and self._helped_game != self.game.id:
            self.confirm(True)
            self._help_asked_for = wanted
        else:
            wanted()

    def _take_help(self, wanted: Action) -> None:
        self.confirm(False)
        self._helped_game = self.game.id
        wanted()

    def _reset(self, *, same_deal: bool) -> None:
        self.confirm(False)
        self.host.send(ResetGame(self.game.id, same_deal))

    def _victory(self, area: Rect) -> Scene:
        whole, card_width, win = area, self.arrangement(area).plan.card_width, self.view.win
        if (report := win_report(self.view)) and win:
            room, area = win_panel.share_with_the_wreath(area, report, win.badges)
        yield from wreath(area, self.stacks, self.game.id, card_width)
        elapsed_s = self.host.now_s - self._won_at_s
        yield from confetti(whole, self.host.now_s - max(self._won_at_s, self.lands_at_s))
        if report and win:
            yield from win_panel.win_panel(room, report, win.badges)
        plaque = area.centred(420, 420)
        yield Panel(plaque, theme.PANEL_SOLID, theme.ACCENT, radius=210, edge_width=4)
        words, rest = plaque.inset(30, 84).cut_top(96)
        yield Label(_("You won!"), words, theme.TITLE, theme.ACCENT)
        yield Label(_("All {all} cards are home.").format(all=len(DECK)), rest.cut_top(44)[0])
        again = rest.cut_bottom(theme.BUTTON_HEIGHT)[0].inset(60, 0)
        # The tail of a double tap on the last card must not cut the celebration short.
        is_ready = elapsed_s > 2 * theme.DOUBLE_TAP_S
        name, text, action = (
            ("lobby", _("Back to the lobby"), GoToLobby())
            if self.view.daily
            else ("new_deal", _("New deal"), ResetGame(self.game.id, same_deal=False))
        )
        yield from button(
            name, text, again, self.sender(action) if is_ready else None, "primary", preferred=True
        )


def _captioned(rect: Rect, caption: str, figure: str, align: Align) -> Scene:
    above, below = rect.moved(0, -4).cut_top(24)
    yield fitted(caption, above, (theme.SMALL, theme.TINY), theme.TEXT_SOFT, align)
    yield fitted(figure, below, (theme.LARGE, theme.BODY_BOLD), align=align)


def _no_moves_left(rect: Rect, advice: str) -> Scene:
    """Beside the board and not over it, so that it cannot come up under a quick finger."""
    rect = rect.cut_bottom(6)[1]
    yield Panel(rect, theme.PANEL_SOLID, theme.ACCENT, edge_width=3)
    heading, words = rect.inset(16, 6).cut_top(52)
    yield Label(_("No moves left"), heading, theme.SUBHEADING, theme.ACCENT)
    yield Label(advice, words.inset(0, -1), theme.SMALL)
