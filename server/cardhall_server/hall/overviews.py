"""Views of the whole hall: the lobby's and the admin's."""

from dataclasses import dataclass

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.programme import Programme
from cardhall_server.hall.solo_boards import SoloBoards
from cardhall_server.hall.turn_board import TurnBoard
from cardhall_server.model.badges import badges_of
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.blackjack.table_views import table_summary
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.protocol.messages import FIRST_RELEASE
from cardhall_shared.protocol.reports import HallStatus
from cardhall_shared.protocol.staff import DeviceStatus


@dataclass
class Overviews:
    hall: HallState
    rooms: OpenRooms
    programme: Programme
    solo_boards: SoloBoards
    turns: TurnBoard

    def lobby(self) -> views.LobbyView:
        tables = self._in_order()[: limits.LISTED_TABLES]
        return views.LobbyView(
            tables=tuple(table_summary(self.hall, table.state) for table in tables),
            tournaments=tuple(
                each.scoreboard.summary() for each in self.rooms.tournaments.values() if not each.is_over
            ),
            results=tuple(self.hall.results),
            house_bots=self.hall.settings.house_bots > 0,
            leaderboards=self.hall.leaderboards.boards,
            programme=self.programme.coming(),
            leagues=self.hall.leagues.current,
            fastest=self.hall.leaderboards.fastest,
            daily=self.solo_boards.daily.view(),
        )

    def lobby_own(self, player: int) -> views.LobbyOwn:
        kinds, found = self.solo_boards.unfinished(player), self.hall.players[player]
        presets = tuple(each for each in kinds if each != "daily")
        return views.LobbyOwn(
            presets[-1] if presets else None,
            found.tally,
            self.hall.leagues.current_places_of(player),
            entries=tuple(filter(None, (each.entry(player) for each in self.rooms.tournaments.values()))),
            kept_solitaire=presets,
            daily=self.solo_boards.daily.own(found, has_a_board="daily" in kinds),
            badges=badges_of(found),
        )

    def status(self) -> views.StatusView:
        """An admin sees no more of the cards than a spectator does."""
        trusted = [
            kiosk for kiosk in self.hall.kiosks if kiosk.role in ("kiosk", "wall") and not kiosk.revoked
        ]
        kiosks = [
            kiosk for kiosk in trusted if kiosk.paired or kiosk.player or self.hall.kiosks.is_online(kiosk)
        ]
        phones, standing = list(self.hall.kiosks.phones.values()), self.hall.setup.standing_orders
        return views.StatusView(
            kiosks=tuple(self._kiosk_status(kiosk) for kiosk in kiosks),
            players=tuple(
                self._player_status(kiosk, kiosk.player) for kiosk in kiosks + phones if kiosk.player
            ),
            tables=tuple(table.view() for table in self._in_order()),
            tournaments=tuple(
                each.scoreboard.view(with_boards=False) for each in self.rooms.tournaments.values()
            ),
            hall=self._hall_status(),
            queues=self.turns.queues,
            phones=tuple(map(self._phone_status, phones)),
            gateways=self._gateways(),
            phones_on=not standing.phones_off,
            join_code=standing.join_code,
            devices=self._devices(),
            clocks=tuple(
                (each.id, each.state.clock.left(self.hall.now_ms)) for each in self.rooms.tournaments.values()
            ),
        )

    def _hall_status(self) -> HallStatus:
        standing = self.hall.setup.standing_orders
        return HallStatus(
            closed=self.hall.setup.venue.closed,
            muted=standing.muted,
            reactions_off=standing.reactions_off,
            wall=standing.wall,
            closed_tables=tuple(name for name in standing.closed_tables if self.hall.settings.table(name)),
            pairing_open_seconds=max(0, round((standing.pairing_until or 0) - self.hall.unix_time)),
            has_staff_pin=standing.staff_pin is not None,
            problems=tuple(problem.sentence for problem in self.hall.setup.problems),
            problem_list=tuple(self.hall.setup.problems),
        )

    def _in_order(self) -> list[Table]:
        order = {terms.name: index for index, terms in enumerate(self.hall.settings.tables)}
        return sorted(
            self.rooms.tables.values(),
            key=lambda each: (each.state.copy, order.get(each.state.terms.name, 0)),
        )

    def _kiosk_status(self, kiosk: Kiosk) -> views.KioskStatus:
        match self.rooms.room_at(kiosk.at):
            case None:
                at = str(kiosk.at)
            case Table(state=state):
                at = state.name
            case Tournament(id=tournament):
                at = f"tournament {tournament}"
            case _:
                at = "solitaire"
        player = self.hall.players[kiosk.player].name if kiosk.player else None
        release = kiosk.release or (FIRST_RELEASE if kiosk.epoch else None)
        online = self.hall.kiosks.is_online(kiosk)
        return views.KioskStatus(
            kiosk.name,
            kiosk.role,
            online,
            player,
            at,
            kiosk.paired,
            release,
            kiosk.abilities,
            in_browser=kiosk.browser is not None,
        )

    def _phone_status(self, phone: Kiosk) -> views.PhoneStatus:
        status = self._kiosk_status(phone)
        return views.PhoneStatus(
            phone.name, status.online, status.player, status.at, phone.phone_address or ""
        )

    def _gateways(self) -> tuple[views.GatewayStatus, ...]:
        is_online = self.hall.kiosks.is_online
        return tuple(
            views.GatewayStatus(each.name, is_online(each), each.paired, each.url, each.release or None)
            for each in self.hall.kiosks.gateways.values()
            if not each.revoked and (each.paired or is_online(each))
        )

    def _devices(self) -> tuple[DeviceStatus, ...]:
        kiosks, now = self.hall.kiosks, self.hall.unix_time
        return tuple(
            DeviceStatus(
                each.name,
                device.rights,
                kiosks.is_online(each),
                each.browser.address,
                device.made_by,
                device.left_seconds(now),
            )
            for each in kiosks.devices.values()
            if (device := each.device) and each.browser
        )

    def _player_status(self, kiosk: Kiosk, player: int) -> views.PlayerStatus:
        guest = not self.hall.players.is_account(player)
        return views.PlayerStatus(
            self.hall.players.view(player), guest, self.hall.ledger.chips(player), kiosk.name
        )
