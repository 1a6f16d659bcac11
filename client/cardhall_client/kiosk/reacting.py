"""A kiosk's part in reactions: the tray that one is picked from, and those that no screen draws."""

import math
from functools import partial

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Layer, Scene, Target
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.kiosk.ui.widgets.buttons import button, button_face
from cardhall_client.kiosk.ui.widgets.dialogs import sheet, sheet_body
from cardhall_client.kiosk.ui.widgets.reactions import reaction_picture, reaction_row
from cardhall_client.text.reactions import may_react, reaction_names, unseated_reactions, where_it_goes
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import React
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import SeatOwn, TableView, TournamentView

_OPEN_FOR_S = 10
_ROW_HEIGHT = 52


class Reacting:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._open_until_s = -math.inf

    @property
    def is_offered(self) -> bool:
        venue = self._host.venue
        return may_react(self._host.latest) and not (venue and venue.reactions_off)

    @property
    def is_open(self) -> bool:
        return self._host.now_s < self._open_until_s and self.is_offered

    def open(self) -> None:
        self._open_until_s = self._host.now_s + _OPEN_FOR_S

    def close(self) -> None:
        self._open_until_s = -math.inf

    def follow(self, before: Update | None, update: Update) -> None:
        """The tray must never hide a turn from a player whose clock is running."""
        if before is None or type(before.view) is not type(update.view) or _turn_has_come(before, update):
            self.close()

    def layout(self, area: Rect) -> Scene:
        update = self._host.latest
        if not _has_a_place_for_them(update):
            height = _ROW_HEIGHT if update.you else 1.5 * _ROW_HEIGHT
            row = area.inset(theme.MARGIN, 2).cut_top(height)[0]
            if reactions := unseated_reactions(update):
                yield Layer()
                yield from reaction_row(row, reactions)
        if self.is_open:
            yield from self._tray(area.centred(1020, 450), where_it_goes(update))

    def _tray(self, rect: Rect, title: str) -> Scene:
        yield from sheet(rect, title)
        footer, row = sheet_body(rect).cut_bottom(theme.BUTTON_HEIGHT, 28)
        names = reaction_names()
        for (kind, name), cell in zip(names.items(), row.columns(len(names), 12), strict=True):
            yield button_face(cell, "quiet")[0]
            caption, picture = cell.inset(6, 12).cut_bottom(36, 8)
            yield reaction_picture(kind, picture.inset(10, 0))
            yield fitted(name, caption, (theme.SMALL_BOLD, theme.TINY))
            yield Target(f"react:{kind}", cell, partial(self._send, kind), preferred=True)
        box = footer.centred(300, footer.height)
        yield from button("react:cancel", _("Cancel"), box, self.close, "quiet", escape=True)

    def _send(self, kind: str) -> None:
        self.close()
        self._host.send(React(kind))


def _has_a_place_for_them(update: Update) -> bool:
    """A tournament's picture has, and so have the wall's own screens."""
    view = update.view
    if isinstance(view, TableView):
        return update.on_wall and view.tournament is not None
    return update.on_wall or isinstance(view, TournamentView)


def _turn_has_come(before: Update, update: Update) -> bool:
    return _is_asked(update) and not _is_asked(before)


def _is_asked(update: Update) -> bool:
    own, view = update.own, update.view
    must_bet = isinstance(view, TableView) and view.tournament is not None
    return isinstance(own, SeatOwn) and bool(own.moves or (must_bet and own.most_bet))
