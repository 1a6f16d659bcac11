"""What a closed hall shows, wherever it would have invited people to play."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect, wander
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.unattended import ABANDONED_S, WANDER_EVERY_S
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.padlock import padlock
from cardhall_client.text.formats import format_of
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import LobbyOwn, LobbyView


def has_nothing_to_finish(update: Update) -> bool:
    """Whether this viewer of a closed hall has no game to go back to, and none to watch."""
    if not update.you and update.role != "wall":
        return True
    if not isinstance(update.view, LobbyView):
        return False
    unfinished = isinstance(update.own, LobbyOwn) and update.own.unfinished_solitaire
    under_way = any(not format_of(each).self_paced for each in update.view.tournaments)
    return update.on_wall or not (unfinished or under_way)


class ClosedScreen(Screen[object]):
    name = "closed"

    def update(self) -> None:
        if self.host.untouched_s > ABANDONED_S and not self.host.latest.you and not self.host.quit:
            self.host.choose_language(None)

    def layout(self, area: Rect) -> Scene:
        left_alone = self.host.untouched_s > ABANDONED_S
        across, down = wander(int(self.host.now_s // WANDER_EVERY_S)) if left_alone else (0, 0)
        block = area.centred(940, 800)
        block = block.moved(round(across * (area.width - block.width) / 3), round(down * 80))
        fan, rest = block.cut_top(350)
        yield from fanned("TS JD QC KH AS", Point(fan.centre.x, fan.y + 150), 170, moving=False)
        venue, rest = rest.cut_top(70)
        yield fitted(self.host.venue_name, venue, (theme.HEADING, theme.SUBHEADING))
        heading, rest = rest.cut_top(180)
        yield fitted(_("We are closed"), heading, (theme.HUGE, theme.TITLE), theme.ACCENT)
        thanks, rest = rest.cut_top(60, 50)
        yield Label(_("Thank you for playing. See you next time."), thanks, theme.LARGE)
        yield from self._buttons(rest.cut_top(theme.TARGET)[0])

    def _buttons(self, row: Rect) -> Scene:
        host = self.host
        if you := host.latest.you:
            *first, last = row.centred(310 * (1 + you.guest), row.height).columns(1 + you.guest, theme.GAP)
            for cell in first:
                keep = partial(host.open, host.routes.create_account)
                yield from button("keep", _("Keep my chips"), cell, keep, "primary")
            yield from button("past_games", _("Past games"), last, partial(host.open, host.routes.past_games))
        elif host.latest.role != "wall":
            languages = row.centred(170 * len(LANGUAGES), row.height)
            yield from choice("language", languages, LANGUAGES, host.language, host.choose_language)
            yield from padlock(row.cut_left(theme.TARGET)[0], partial(host.open, host.routes.staff_pin))
        if host.quit:
            yield from button("quit", _("Quit"), row.cut_right(136)[0], host.quit, "quiet")
