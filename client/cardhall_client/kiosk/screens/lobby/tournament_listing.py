"""One tournament, as the lobby lists it."""

from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby.sections import tile
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import Action, button
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text.formats import format_of, hosted_title
from cardhall_client.text.next_step import way_in
from cardhall_client.text.players import players_text
from cardhall_client.text.tournaments import time_left
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import Watch
from cardhall_shared.protocol.views import TournamentSummary

TOURNAMENT_HEIGHT = 188
COMING_HEIGHT = 58


def tournament_listing(
    rect: Rect, event: TournamentSummary, age_s: float, host: Host, is_gone: bool
) -> Scene:
    yield tile(rect)
    buttons, words = rect.inset(18, 12).cut_bottom(theme.TARGET, 8)
    name, state, terms = words.rows(3)
    format_, step = format_of(event), way_in(event, host.latest)
    if event.host:
        mark, name = emblem_before(event.host.emblem, name, 28)
        yield mark
    title = hosted_title(event) or format_.title(event.name)
    yield fitted(title, name, (theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY), align="left")

    enter: Action | None = partial(host.send, step.action) if step.action else None
    watch: Action | None = partial(host.send, Watch(event.id))
    if step.makes_an_account:
        enter = partial(host.open, host.routes.create_account)
    text = f"{format_.progress(event, age_s)} · {players_text(event.entrants)}"
    if is_gone:
        text, enter, watch = _("Finished"), None, None
    elif step.name == "enter" and event.starts_in_ms is not None:
        text = _("You are in · starts in {time}").format(time=time_left(event.starts_in_ms, age_s))
    yield fitted(text, state, (theme.SMALL_BOLD, theme.TINY), theme.ACCENT if enter else theme.TEXT, "left")
    yield fitted(format_.listed_terms(event), terms, (theme.SMALL, theme.TINY), theme.TEXT_SOFT, "left")
    left, right = buttons.columns(2, 12)
    yield from button(f"tournament:{event.id}:{step.name}", step.text, left, enter, "primary")
    yield from button(f"tournament:{event.id}:watch", _("Watch"), right, watch, "quiet")
