"""Who has entered, while a tournament waits to start."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene
from cardhall_client.kiosk.ui.tournament.standings import listed, tag_for
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text import tournaments as wording
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import StandingView, TournamentView

_ENTRANT_HEIGHT = 72
_ENTRANT_WIDTH = 380
_ROOMY_HEIGHT = 120


def entrant_list(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    yield Panel(rect, radius=24)
    heading, rest = rect.inset(theme.MARGIN, 20).cut_top(64, 12)
    yield Label(wording.entrants_text(view.entrants), heading, theme.HEADING, theme.ACCENT)
    footer, rest = rest.cut_bottom(48)
    is_small_field = view.entrants <= rest.height // (_ROOMY_HEIGHT + 10)
    down = int((rest.height + 10) // ((_ROOMY_HEIGHT if is_small_field else _ENTRANT_HEIGHT) + 10))
    across = 1 if view.entrants <= down else max(int(rest.width // _ENTRANT_WIDTH), 1)
    cells = rest.grid(down, across, 10)
    shown = listed(view.standings, mine, len(cells))
    for standing, cell in zip(shown, cells, strict=False):
        yield from _entrant(cell, standing, mine is not None and mine.player.id == standing.player.id)
    hidden = view.entrants - len(shown)
    how = (
        _("Anyone can join from a kiosk's lobby.")
        if view.kiosks_only
        else _("Anyone can join from the lobby.")
    )
    yield Label(wording.more_text(hidden) if hidden else how, footer, theme.BODY, theme.TEXT_SOFT)


def _entrant(rect: Rect, standing: StandingView, mine: bool) -> Scene:
    yield Panel(rect, theme.BUTTON if mine else theme.PANEL_SOLID, theme.ACCENT if mine else theme.BUTTON)
    name, inner = standing.player.name, rect.inset(20, 8)
    if tag := tag_for(standing, mine):
        badge, inner = inner.cut_right(max(60, text_width(tag, theme.TINY) + 24), 8)
        fill = theme.ACCENT if mine else theme.TEXT_SOFT
        yield from pill(tag, Point(*badge.centre), theme.TINY, theme.INK, fill, None)
    mark, inner = emblem_before(standing.player.emblem, inner, 72 if rect.height >= _ROOMY_HEIGHT else 40)
    yield mark
    largest = theme.TITLE if rect.height >= _ROOMY_HEIGHT else theme.LARGE
    yield fitted(
        name, inner, (largest, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY), align="left"
    )
