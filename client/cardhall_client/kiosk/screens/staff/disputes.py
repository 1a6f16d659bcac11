"""A player's last hands, and one of them told card by card."""

import math
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.page import Menu, Page
from cardhall_client.kiosk.screens.staff.tiles import page_turner
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.hand_tile import hand_tile
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.link.link import Answered
from cardhall_client.story import story_of
from cardhall_client.story.words import Story
from cardhall_client.text.words import _
from cardhall_shared import limits
from cardhall_shared.protocol.actions import ReviewGame
from cardhall_shared.protocol.disputes import ReadPlayer
from cardhall_shared.protocol.profile import RecentHand
from cardhall_shared.protocol.reports import PlayerFile
from cardhall_shared.records.checking import parse_record

_LINE_HEIGHT = 40
_ACROSS = 2


class HandsPage(Page):
    name = "hands"

    def __init__(self, menu: Menu, player: str) -> None:
        super().__init__(menu)
        self.title = player
        self._hands: tuple[RecentHand, ...] | None = None

    def shown(self) -> None:
        self.menu.host.send(ReadPlayer(self.title))

    def answered(self, answer: Answered) -> None:
        if isinstance(answer.report, PlayerFile):
            self._hands = answer.report.hands
        elif isinstance(answer.action, ReviewGame) and answer.review:
            story = story_of(parse_record(answer.review.record))
            self.menu.open(_StoryPage(self.menu, answer.action.game, story))

    def layout(self, area: Rect) -> Scene:
        if self._hands is None:
            return
        words, rest = area.cut_top(48, 8)
        text = _("Tap a hand to read it card by card.") if self._hands else _("No hands yet")
        yield Label(text, words, theme.BODY, theme.TEXT_SOFT)
        cells = rest.cut_top(min(rest.height, 820))[0].grid(limits.LISTED_HANDS // _ACROSS, _ACROSS, 12)
        for number, (hand, cell) in enumerate(zip(self._hands, cells, strict=False)):
            yield from hand_tile(cell, hand)
            yield Target(f"hand:{number}", cell, partial(self._read, hand.game), preferred=number == 0)

    def _read(self, game: int) -> None:
        if not self.menu.host.pending:
            self.menu.host.send(ReviewGame(game))


class _StoryPage(Page):
    name = "story"
    has_footer = True

    def __init__(self, menu: Menu, game: int, story: Story) -> None:
        super().__init__(menu)
        self.title = _("Game {number}").format(number=game)
        self._lines = [
            (line, line is heading) for heading, told in story.items() for line in (heading, *told)
        ]
        self._page = 0

    def layout(self, area: Rect) -> Scene:
        foot, panel = area.cut_bottom(72, theme.GAP)
        yield Panel(panel, radius=24)
        inside = panel.inset(32, 16)
        each = int(inside.height // _LINE_HEIGHT)
        pages = math.ceil(len(self._lines) / each)
        page = min(self._page, pages - 1)
        for (line, is_heading), row in zip(self._lines[page * each :], inside.rows(each), strict=False):
            types = (theme.BODY_BOLD,) if is_heading else (theme.BODY, theme.SMALL, theme.TINY)
            yield fitted(line, row, types, theme.ACCENT if is_heading else theme.TEXT, "left")
        yield from page_turner(foot, page, pages, self._turn_to)

    def _turn_to(self, page: int) -> None:
        self._page = page
