"""What is on: events that can be entered now, and then those still to come."""

from typing import NamedTuple

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.tournaments import countdown_text
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import ComingEvent, LobbyView, TournamentSummary

_MOST_LISTED = 5
_ROW_HEIGHT = 156
_COUNTED_DOWN_S = 3600


class Listing(NamedTuple):
    name: str
    terms: str
    caption: str
    time: str
    is_open: bool


def listings(lobby: LobbyView, age_s: float) -> list[Listing]:
    """`age_s` is how long ago the view came."""
    timed = [each for each in lobby.tournaments if each.starts_in_ms is not None or each.closes_in_ms]
    entering = [_entering(each, age_s) for each in timed if each.can_join]
    return [*entering, *(_coming(each, age_s) for each in lobby.programme)][:_MOST_LISTED]


def whats_on_slide(rect: Rect, listed: list[Listing]) -> Scene:
    sheet = rect.centred(min(rect.width, 1500), 130 + len(listed) * (_ROW_HEIGHT + theme.GAP))
    title, rest = sheet.cut_top(130, theme.GAP)
    yield Label(_("What's on"), title, theme.TITLE)
    for listing, row in zip(listed, rest.rows(len(listed), theme.GAP), strict=True):
        edge = theme.ACCENT if listing.is_open else theme.PANEL_EDGE
        yield Panel(row, edge=edge, radius=24, edge_width=3)
        when, what = row.inset(36, 12).cut_right(280, theme.GAP)
        caption, time = when.cut_top(44)
        yield Label(listing.caption, caption, theme.BODY_BOLD, theme.TEXT_SOFT, "right")
        yield Label(listing.time, time, theme.TITLE, theme.ACCENT, "right")
        terms, name = what.cut_bottom(48)
        yield fitted(listing.name, name, (theme.TITLE, theme.HEADING, theme.BODY_BOLD), align="left")
        type_ = largest_fitting(listing.terms, terms.width, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
        yield Label(listing.terms, terms, type_, theme.TEXT_SOFT, "left")


def _entering(event: TournamentSummary, age_s: float) -> Listing:
    game = format_of(event).rules_name(event.preset) or format_of(event).name()
    terms = " · ".join((_("Join at any kiosk"), game, players_text(event.entrants)))
    left_ms = event.closes_in_ms or event.starts_in_ms or 0
    caption = _("Closes in") if event.closes_in_ms else _("Starts in")
    time = countdown_text(max(left_ms / 1000 - age_s, 0))
    return Listing(event_name(event), terms, caption, time, is_open=True)


def _coming(event: ComingEvent, age_s: float) -> Listing:
    days = (_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday"), _("Saturday"), _("Sunday"))
    caption, time = days[event.weekday], event.time
    if (left_s := event.starts_in_ms / 1000 - age_s) < _COUNTED_DOWN_S:
        caption, time = _("Starts in"), countdown_text(max(left_s, 0))
    return Listing(event_name(event), format_of(event).billing(event), caption, time, is_open=False)
