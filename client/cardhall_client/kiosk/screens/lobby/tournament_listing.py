"""One tournament, as the lobby lists it."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby.sections import tile
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.tournaments import time_left
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import TournamentSummary

TOURNAMENT_HEIGHT = 188
COMING_HEIGHT = 58


def tournament_listing(
    rect: Rect, tournament: TournamentSummary, age_s: float, join: Action | None, watch: Action, entered: bool
) -> Scene:
    yield tile(rect)
    buttons, words = rect.inset(18, 12).cut_bottom(theme.TARGET, 8)
    name, state, terms = words.rows(3)
    format_ = format_of(tournament)
    title = format_.title(tournament.name)
    yield fitted(title, name, (theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY), align="left")
    text = f"{format_.progress(tournament, age_s)} · {players_text(tournament.entrants)}"
    if entered and tournament.starts_in_ms is not None:
        text = _("You are in · starts in {time}").format(time=time_left(tournament.starts_in_ms, age_s))
    type_ = largest_fitting(text, state.width, theme.SMALL_BOLD, theme.TINY)
    yield Label(text, state, type_, theme.ACCENT if join or entered else theme.TEXT, "left")
    text = format_.listed_terms(tournament)
    yield fitted(text, terms, (theme.SMALL, theme.TINY), theme.TEXT_SOFT, "left")
    left, right = buttons.columns(2, 12)
    yield from button(f"tournament:{tournament.id}:join", _("Join"), left, join, "primary")
    yield from button(f"tournament:{tournament.id}:watch", _("Watch"), right, watch, "quiet")
