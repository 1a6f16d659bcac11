"""Views of the whole hall: the lobby's and the admin's."""

from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.programme import Programme
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.blackjack.table_views import table_summary
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.protocol.messages import FIRST_RELEASE
from cardhall_shared.protocol.reports import HallStatus


def lobby_view(hall: HallState, rooms: OpenRooms, programme: Programme) -> views.LobbyView:
    tables = _in_order(hall, rooms)[: limits.LISTED_TABLES]
    return views.LobbyView(
        tables=tuple(table_summary(hall, table.state) for table in tables),
        tournaments=tuple(
            each.scoreboard.summary() for each in rooms.tournaments.values() if not each.is_over
        ),
        results=tuple(hall.results),
        house_bots=hall.settings.house_bots > 0,
        leaderboards=hall.leaderboards.boards,
        programme=programme.coming(),
    )


def lobby_own(hall: HallState, rooms: OpenRooms, player: int) -> views.LobbyOwn:
    solo = rooms.solos.get(player)
    return views.LobbyOwn(solo.unfinished_preset if solo else None, hall.players[player].tally)


def status_view(hall: HallState, rooms: OpenRooms) -> views.StatusView:
    """An admin sees no more of the cards than a spectator does."""
    trusted = [kiosk for kiosk in hall.kiosks if kiosk.role != "admin" and not kiosk.revoked]
    kiosks = [kiosk for kiosk in trusted if kiosk.paired or kiosk.player or hall.kiosks.is_online(kiosk)]
    return views.StatusView(
        kiosks=tuple(_kiosk_status(hall, rooms, kiosk) for kiosk in kiosks),
        players=tuple(_player_status(hall, kiosk, kiosk.player) for kiosk in kiosks if kiosk.player),
        tables=tuple(table.view() for table in _in_order(hall, rooms)),
        tournaments=tuple(each.scoreboard.view(with_boards=False) for each in rooms.tournaments.values()),
        hall=_hall_status(hall),
    )


def _hall_status(hall: HallState) -> HallStatus:
    standing = hall.setup.standing_orders
    return HallStatus(
        closed=hall.setup.venue.closed,
        muted=standing.muted,
        wall=standing.wall,
        closed_tables=tuple(name for name in standing.closed_tables if hall.settings.table(name)),
        pairing_open_seconds=max(0, round((standing.pairing_until or 0) - hall.unix_time)),
        has_staff_pin=standing.staff_pin is not None,
        problems=tuple(filter(None, hall.setup.problems.values())),
    )


def _in_order(hall: HallState, rooms: OpenRooms) -> list[Table]:
    order = {terms.name: index for index, terms in enumerate(hall.settings.tables)}
    return sorted(
        rooms.tables.values(), key=lambda each: (each.state.copy, order.get(each.state.terms.name, 0))
    )


def _kiosk_status(hall: HallState, rooms: OpenRooms, kiosk: Kiosk) -> views.KioskStatus:
    match rooms.room_at(kiosk.at):
        case None:
            at = str(kiosk.at)
        case Table(state=state):
            at = state.name
        case Tournament(id=tournament):
            at = f"tournament {tournament}"
        case _:
            at = "solitaire"
    player = hall.players[kiosk.player].name if kiosk.player else None
    release = kiosk.release or (FIRST_RELEASE if kiosk.epoch else None)
    online = hall.kiosks.is_online(kiosk)
    return views.KioskStatus(
        kiosk.name, kiosk.role, online, player, at, kiosk.paired, release, kiosk.abilities
    )


def _player_status(hall: HallState, kiosk: Kiosk, player: int) -> views.PlayerStatus:
    guest = not hall.players.is_account(player)
    return views.PlayerStatus(hall.players.view(player), guest, hall.ledger.chips(player), kiosk.name)
