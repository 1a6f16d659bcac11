"""How to play, as a sheet over the table with a tab for each page."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.blackjack.guide_pages import Topic, pages_for
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting
from cardhall_client.kiosk.ui.widgets.buttons import button, choice
from cardhall_client.kiosk.ui.widgets.dialogs import sheet, sheet_body
from cardhall_client.kiosk.ui.widgets.lessons import Lesson, lesson_grid
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import TableView

TAB_WIDTH = 260


class Guide:
    def __init__(self) -> None:
        self.page: Topic | None = None

    def open(self, page: Topic) -> None:
        self.page = page

    def close(self) -> None:
        self.page = None

    def layout(self, area: Rect, view: TableView) -> Scene:
        if self.page is None:
            return
        pages = pages_for(view)
        topic = self.page if self.page in pages else "game"
        page, upright = pages[topic], area.is_portrait
        rect = area.centred(1030, 1400) if upright else area.centred(1390, 976)
        yield from sheet(rect, page.title)
        footer, body = sheet_body(rect).inset(0, -12).cut_bottom(theme.TARGET + 4, 6)
        note, body = body.cut_bottom(58 if upright else 48, 4)
        if page.lessons[0].figures:
            across, down = (2, 3) if upright else (3, 2)
            rows = -(-len(page.lessons) // across)
            yield from lesson_grid(
                body.centred(body.width, body.height * rows / down), page.lessons, across, 80
            )
        else:
            yield from _points(body, page.lessons)
        type_ = largest_fitting(page.footnote, note.width * (1.8 if upright else 1), theme.SMALL, theme.TINY)
        yield Label(page.footnote, note, type_, theme.ACCENT)
        box, tabs = footer.cut_right(200, theme.MARGIN)
        tabs = tabs._replace(width=min(tabs.width, TAB_WIDTH * len(pages)))
        yield from choice("page", tabs, {each: pages[each].tab for each in pages}, topic, self.open)
        yield from button("close", _("Got it"), box, self.close, preferred=True, escape=True)


def _points(rect: Rect, lessons: Sequence[Lesson]) -> Scene:
    for lesson, row in zip(lessons, rect.rows(len(lessons), 12), strict=True):
        yield Panel(row, theme.mixed(theme.PANEL_SOLID, theme.BUTTON, 0.3))
        title, words = row.inset(24, 4).cut_left(230, theme.GAP)
        yield Label(lesson.title, title, theme.BODY_BOLD, theme.ACCENT, "left")
        yield Label(lesson.text, words, theme.BODY, align="left")
