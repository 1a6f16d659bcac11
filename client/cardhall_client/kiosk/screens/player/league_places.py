"""Where a player stands in each league, and the seasons that they have won."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.player import section
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Scene
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.text import leagues
from cardhall_client.text.words import _
from cardhall_shared.protocol.leagues import LeaguePlace

_MOST_ROWS = 3
_ROW_HEIGHT = 40
_FRAME_HEIGHT = 84


def height_for(places: Sequence[LeaguePlace]) -> int:
    return _FRAME_HEIGHT + _ROW_HEIGHT * min(len(places), _MOST_ROWS)


def league_places(rect: Rect, places: Sequence[LeaguePlace]) -> Scene:
    yield from section.frame(rect, _("Leagues"))
    types, shown = (theme.BODY_BOLD, theme.SMALL_BOLD, theme.TINY), places[:_MOST_ROWS]
    if won := sum(each.is_champion for each in places):
        corner = section.heading(rect).cut_right(rect.width / 2)[0]
        yield fitted(leagues.seasons_won(won), corner, types[1:], theme.ACCENT, "right")
    for mine, line in zip(shown, section.body(rect).rows(len(shown)), strict=True):
        name, place = line.cut_left(round(line.width * 0.48), theme.GAP)
        yield fitted(f"{mine.name} · {mine.ends[:4]}" if mine.over else mine.name, name, types, align="left")
        yield fitted(
            leagues.place_text(mine), place, types, theme.ACCENT if mine.is_champion else theme.TEXT, "right"
        )
