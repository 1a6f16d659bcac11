"""Reactions: who may send one, who sees it, and for how long. They last seconds, so none is stored."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from cardhall_server.hall.action_table import PLAYERS, STAFF, handles, player_at
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Channel
from cardhall_server.model.state import Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import React
from cardhall_shared.protocol.orders import AllowReactions
from cardhall_shared.protocol.reactions import REACTIONS
from cardhall_shared.protocol.views import Reaction

_MINUTE_MS = 60_000
_SHARED_WITHIN_MS = 150


class _OnShow(NamedTuple):
    reaction: Reaction
    table: Channel | None  # None for the walls
    room: int | None  # the tournament whose onlookers see one for the walls too
    until_ms: int


@dataclass
class Reactions:
    hall: HallState
    rooms: OpenRooms

    def __post_init__(self) -> None:
        self._on_show: dict[int, _OnShow] = {}  # by player, oldest first
        self._last_minute: deque[tuple[int, bytes]] = deque()  # when each was sent, and from where

    @handles(React, PLAYERS)
    def react(self, kiosk: Kiosk, action: React) -> None:
        player, now_ms, table = player_at(kiosk), self.hall.now_ms, self._table_at(kiosk)
        if self.hall.setup.standing_orders.reactions_off:
            raise Refused("The staff have turned reactions off.")
        if action.kind not in REACTIONS:
            raise Refused("This hall has no such reaction.")
        sent = [at_ms for at_ms, key in self._last_minute if key == kiosk.key]
        if len(sent) >= limits.REACTIONS_PER_MINUTE or (
            sent and now_ms - sent[-1] < limits.REACTION_EVERY_MS
        ):
            raise Refused("Wait a little before you react again.")
        if sum(each.table == table for each in self._on_show.values()) >= limits.REACTIONS_AT_ONCE:
            raise Refused("Many people are reacting. Try again in a moment.")
        self._take_down(player)
        self._last_minute.append((now_ms, kiosk.key))
        room = kiosk.at if table is None and kiosk.at in self.rooms.tournaments else None
        reaction = Reaction(self.hall.players.view(player), action.kind)
        self._on_show[player] = _OnShow(reaction, table, room, now_ms + limits.REACTION_SHOWN_MS)
        self._publish(self._on_show[player])

    @handles(AllowReactions, STAFF, "order")
    def allow(self, by: Kiosk, order: AllowReactions) -> LogNote:
        self.hall.setup.change_standing_orders(reactions_off=not order.allowed)
        if not order.allowed:
            for player in list(self._on_show):
                self._take_down(player)
        return LogNote("on" if order.allowed else "off")

    def take_down_the_old(self) -> None:
        now_ms = self.hall.now_ms
        for player in [player for player, each in self._on_show.items() if each.until_ms <= now_ms]:
            self._take_down(player)
        while self._last_minute and now_ms - self._last_minute[0][0] >= _MINUTE_MS:
            self._last_minute.popleft()

    def shown_at(self, kiosk: Kiosk, channel: Channel) -> tuple[Reaction, ...]:
        if not self._on_show:
            return ()
        return tuple(each.reaction for each in self._on_show.values() if _is_seen(each, kiosk, channel))

    def _table_at(self, kiosk: Kiosk) -> Channel | None:
        if isinstance(kiosk.at, int) and (tournament := self.rooms.tournaments.get(kiosk.at)):
            heat = tournament.audience_of(kiosk)
            return (kiosk.at, heat) if isinstance(heat, int) else None
        return (kiosk.at, "everyone") if kiosk.at in self.rooms.tables else None

    def _take_down(self, player: int) -> None:
        if shown := self._on_show.pop(player, None):
            self._publish(shown)

    def _publish(self, shown: _OnShow) -> None:
        outbox = self.hall.outbox
        outbox.tell(shown.reaction.player.id)
        if shown.table:
            outbox.publish(*shown.table, within_ms=_SHARED_WITHIN_MS)
            return
        for wall in self.hall.kiosks.at("wall"):
            outbox.tell_kiosk(wall.key)
        if shown.room:
            outbox.publish(shown.room, "everyone", within_ms=_SHARED_WITHIN_MS)
            outbox.publish(shown.room, "live", within_ms=_SHARED_WITHIN_MS)


def _is_seen(shown: _OnShow, kiosk: Kiosk, channel: Channel) -> bool:
    if shown.table:
        return channel == shown.table
    # Whoever is racing is left in peace.
    is_onlooker = channel in ((shown.room, "everyone"), (shown.room, "live"))
    return kiosk.at == "wall" or is_onlooker or kiosk.player == shown.reaction.player.id
