"""The attract loop's slides, and the order that they come in."""

import math
from collections.abc import Sequence
from typing import Literal

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.welcome.front import people_at_tables
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.coming_event import coming_listing
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.unattended import picture_cards
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.kiosk.ui.widgets.logo import VenueLogo
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.words import _, clock_text
from cardhall_shared.protocol.views import ComingEvent, LobbyView, TournamentSummary

Slide = Literal["venue", "next_tournament", "live", "league", "leaders", "game", "coming_up"]

_ORDER: tuple[Slide, ...] = ("venue", "next_tournament", "live", "league", "leaders", "game", "coming_up")
_CARD_WIDTH = 220


def slide_after(slide: Slide | None, lobby: LobbyView) -> Slide:
    start = _ORDER.index(slide) + 1 if slide else 1
    return next(each for each in _ORDER[start:] + _ORDER if has_content(each, lobby))


def has_content(slide: Slide, lobby: LobbyView) -> bool:
    match slide:
        case "next_tournament":
            return next_tournament(lobby) is not None
        case "live":
            # House bots play only while they are watched, so looking at them would keep an empty hall busy.
            begun = (each for each in lobby.tournaments if each.phase != "waiting")
            return people_at_tables(lobby) > 0 or any(not format_of(each).self_paced for each in begun)
        case "coming_up":
            return bool(lobby.programme)
        case "league":
            return bool(lobby.leagues)
        case "leaders":
            return bool(lobby.leaderboards)
        case _:
            return True


def next_tournament(lobby: LobbyView) -> TournamentSummary | None:
    """The soonest to start, or failing that, an open event."""
    joinable = [
        each
        for each in lobby.tournaments
        if each.can_join and (each.phase == "waiting" or format_of(each).self_paced)
    ]
    return min(joinable, key=lambda each: (format_of(each).self_paced, each.starts_in_ms or 0), default=None)


def venue_slide(rect: Rect, name: str, turn: int, logo: VenueLogo | None) -> Scene:
    return _poster(rect, logo or picture_cards(turn), name, _("Blackjack · Solitaire · Tournaments"))


def game_slide(rect: Rect, turn: int) -> Scene:
    posters = [
        ("AS JH", _("Blackjack"), _("Sit down and take on the dealer.")),
        ("KC QD JS TH", _("Solitaire"), _("Play at your own pace.")),
        ("AC AD AS AH", _("Tournaments"), _("Race at solitaire, all on the same deals.")),
    ]
    return _poster(rect, *posters[turn % len(posters)])


def coming_up_slide(rect: Rect, programme: Sequence[ComingEvent]) -> Scene:
    title, rest = rect.centred(min(rect.width, 820), 130 + 120 * len(programme)).cut_top(110, 20)
    yield Label(_("Coming up"), title, theme.TITLE)
    for event, row in zip(programme, rest.rows(len(programme), 12), strict=True):
        yield Panel(row)
        yield from coming_listing(row.inset(28, 4), event, large=True)


def tournament_slide(rect: Rect, tournament: TournamentSummary, age_s: float) -> Scene:
    fan, rest = rect.centred(rect.width, 780).cut_top(290)
    yield from fanned("AC AD AS AH", Point(fan.centre.x, fan.y + 125), 160)
    heading, rest = rest.cut_top(100)
    format_ = format_of(tournament)
    title = format_.title(tournament.name or _("Next tournament"))
    yield fitted(title, heading, (theme.TITLE, theme.HEADING, theme.SUBHEADING))
    clock, rest = rest.cut_top(190)
    if format_.self_paced:
        yield Label(format_.progress(tournament, age_s), clock, theme.TITLE, theme.ACCENT)
    else:
        left_s = max((tournament.starts_in_ms or 0) / 1000 - age_s, 0)
        yield Label(clock_text(math.ceil(left_s)), clock, theme.HUGE, theme.ACCENT)
    terms, rest = rest.cut_top(90)
    text = f"{format_.listed_terms(tournament)} · {players_text(tournament.entrants)}"
    yield Label(text, terms, theme.LARGE)
    yield Label(_("There is still time to join."), rest.cut_top(60)[0], theme.LARGE, theme.TEXT_SOFT)


def _poster(rect: Rect, art: VenueLogo | str, title: str, line: str) -> Scene:
    """`art` is the logo, or cards to fan."""
    fan, rest = rect.centred(rect.width, 700).cut_top(440)
    if isinstance(art, str):
        yield from fanned(art, Point(fan.centre.x, fan.y + 185), _CARD_WIDTH)
    else:
        yield art.picture(fan.centred(min(fan.width - 40, 900), 400))
    heading, below = rest.cut_top(180)
    yield fitted(title, heading, (theme.HUGE, theme.TITLE, theme.HEADING), theme.ACCENT)
    yield Label(line, below, theme.SUBHEADING)
