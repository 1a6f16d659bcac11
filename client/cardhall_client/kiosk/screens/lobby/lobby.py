"""The lobby screen: a section for each game, over a row of the player's own business."""

from collections.abc import Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby import listings, tournament_listing
from cardhall_client.kiosk.screens.lobby.sections import GAP, Pages, section, section_body
from cardhall_client.kiosk.screens.lobby.steady_list import SteadyList
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.tournament.coming_event import coming_listing
from cardhall_client.kiosk.ui.typesetting import text_width
from cardhall_client.kiosk.ui.widgets.buttons import button
from cardhall_client.kiosk.ui.widgets.dialogs import Answer
from cardhall_client.text.daily import NEVER_PLAYED
from cardhall_client.text.players import tally_text
from cardhall_client.text.solitaire import EASIEST_FIRST
from cardhall_client.text.tournament_terms import FIRST_TRY
from cardhall_client.text.words import _
from cardhall_shared.blackjack.events import Event
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import LobbyOwn, LobbyView, Tally, TournamentSummary

WIDEST = 1900
TALLEST = 1832
FOOTER_HEIGHT = 72
MOST_COMING = 4
MOST_IN_A_NARROW_ROW = 7


class LobbyScreen(Screen[LobbyView]):
    name = "lobby"

    def __init__(self, host: Host, view: LobbyView) -> None:
        super().__init__(host, view)
        self._table_pages = Pages("tables")
        self._tournament_pages = Pages("tournaments")
        self._listed_tables = SteadyList(view.tables)
        self._listed_events = SteadyList(_joinable_first(view))

    def show(self, view: LobbyView, events: Sequence[Event]) -> None:
        super().show(view, events)
        self._follow_the_view()

    def update(self) -> None:
        self._follow_the_view()

    def _follow_the_view(self) -> None:
        self._listed_tables.follow(self.view.tables, self.host.now_s)
        self._listed_events.follow(_joinable_first(self.view), self.host.now_s)

    def layout(self, area: Rect) -> Scene:
        area = area.centred(min(area.width, WIDEST), min(area.height, TALLEST)).inset(theme.MARGIN, 24)
        offers = self._offers()
        tally_fits_beside = area.width - sum(map(_room_for, offers)) >= 500
        rows = 2 if area.is_portrait and len(offers) > MOST_IN_A_NARROW_ROW else 1
        height = rows * (FOOTER_HEIGHT + GAP) - GAP + (0 if tally_fits_beside else 44)
        footer, games = area.cut_bottom(height, 22)
        if area.is_portrait:
            tables, rest = games.cut_top(games.height * 0.5, 22)
            solitaire, tournaments = rest.columns(2, 22)
        else:
            tables, rest = games.cut_left(games.width * 0.385, 22)
            solitaire, tournaments = rest.cut_left(rest.width * 0.44, 22)
        yield from self._tables(tables)
        yield from self._solitaire(solitaire)
        yield from self._tournaments(tournaments)
        yield from self._footer(footer, offers, rows)

    @property
    def _own(self) -> LobbyOwn:
        own = self.host.latest.own
        return own if isinstance(own, LobbyOwn) else LobbyOwn(None, Tally())

    def _tables(self, rect: Rect) -> Scene:
        yield from section(rect, _("Blackjack"), _("Sit down and take on the dealer."), "AS JH")
        rows, turner = self._table_pages.page_of(
            self._listed_tables.rows, section_body(rect), listings.TABLE_HEIGHT, 1.25
        )
        for table, row in rows:
            is_gone = self._listed_tables.is_gone(table)
            sit = None if is_gone else self.sender(actions.Sit(table.id))
            watch = None if is_gone else self.sender(actions.Watch(table.id))
            yield from listings.table_listing(row, table, sit, watch, first=table is rows[0][0])
        yield from turner

    def _solitaire(self, rect: Rect) -> Scene:
        yield from section(rect, _("Solitaire"), _("Play at your own pace."), "KC QD")
        own, daily = self._own, self.view.daily
        cells = section_body(rect).rows(len(EASIEST_FIRST) + bool(daily), GAP)
        for preset, cell in zip(EASIEST_FIRST, cells, strict=False):
            is_kept = preset in (*own.kept_solitaire, own.unfinished_solitaire)
            yield from listings.preset_listing(
                cell, preset, is_kept, self.sender(actions.PlaySolitaire(preset))
            )
        if daily:
            show = partial(self.host.open, lambda host, _view: host.routes.daily(host, self.view))
            yield from listings.daily_listing(cells[-1], own.daily or NEVER_PLAYED, show)

    def _tournaments(self, rect: Rect) -> Scene:
        yield from section(rect, _("Tournaments"), _("Race at solitaire, or compete at blackjack."), "AD AC")
        opener, body = section_body(rect).cut_top(88, GAP)
        open_ = partial(self.host.open, self.host.routes.new_tournament)
        if self.host.quit and self.view.house_bots:
            race, opener = opener.columns(2, GAP)
            start = self.sender(actions.RaceBots(FIRST_TRY.preset))
            yield from button("race_bots", _("Race the bots"), race, start, "primary")
        yield from button("open_tournament", _("Start your own"), opener, open_)

        live = self._listed_events.rows
        rows, turner = self._tournament_pages.page_of(live, body, tournament_listing.TOURNAMENT_HEIGHT)
        age_s = self.host.now_s - self.shown_at_s
        for event, row in rows:
            is_gone = self._listed_events.is_gone(event)
            yield from tournament_listing.tournament_listing(row, event, age_s, self.host, is_gone)
        yield from turner
        if len(rows) == len(live):
            yield from self._coming_up(
                body.cut_top(len(rows) * (tournament_listing.TOURNAMENT_HEIGHT + GAP))[1]
            )

    def _coming_up(self, rect: Rect) -> Scene:
        """What is coming, and then the results in any room that is left."""
        heading, rest = rect.inset(6, 0).cut_top(44)
        if coming := self.view.programme[
            : min(max(int(rest.height // tournament_listing.COMING_HEIGHT), 0), MOST_COMING)
        ]:
            yield Label(_("Coming up"), heading, theme.BODY_BOLD, theme.ACCENT, "left")
            for event in coming:
                row, rest = rest.cut_top(tournament_listing.COMING_HEIGHT)
                yield from coming_listing(row, event)
            rect = rest.inset(-6, 0)
        yield from self._results(rect)

    def _results(self, rect: Rect) -> Scene:
        heading, rest = rect.inset(6, 0).cut_top(52)
        room = int(rest.height // listings.RESULT_HEIGHT)
        if room < 2:
            return
        results = [result for result in self.view.results if result.podium]
        if results:
            yield Label(_("Recent winners"), heading, theme.BODY_BOLD, theme.ACCENT, "left")
            for result, row in zip(results, rest.rows(room), strict=False):
                yield from listings.result_listing(row, result)
        elif rest.height >= listings.HOW_A_RACE_WORKS_HEIGHT:
            yield Label(_("How a race works"), heading, theme.BODY_BOLD, theme.ACCENT, "left")
            yield from listings.how_a_race_works(rest)

    def _offers(self) -> list[Answer]:
        host, you = self.host, self.host.latest.you
        offers = []
        if you and you.can_top_up:
            offers.append(Answer("top_up", _("Get more chips"), self.sender(actions.TopUp()), "primary"))
        if you and you.guest:
            offers.append(Answer("keep", _("Keep my chips"), partial(host.open, host.routes.create_account)))
        if host.latest.invitation and not host.latest.invitation.is_local:
            move = partial(host.open, host.routes.move_to_phone)
            offers.append(Answer("to_phone", _("Move to my phone"), move))
        offers.append(Answer("my_page", _("My page"), partial(host.open, host.routes.player_page)))
        offers.append(Answer("leaderboards", _("Leaderboards"), self._open_leaderboards))
        offers.append(Answer("past_games", _("Past games"), partial(host.open, host.routes.past_games)))
        if host.quit:
            offers.append(Answer("wall", _("Look at the wall"), self.sender(actions.WatchWall())))
            offers.append(Answer("quit", _("Quit"), host.quit, "quiet"))
        return offers

    def _open_leaderboards(self) -> None:
        self.host.open(lambda host, _view: host.routes.leaderboards(host, self.view))

    def _footer(self, rect: Rect, offers: list[Answer], rows: int) -> Scene:
        if rows == 2:
            row, rect = rect.cut_bottom(FOOTER_HEIGHT, GAP)
            offers, later = offers[: len(offers) // 2], offers[len(offers) // 2 :]
            for offer, box in zip(later, row.columns(len(later), GAP), strict=True):
                yield from button(offer.name, offer.text, box, offer.action, offer.look)
        row, above = rect.cut_bottom(FOOTER_HEIGHT)
        widths = [_room_for(offer) for offer in offers]
        if sum(widths) > row.width:
            # Small type, on two lines, and what is left over shared out.
            words = [max(text_width(word, theme.SMALL_BOLD) for word in each.text.split()) for each in offers]
            widths = [width + (row.width + GAP - sum(words)) / len(words) for width in words]
        for offer, width in zip(reversed(offers), reversed(widths), strict=True):
            box, row = row.cut_right(width - GAP, GAP)
            yield from button(offer.name, offer.text, box, offer.action, offer.look)
        yield Label(
            tally_text(self._own.tally),
            (above if above.height else row).inset(8, 0),
            theme.SMALL,
            align="left",
        )


def _joinable_first(view: LobbyView) -> list[TournamentSummary]:
    return sorted(view.tournaments, key=lambda each: (each.phase != "waiting", not each.can_join))


def _room_for(offer: Answer) -> float:
    return text_width(offer.text, theme.BODY_BOLD) + 64 + GAP
