"""Turns a turn's news into updates: at most one for each kiosk, with each shared view encoded once."""

from cardhall_server.hall import overviews
from cardhall_server.hall.floor import Floor, RoomFault
from cardhall_server.hall.programme import Programme
from cardhall_server.house import House
from cardhall_server.news import Channel
from cardhall_server.state import Kiosk, Place
from cardhall_shared.protocol import wire
from cardhall_shared.protocol.messages import Answer, Serial
from cardhall_shared.protocol.views import You

Outgoing = tuple[bytes, bytes]  # a kiosk's key, and a frame for it


class Broadcast:
    def __init__(self, house: House, floor: Floor, programme: Programme) -> None:
        self.answers: dict[bytes, Answer] = {}
        self.last_serials: dict[bytes, Serial] = {}
        self._house = house
        self._floor = floor
        self._programme = programme
        self._turns = 0
        self._packed_views: dict[Channel, bytes] = {}

    @property
    def serial(self) -> Serial:
        return self._house.counters.loads, self._turns

    def updates(self) -> list[Outgoing]:
        house, news = self._house, self._house.news
        self._turns += 1
        keys = news.kiosks | self.answers.keys()
        keys.update(kiosk.key for player in news.players if (kiosk := house.kiosks.of(player)))
        for channel in news.take_due_channels():
            self._packed_views.pop(channel, None)
            keys.update(kiosk.key for kiosk in house.viewers(channel[0]) if self._channel(kiosk) == channel)
        kiosks = [kiosk for key in sorted(keys) if (kiosk := house.kiosks.get(key))]
        updates = [(kiosk.key, self._update(kiosk)) for kiosk in kiosks if house.kiosks.is_online(kiosk)]
        self._forget_stale_views()
        self.answers.clear()
        news.clear()
        return updates

    def _channel(self, kiosk: Kiosk) -> Channel:
        place = self._house.shown_at(kiosk)
        room = self._floor.room_at(place)
        return place, room.audience(self._taking_part(kiosk), kiosk.following) if room else "everyone"

    def _update(self, kiosk: Kiosk) -> bytes:
        house, channel, player = self._house, self._channel(kiosk), self._taking_part(kiosk)
        place = channel[0]
        if room := self._floor.room_at(place):
            try:
                if channel not in self._packed_views:
                    self._packed_views[channel] = wire.encode(room.view(channel[1]))
                own, clock = (
                    room.own(player, kiosk.following) if player else None,
                    room.clock_view(player, kiosk.following),
                )
            except Exception as error:
                raise RoomFault(room.id) from error
        else:
            if channel not in self._packed_views:
                self._packed_views[channel] = wire.encode(
                    overviews.status_view(house, self._floor)
                    if place == "status"
                    else overviews.lobby_view(house, self._floor, self._programme)
                )
            own, clock = overviews.lobby_own(house, self._floor, player) if player else None, None
        self.last_serials[kiosk.key] = self.serial
        return wire.encode_update(
            self._packed_views[channel],
            epoch=kiosk.epoch,
            serial=self.serial,
            answer=self.answers.get(kiosk.key),
            you=self._you(kiosk.player) if kiosk.player else None,
            own=own,
            clock=clock,
            events=house.news.events.get(channel[1] if isinstance(channel[1], int) else place),
            role=kiosk.role != "kiosk" and kiosk.role,
            on_wall=kiosk.at == "wall",
            announcement=self._programme.announcement(player, place) if player else None,
            notice=house.news.notices.get(kiosk.key),
        )

    def _taking_part(self, kiosk: Kiosk) -> int | None:
        return None if kiosk.at == "wall" else kiosk.player

    def _you(self, player_id: int) -> You:
        house, player = self._house, self._house.players[player_id]
        chips, can_top_up = house.ledger.chips(player_id), house.can_top_up(player_id)
        guest = not house.players.is_account(player_id)
        missed = player.missed if player.surely_missed else None
        return You(player_id, player.name, guest, chips, can_top_up, player.preferences, missed)

    def _forget_stale_views(self) -> None:
        """A room says when its view changes. The overviews hold countdowns, so they last one turn."""
        stale: list[Place] = ["lobby", "status", *self._house.changes.closed_rooms]
        for place in stale:
            self._packed_views.pop((place, "everyone"), None)
            self._packed_views.pop((place, "racers"), None)
        if closed := self._house.changes.closed_rooms:
            self._packed_views = {
                key: view for key, view in self._packed_views.items() if key[1] not in closed
            }
