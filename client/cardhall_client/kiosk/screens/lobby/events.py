"""Tournaments that are on, and those that are coming, as the lobby and the attract loop list them."""

import math

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby.listings import players_text
from cardhall_client.kiosk.screens.lobby.sections import tile
from cardhall_client.kiosk.screens.solitaire.presets import preset_name
from cardhall_client.kiosk.screens.tournament.wording import format_name
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.text.words import _, chips_text, clock_text, ngettext
from cardhall_shared.protocol.views import ComingEvent, TournamentSummary
from cardhall_shared.tournament.standings import Format

TOURNAMENT_HEIGHT = 188
COMING_HEIGHT = 58


def event_title(name: str, format_: Format) -> str:
    kind = _("Blackjack") if format_ == "blackjack" else format_name(format_)
    return f"{name} · {kind}" if name else kind


def tournament_terms(tournament: TournamentSummary) -> str:
    if stakes := tournament.blackjack:
        text = ngettext(
            "{count} round · stacks of {chips}", "{count} rounds · stacks of {chips}", stakes.rounds
        )
        return text.format(count=stakes.rounds, chips=chips_text(stakes.stack))
    deals, time = tournament.deals, clock_text(tournament.deal_ms // 1000)
    if tournament.format == "knockout":
        text = _("{preset} · {time} a deal")
    else:
        text = ngettext("{preset} · {count} deal of {time}", "{preset} · {count} deals of {time}", deals)
    return text.format(preset=preset_name(tournament.preset), count=deals, time=time)


def tournament_progress(tournament: TournamentSummary, age_s: float) -> str:
    """`age_s` is how long ago the dealer sent it."""
    if tournament.closes_in_ms is not None:
        return _("Closes in {time}").format(time=_time_left(tournament.closes_in_ms, age_s))
    if tournament.starts_in_ms is not None:
        return _("Starts in {time}").format(time=_time_left(tournament.starts_in_ms, age_s))
    if tournament.blackjack:
        return _("In the final") if tournament.deal == tournament.deals else _("In the heats")
    return _("On deal {deal}").format(deal=max(tournament.deal, 1))


def tournament_listing(
    rect: Rect, tournament: TournamentSummary, age_s: float, join: Action | None, watch: Action, entered: bool
) -> Scene:
    yield tile(rect)
    buttons, words = rect.inset(18, 12).cut_bottom(theme.TARGET, 8)
    name, state, terms = words.rows(3)
    title = event_title(tournament.name, tournament.format)
    type_ = largest_fitting(title, name.width, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY)
    yield Label(title, name, type_, align="left")
    text = f"{tournament_progress(tournament, age_s)} · {players_text(tournament.entrants)}"
    if entered and tournament.starts_in_ms is not None:
        text = _("You are in · starts in {time}").format(time=_time_left(tournament.starts_in_ms, age_s))
    type_ = largest_fitting(text, state.width, theme.SMALL_BOLD, theme.TINY)
    yield Label(text, state, type_, theme.ACCENT if join or entered else theme.TEXT, "left")
    text = tournament_terms(tournament)
    yield Label(
        text, terms, largest_fitting(text, terms.width, theme.SMALL, theme.TINY), theme.TEXT_SOFT, "left"
    )
    left, right = buttons.columns(2, 12)
    yield from button(f"tournament:{tournament.id}:join", _("Join"), left, join, "primary")
    yield from button(f"tournament:{tournament.id}:watch", _("Watch"), right, watch, "quiet")


def coming_listing(rect: Rect, event: ComingEvent, *, large: bool = False) -> Scene:
    days = (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))
    major, minor = (theme.LARGE, theme.BODY) if large else (theme.SMALL_BOLD, theme.SMALL)
    when = _("{day} {time}").format(day=days[event.weekday], time=event.time)
    time, words = rect.inset(0, rect.height / 20).cut_left(text_width("MMM 00:00", major), 8)
    name, terms = words.rows(2)
    yield Label(when, time._replace(height=name.height), major, theme.ACCENT, "left")
    yield Label(event.name, name, largest_fitting(event.name, name.width, major, theme.TINY), align="left")
    text = event_title("" if event.format == "blackjack" else preset_name(event.preset), event.format)
    yield Label(text, terms, largest_fitting(text, terms.width, minor, theme.TINY), theme.TEXT_SOFT, "left")


def _time_left(left_ms: int, age_s: float) -> str:
    seconds = max(math.ceil(left_ms / 1000 - age_s), 0)
    if seconds <= 3600:
        return clock_text(seconds)
    return _("{hours} h {minutes} min").format(hours=seconds // 3600, minutes=seconds // 60 % 60)
