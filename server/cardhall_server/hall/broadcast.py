"""Turns a turn's outbox into updates: at most one for each kiosk, with what they share encoded once."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from msgspec import Raw

from cardhall_server.hall.admin.staff_lock import clock_against
from cardhall_server.hall.announcements import Announcements
from cardhall_server.hall.open_rooms import OpenRooms, RoomFault
from cardhall_server.hall.overviews import Overviews
from cardhall_server.hall.reactions import Reactions
from cardhall_server.hall.turn_board import TurnBoard
from cardhall_server.model.changes import Changes
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.outbox import Channel, Outbox
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Counters, Kiosk
from cardhall_server.rooms.room import Part
from cardhall_shared import limits
from cardhall_shared.protocol.messages import Serial
from cardhall_shared.protocol.staff import DeviceKey
from cardhall_shared.protocol.views import You
from cardhall_shared.protocol.web import GatewayView
from cardhall_shared.protocol.wire import PackedUpdate, encode

Outgoing = tuple[bytes, bytes]  # a kiosk's key, and a frame for it


@dataclass
class Broadcast:
    setup: Setup
    players: Players
    kiosks: Kiosks
    ledger: Ledger
    counters: Counters
    changes: Changes
    outbox: Outbox
    rooms: OpenRooms
    announcements: Announcements
    reactions: Reactions
    overviews: Overviews
    turns: TurnBoard

    def __post_init__(self) -> None:
        self.last_serials: dict[bytes, Serial] = {}
        # Kiosks that are owed an update. They get it a few each turn, so that a crowd holds up no table.
        self.backlog: dict[bytes, None] = {}
        self._turns = 0
        self._room_views: dict[Channel, Raw] = {}  # each until its room publishes again: see bench/caches.py

    @property
    def serial(self) -> Serial:
        return self.counters.loads, self._turns

    def updates(self) -> list[Outgoing]:
        outbox = self.outbox
        if not (
            outbox.answers or outbox.due_ms or outbox.kiosks or outbox.players or self.backlog or self.changes
        ):
            return []
        self._turns += 1
        self._forget_closed_rooms()
        due = self._take_due_channels()
        # Those who are waiting for an answer come first.
        keys = [*outbox.answers, *sorted(outbox.kiosks), *self._take_from_backlog()]
        audiences: defaultdict[Channel, dict[bytes, Kiosk]] = defaultdict(dict)
        for kiosk in self.kiosks.online(keys, outbox.players):
            audiences[self._channel(kiosk)][kiosk.key] = kiosk
        for channel, viewers in due.items():
            audiences[channel].update(viewers)
        outgoing: list[Outgoing] = []
        for channel, kiosks in audiences.items():
            if kiosks:
                outgoing += self._updates(channel, kiosks.values())
        outbox.clear()
        return outgoing

    def _take_due_channels(self) -> dict[Channel, dict[bytes, Kiosk]]:
        """A crowd goes on the backlog, unless it has events to see, which last only this turn."""
        outbox, due = self.outbox, {}
        for channel in outbox.take_due_channels():
            self._room_views.pop(channel, None)
            viewers = {kiosk.key: kiosk for kiosk in self._tuned_to(channel)}
            if len(viewers) > limits.CROWD_UPDATES_PER_TURN and not outbox.events_on(channel):
                self.backlog.update(dict.fromkeys(viewers))
            else:
                due[channel] = viewers
        return due

    def _take_from_backlog(self) -> list[bytes]:
        keys = list(islice(self.backlog, limits.CROWD_UPDATES_PER_TURN))
        for key in keys:
            del self.backlog[key]
        return keys

    def _channel(self, kiosk: Kiosk) -> Channel:
        location = "status" if kiosk.menu_over_game else self.kiosks.shown_at(kiosk)
        room = self.rooms.tournaments.get(location) if isinstance(location, int) else None
        return location, room.audience_of(kiosk) if room else "everyone"

    def _tuned_to(self, channel: Channel) -> list[Kiosk]:
        viewers = self.kiosks.viewers(channel[0])
        if channel[0] not in self.rooms.tournaments:
            return [kiosk for kiosk in viewers if not kiosk.menu_over_game]
        return [kiosk for kiosk in viewers if self._channel(kiosk) == channel]

    def _updates(self, channel: Channel, kiosks: Collection[Kiosk]) -> list[Outgoing]:
        outbox, serial = self.outbox, self.serial
        view, parts = self._view_and_parts(channel, kiosks)
        happened = outbox.events_on(channel)
        events = Raw(encode(happened)) if happened else None
        outgoing = []
        for kiosk, (own, clock) in zip(kiosks, parts, strict=True):
            key, player, on_wall = kiosk.key, kiosk.player, kiosk.at == "wall"
            update = PackedUpdate(
                kiosk.epoch,
                serial,
                view,
                outbox.answers.get(key),
                self._you(player) if player else None,
                own,
                clock,
                events,
                on_wall,
                outbox.notices.get(key),
                self.announcements.shown_at(kiosk),
                kiosk.role,
                invitation=self.setup.invitation if kiosk.role in ("kiosk", "wall") else None,
                gateway=self._gateway_view(kiosk) if kiosk.role == "gateway" else None,
                turns=self.turns.view_for(kiosk),
                reactions=self.reactions.shown_at(kiosk, channel),
            )
            self.last_serials[key] = serial
            outgoing.append((key, encode(update)))
        return outgoing

    def _view_and_parts(self, channel: Channel, kiosks: Collection[Kiosk]) -> tuple[Raw, list[Part]]:
        if room := self.rooms.room_at(channel[0]):
            try:
                if channel not in self._room_views or room.view_holds_a_clock:
                    self._room_views[channel] = Raw(encode(room.view(channel[1])))
                return self._room_views[channel], room.parts(kiosks)
            except Exception as error:
                raise RoomFault(room.id) from error
        # An overview holds countdowns, so it is never kept.
        if channel[0] == "status":
            clocks: list[Part] = [(None, clock_against(kiosk, self.rooms)) for kiosk in kiosks]
            return Raw(encode(self.overviews.status())), clocks
        players = [kiosk.participant for kiosk in kiosks]
        return Raw(encode(self.overviews.lobby())), [
            (self.overviews.lobby_own(each) if each else None, None) for each in players
        ]

    def _gateway_view(self, gateway: Kiosk) -> GatewayView:
        walls = [each for each in self.kiosks.at("wall") if each.role == "wall" and not each.revoked]
        keys = tuple(sorted(each.key for each in walls if each.came_through(gateway)))
        devices = tuple(
            DeviceKey(each.key, each.name, each.device.rights)
            for each in self.kiosks.devices.values()
            if each.device and each.came_through(gateway)
        )
        return GatewayView(not self.setup.standing_orders.phones_off, keys, devices)

    def _you(self, player_id: int) -> You:
        player, least = self.players[player_id], self.setup.lowest_minimum
        chips = self.ledger.chips(player_id)
        can_top_up = chips < least and self.ledger.is_short_of(player_id, least)
        guest, missed = player.kind != "account", player.missed if player.surely_missed else None
        emblem = self.players.view(player_id).emblem
        return You(player_id, player.name, guest, chips, can_top_up, player.preferences, missed, emblem)

    def _forget_closed_rooms(self) -> None:
        if closed := set(self.changes.closed_rooms):
            self._room_views = {key: view for key, view in self._room_views.items() if closed.isdisjoint(key)}
