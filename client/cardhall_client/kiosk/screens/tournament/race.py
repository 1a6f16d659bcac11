"""An entrant's own board, against the clock. There is no undo and no reset."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.solitaire.arrangement import Arrangement
from cardhall_client.kiosk.ui.solitaire.board_screen import BoardScreen
from cardhall_client.kiosk.ui.tournament.clock import HURRY_S
from cardhall_client.kiosk.ui.tournament.standings import brief_standings, live_standings
from cardhall_client.kiosk.ui.typesetting import largest_fitting
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.countdown import bar
from cardhall_client.kiosk.ui.widgets.dialogs import Answer, dialog
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.tournaments import countdown_text, going_on_text, is_final
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import GiveUp
from cardhall_shared.protocol.views import EntrantOwn, GameView, TournamentView

_CLOCK_WIDTH = 180


class RaceScreen(BoardScreen[TournamentView]):
    name = "race"
    racing = True

    @property
    def title(self) -> str:
        return f"{event_name(self.view)} · {self._deal_text}"

    @property
    def leaving_costs(self) -> str:
        return format_of(self.view).cost_of_leaving(self.view, self._own.standing)

    def game_in(self, view: TournamentView) -> GameView:
        game = self._own.game
        assert game is not None, "this screen is only chosen for an entrant with a game"
        return game

    def toast_area(self, area: Rect) -> Rect:
        return super().toast_area(area).cut_left(_CLOCK_WIDTH)[1].moved(0, -12)

    def surround(self, arrangement: Arrangement) -> Scene:
        standing, clock = self._own.standing, self.host.latest.clock
        left_s = self.seconds_left(clock.left_ms) if clock else 0
        colour = theme.BAD if left_s <= HURRY_S else theme.ACCENT
        time, rest = arrangement.status.cut_left(_CLOCK_WIDTH)
        yield Label(countdown_text(left_s), time, theme.TITLE, colour, "left")
        track, words = rest.cut_bottom(16)
        yield from bar(track._replace(height=10), round(left_s) * 1000 / self.view.deal_ms, colour)
        going_on = self.view.going_on
        deal = going_on_text(going_on) if going_on and not is_final(self.view) else self._deal_text
        place = _("Place {place} of {all}").format(place=standing.place, all=self.view.entrants)
        type_ = largest_fitting(max(deal, place, key=len), words.width / 2, theme.BODY_BOLD, theme.SMALL_BOLD)
        yield Label(deal, words.columns(2)[0], type_, align="left")
        yield Label(place, words.columns(2)[1], type_, align="right")
        rules, tap, give_up = self.button_boxes(arrangement, 3)
        yield from button(
            "give_up", _("Give up"), give_up, partial(self.confirm, True), type_=theme.SMALL_BOLD
        )
        yield from self.tap_button(tap)
        yield from self.guide_button(rules)
        if arrangement.side:
            yield Label(rules_line(self.game.rules), arrangement.rules, theme.SMALL, theme.TEXT_SOFT, "left")
            yield from live_standings(arrangement.side, self.view, standing)
        else:
            yield from brief_standings(arrangement.rules.inset(0, 2), self.view, standing)

    def confirmation(self, area: Rect) -> Scene:
        answers = (
            Answer("keep_playing", _("Keep playing"), partial(self.confirm, False)),
            Answer("confirm_give_up", _("Give up"), self._give_up, "danger"),
        )
        text = _("Your cards home still count, but you cannot come back to this deal.")
        return dialog(area, _("Give up this deal?"), text, answers)

    @property
    def _own(self) -> EntrantOwn:
        own = self.host.latest.own
        assert isinstance(own, EntrantOwn), "this screen is only chosen for an entrant"
        return own

    @property
    def _deal_text(self) -> str:
        return format_of(self.view).stage(self.view, self._own)

    def _give_up(self) -> None:
        self.confirm(False)
        self.host.send(GiveUp(self.game.id))
