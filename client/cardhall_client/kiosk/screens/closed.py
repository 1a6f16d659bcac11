"""What a closed hall shows, wherever it would have invited people to play."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect, wander
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Screen
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.unattended import ABANDONED_S, WANDER_EVERY_S
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.padlock import padlock
from cardhall_client.text.formats import format_of
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.opening_hours import farewell, week_of_hours
from cardhall_client.text.words import _
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import LobbyOwn, LobbyView


def has_nothing_to_finish(update: Update) -> bool:
    """Whether this viewer of a closed hall has no game to go back to, and none to watch."""
    if not update.you and update.role != "wall":
        return True
    if not isinstance(update.view, LobbyView):
        return False
    own = update.own if isinstance(update.own, LobbyOwn) else None
    unfinished = own and (own.unfinished_solitaire or (own.daily and own.daily.unfinished))
    under_way = any(not format_of(each).self_paced for each in update.view.tournaments)
    return update.on_wall or not (unfinished or under_way)


def _hours(row: Rect, week: list[tuple[str, str]]) -> Scene:
    columns = row.centred(min(row.width, 190 * len(week)), row.height).columns(len(week), 8)
    for cell, (day, times) in zip(columns, week, strict=True):
        above, below = cell.rows(2)
        yield fitted(day, above, (theme.SMALL_BOLD, theme.TINY))
        yield fitted(times, below, (theme.SMALL, theme.TINY), theme.TEXT_SOFT)


class ClosedScreen(Screen[object]):
    name = "closed"

    def update(self) -> None:
        if self.host.untouched_s > ABANDONED_S and not self.host.latest.you and not self.host.quit:
            self.host.choose_language(None)

    def layout(self, area: Rect) -> Scene:
        left_alone = self.host.untouched_s > ABANDONED_S
        across, down = wander(int(self.host.now_s // WANDER_EVERY_S)) if left_alone else (0, 0)
        week = week_of_hours(self.host.venue)
        block = area.centred(940, 800)
        block = block.moved(round(across * (area.width - block.width) / 3), round(down * 80))
        fan, rest = block.cut_top(240 if week else 350)
        middle = Point(fan.centre.x, fan.y + (95 if week else 150))
        if logo := self.host.logo:
            yield logo.picture(fan.inset(120, 20))
        else:
            yield from fanned("TS JD QC KH AS", middle, 120 if week else 170, moving=False)
        venue, rest = rest.cut_top(70)
        yield fitted(self.host.venue_name, venue, (theme.HEADING, theme.SUBHEADING))
        heading, rest = rest.cut_top(180)
        yield fitted(_("We are closed"), heading, (theme.HUGE, theme.TITLE), theme.ACCENT)
        thanks, rest = rest.cut_top(60, 20 if week else 50)
        yield fitted(farewell(self.host.venue), thanks, (theme.LARGE, theme.BODY))
        if week:
            hours, rest = rest.cut_top(90, 50)
            yield from _hours(hours, week)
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
