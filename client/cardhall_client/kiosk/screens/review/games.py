"""The finished games, the player's own or everyone's, a page at a time."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.review.blackjack import BlackjackReviewScreen
from cardhall_client.kiosk.screens.review.review_screen import ReviewScreen
from cardhall_client.kiosk.screens.review.solitaire import SolitaireReviewScreen
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene, Target
from cardhall_client.kiosk.ui.screen import Host, Screen
from cardhall_client.kiosk.ui.typesetting import text_width
from cardhall_client.kiosk.ui.widgets.buttons import button, button_face, choice
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.link.link import Answered
from cardhall_client.text import past_games as wording
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import Action, ListGames, ReviewGame
from cardhall_shared.protocol.views import GameSummary, Review
from cardhall_shared.records.checking import parse_record
from cardhall_shared.records.record import SolitaireRecord


class GamesScreen(Screen[object]):
    name = "games"

    def __init__(self, host: Host, view: object) -> None:
        super().__init__(host, view)
        # Each page so far is kept as the request that fetches it, so that Newer can retrace them.
        self._pages: list[ListGames] = []
        self._games: tuple[GameSummary, ...] | None = None
        self._failed = False
        self._turn_to([ListGames()])

    @property
    def title(self) -> str:
        return _("Past games")

    def found(self, answer: Answered) -> None:
        if answer.action == self._pages[-1]:
            self._games = answer.games or ()
        elif answer.review:
            self._open(answer.review)

    def refused(self, action: Action) -> None:
        self._failed |= action == self._pages[-1]

    def layout(self, area: Rect) -> Scene:
        area = area.centred(min(area.width, 1700), min(area.height, 1700)).inset(theme.MARGIN, 24)
        tabs, rest = area.cut_top(72, 22)
        foot, grid = rest.cut_bottom(72, 22)
        whose = {"mine": _("My games"), "all": _("Everyone's")}
        chosen = "all" if self._pages[-1].everyone else "mine"
        yield from choice("games", tabs.centred(640, tabs.height), whose, chosen, self._choose)
        across = 1 if area.is_portrait else 2
        cells = [
            cell
            for column in grid.columns(across, 22)
            for cell in column.rows(limits.LISTED_GAMES // across, 12)
        ]
        for game, cell in zip(self._games or (), cells, strict=False):
            yield from self._listing(cell, game)
        if not self._games:
            yield Label(self._why_empty(), grid, theme.BODY)
        yield from self._turner(foot.centred(800, foot.height))

    def _why_empty(self) -> str:
        if self._games is None:
            return _("The games could not be fetched.") if self._failed else _("Fetching the games…")
        if len(self._pages) > 1:
            return _("There are no older games.")
        return _("No finished games yet. A game shows here once nobody can still play its cards.")

    def _listing(self, rect: Rect, game: GameSummary) -> Scene:
        you = self.host.latest.you
        viewer = you.id if you else None
        yield button_face(rect, "plain")[0]
        picture, words = rect.centred(rect.width - 36, 76).cut_left(76, 16)
        yield from fanned("AS JH" if game.game == "blackjack" else "KC QD", picture.centre, 52, moving=False)
        upper, lower = words.rows(2)
        result, age = wording.result(game, viewer), wording.age(game.seconds_ago)
        yield Label(wording.kind(game), upper, theme.BODY_BOLD, align="left")
        yield Label(result, upper, theme.BODY_BOLD, theme.TEXT, "right")
        when, who = lower.cut_right(text_width(age, theme.SMALL), 12)
        mark, who = emblem_before(wording.spoken_of(game, viewer).emblem, who, 28)
        yield mark
        yield Label(wording.who_played(game, viewer), who, theme.SMALL, align="left")
        yield Label(age, when, theme.SMALL, align="right")
        yield Target(f"game:{game.id}", rect, self.sender(ReviewGame(game.id)))

    def _turner(self, rect: Rect) -> Scene:
        left, middle, right = rect.columns(3, theme.GAP)
        pages, games = self._pages, self._games or ()
        newer = partial(self._turn_to, pages[:-1]) if len(pages) > 1 else None
        older = None
        if len(games) == limits.LISTED_GAMES:
            older = partial(self._turn_to, [*pages, replace(pages[-1], before=games[-1].id)])
        yield from button("newer", _("◄ Newer"), left, newer, "quiet", repeats=True)
        yield Label(_("Page {page}").format(page=len(pages)), middle, theme.BODY, theme.TEXT_SOFT)
        yield from button("older", _("Older ►"), right, older, "quiet", repeats=True)

    def _choose(self, whose: str) -> None:
        self._turn_to([ListGames(everyone=True, bots=False) if whose == "all" else ListGames()])

    def _turn_to(self, pages: list[ListGames]) -> None:
        self._pages, self._games, self._failed = pages, None, False
        self.host.send(pages[-1])

    def _open(self, review: Review) -> None:
        self.host.open(lambda host, _view: review_screen_for(host, review, self._after_review(review)))

    def _after_review(self, review: Review) -> Callable[[], object]:
        return partial(self.host.open, lambda _host, _view: self)


def review_screen_for(host: Host, review: Review, back: Callable[[], object]) -> ReviewScreen:
    record = parse_record(review.record)
    if not isinstance(record, SolitaireRecord):
        return BlackjackReviewScreen(host, record, back, review.players)
    best = parse_record(review.best_record) if review.best_record else None
    best = best if isinstance(best, SolitaireRecord) else None
    return SolitaireReviewScreen(host, record, best, back, review.players)
