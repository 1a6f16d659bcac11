"""The ways in: the front page, and the strip of the same buttons under the attract loop."""

from collections.abc import Callable
from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Action, button, choice
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.padlock import padlock
from cardhall_client.kiosk.ui.widgets.stacks import heap
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import LobbyView

STRIP_WIDTH = 980
STRIP_HEIGHT = 88

_SOON_MS = 5 * 60_000


class WaysIn(NamedTuple):
    play: Action
    sign_in: Action
    create: Action
    choose_language: Callable[[str], object]
    staff: Action


def front_page(area: Rect, free: Rect, host: Host, lobby: LobbyView, ways_in: WaysIn) -> Scene:
    """It keeps to the middle of `area`, as far as what is `free` of it allows."""
    column = free.centred(1020, 1020)
    column = column._replace(x=min(area.centre.x - column.width / 2, free.right - column.width))
    display, column = column.cut_top(370)
    middle = Point(display.centre.x, display.y + 160)
    if host.logo:
        yield host.logo.picture(display.centred(640, 330))
    else:
        yield from fanned("TS JD QC KH AS", middle, 190)
    yield from heap((500, 100), Point(middle.x - 420, display.bottom - 50))
    yield from heap((25, 5), Point(middle.x + 420, display.bottom - 50))

    name, column = column.cut_top(150)
    yield fitted(host.venue_name, name, (theme.HUGE, theme.TITLE, theme.HEADING), theme.ACCENT)
    tagline, column = column.cut_top(44, 34)
    yield Label(_("Blackjack · Solitaire · Tournaments"), tagline, theme.SUBHEADING)

    play, column = column.inset(190, 0).cut_top(128, 20)
    note = _("Free, as a guest, with play chips")
    yield from button(
        "guest", _("Play now"), play, ways_in.play, "primary", type_=theme.HEADING, note=note, preferred=True
    )
    row, column = column.cut_top(theme.BUTTON_HEIGHT, 24)
    sign_in, create = row.columns(2, 20)
    yield from button("sign_in", _("Sign in"), sign_in, ways_in.sign_in)
    yield from button("create", _("Create an account"), create, ways_in.create)
    news, column = column.cut_top(40, 24)
    yield Label(_news(lobby), news.inset(-190, 0), theme.BODY, theme.TEXT_SOFT)
    languages = column.cut_top(theme.TARGET)[0].centred(170 * len(LANGUAGES), theme.TARGET)
    yield from choice("language", languages, LANGUAGES, host.language, ways_in.choose_language)
    yield from padlock(area.inset(20).cut_bottom(theme.TARGET)[0].cut_left(theme.TARGET)[0], ways_in.staff)
    if host.quit:
        corner = area.inset(20).cut_top(theme.TARGET)[0].cut_right(136)[0]
        yield from button("quit", _("Quit"), corner, host.quit, "quiet")


def strip(rect: Rect, language: str, ways_in: WaysIn) -> Scene:
    yield from padlock(rect.cut_left(theme.TARGET)[0].centred(theme.TARGET, theme.TARGET), ways_in.staff)
    sign_in, rest = rect.inset(theme.TARGET + 8, 0).cut_left(210, theme.GAP)
    other_language, play = rest.cut_right(210, theme.GAP)
    other = next(code for code in LANGUAGES if code != language)
    yield from button("sign_in", _("Sign in"), sign_in, ways_in.sign_in)
    yield from button(
        "guest", _("Play now"), play, ways_in.play, "primary", type_=theme.HEADING, preferred=True
    )
    yield from button(
        f"language:{other}", LANGUAGES[other], other_language, lambda: ways_in.choose_language(other)
    )


def people_at_tables(lobby: LobbyView) -> int:
    return sum(not player.bot for table in lobby.tables for player in table.players)


def _news(lobby: LobbyView) -> str:
    if any(each.starts_in_ms is not None and each.starts_in_ms <= _SOON_MS for each in lobby.tournaments):
        return _("A tournament is about to start. There is still time to join.")
    if people := people_at_tables(lobby):
        text = ngettext("{count} person is at the tables.", "{count} people are at the tables.", people)
        return text.format(count=people)
    return _("Chips are play money. Nothing is bought or cashed out.")
