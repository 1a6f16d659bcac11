"""What a passer-by sees. One tap plays."""

from functools import partial

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_client.kiosk.scene import Label, Scene
from cardhall_client.kiosk.screen import Screen
from cardhall_client.kiosk.screens.account import CreateAccountScreen, SignInScreen
from cardhall_client.kiosk.typesetting import largest_fitting
from cardhall_client.kiosk.widgets.buttons import button
from cardhall_client.kiosk.widgets.fans import fanned
from cardhall_client.kiosk.widgets.stacks import heap
from cardhall_client.kiosk.words import _, ngettext
from cardhall_shared.protocol.actions import PlayAsGuest
from cardhall_shared.protocol.views import LobbyView


class WelcomeScreen(Screen[LobbyView]):
    name = "welcome"

    def layout(self, area: Rect) -> Scene:
        column = area.centred(1020, 1000)
        display, column = column.cut_top(390)
        middle = Point(display.centre.x, display.y + 170)
        yield from fanned("TS JD QC KH AS", middle, 190)
        yield from heap((500, 100), Point(middle.x - 430, display.bottom - 50))
        yield from heap((25, 5), Point(middle.x + 430, display.bottom - 50))

        name, column = column.cut_top(160)
        venue = self.host.venue_name
        yield Label(venue, name, largest_fitting(venue, name.width, theme.HUGE, theme.TITLE), theme.ACCENT)
        tagline, column = column.cut_top(44, 44)
        yield Label(_("Blackjack · Solitaire · Tournaments"), tagline, theme.SUBHEADING)

        play, column = column.inset(190, 0).cut_top(128, 22)
        yield from button(
            "guest",
            _("Play now"),
            play,
            self.sender(PlayAsGuest()),
            "primary",
            type_=theme.HEADING,
            note=_("Free, as a guest, with play chips"),
            preferred=True,
        )
        row, column = column.cut_top(theme.BUTTON_HEIGHT, 36)
        sign_in, create = row.columns(2, 22)
        yield from button("sign_in", _("Sign in"), sign_in, partial(self.host.open, SignInScreen))
        yield from button(
            "create", _("Create an account"), create, partial(self.host.open, CreateAccountScreen)
        )
        yield Label(self._news(), column.cut_top(40)[0].inset(-190, 0), theme.BODY, theme.TEXT_SOFT)
        if self.host.quit:
            corner = area.inset(20).cut_top(theme.TARGET)[0].cut_right(136)[0]
            yield from button("quit", _("Quit"), corner, self.host.quit, "quiet")

    def _news(self) -> str:
        if any(tournament.phase == "waiting" for tournament in self.view.tournaments):
            return _("A tournament is about to start. There is still time to join.")
        people = sum(not player.bot for table in self.view.tables for player in table.players)
        if people:
            text = ngettext("{count} person is at the tables.", "{count} people are at the tables.", people)
            return text.format(count=people)
        return _("Chips are play money. Nothing is bought or cashed out.")
