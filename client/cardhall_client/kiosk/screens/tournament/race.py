"""An entrant's own board, against the clock. There is no undo and no reset."""

from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, Scene
from cardhall_client.kiosk.screens.solitaire.arrangement import Arrangement
from cardhall_client.kiosk.screens.solitaire.board import BoardScreen
from cardhall_client.kiosk.screens.tournament.standings import live_standings
from cardhall_client.kiosk.screens.tournament.wording import countdown_text, deal_text
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.widgets.countdown import bar
from cardhall_client.kiosk.widgets.dialogs import Answer, dialog
from cardhall_client.kiosk.words import _
from cardhall_shared.protocol.actions import GiveUp
from cardhall_shared.protocol.views import EntrantOwn, GameView, TournamentView

HURRY_S = 30


class RaceScreen(BoardScreen[TournamentView]):
    name = "race"

    @property
    def title(self) -> str:
        return _("Tournament · {deal}").format(deal=deal_text(self.view))

    @property
    def leaving_costs(self) -> str:
        return _("You will be out of this tournament.")

    def game_in(self, view: TournamentView) -> GameView:
        game = self._own.game
        assert game is not None, "this screen is only chosen for an entrant with a game"
        return game

    def surround(self, arrangement: Arrangement) -> Scene:
        standing, clock = self._own.standing, self.host.latest.clock
        left_s = self.seconds_left(clock.left_ms) if clock else 0
        colour = theme.BAD if left_s <= HURRY_S else theme.ACCENT
        time, rest = arrangement.status.cut_left(180)
        yield Label(countdown_text(left_s), time, theme.TITLE, colour, "left")
        track, words = rest.cut_bottom(16)
        yield from bar(track._replace(height=10), round(left_s) * 1000 / self.view.deal_ms, colour)
        deal, place = words.columns(2)
        yield Label(deal_text(self.view), deal, theme.BODY_BOLD, align="left")
        text = _("Place {place} of {all}").format(place=standing.place, all=self.view.entrants)
        yield Label(text, place, theme.BODY_BOLD, align="right")
        give_up, _unused, tap = arrangement.buttons.columns(3, theme.GAP)
        yield from button("give_up", _("Give up"), give_up, partial(self.confirm, True))
        yield from self.tap_button(tap)
        if arrangement.side:
            yield from live_standings(arrangement.side, self.view, standing)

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

    def _give_up(self) -> None:
        self.confirm(False)
        self.host.send(GiveUp(self.game.id))
