"""Views of the whole hall: the lobby's and the admin's."""

from cardhall_server.hall.open_rooms import Floor
from cardhall_server.hall.programme import Programme
from cardhall_server.model.hall_state import House
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.blackjack.table import Table
from cardhall_server.rooms.blackjack.table_views import table_summary
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared import limits
from cardhall_shared.protocol import views
from cardhall_shared.protocol.reports import HallStatus


def lobby_view(house: House, floor: Floor, programme: Programme) -> views.LobbyView:
    tables = _in_order(house, floor)[: limits.LISTED_TABLES]
    return views.LobbyView(
        tables=tuple(table_summary(house, table.state) for table in tables),
        tournaments=tuple(
            each.scoreboard.summary() for each in floor.tournaments.values() if not each.is_over
        ),
        results=tuple(house.results),
        house_bots=house.settings.house_bots > 0,
        leaderboards=house.leaderboards.boards,
        programme=programme.coming(),
    )


def lobby_own(house: House, floor: Floor, player: int) -> views.LobbyOwn:
    solo = floor.solos.get(player)
    return views.LobbyOwn(solo.unfinished_preset if solo else None, house.players[player].tally)


def status_view(house: House, floor: Floor) -> views.StatusView:
    """An admin sees no more of the cards than a spectator does."""
    trusted = [kiosk for kiosk in house.kiosks if kiosk.role != "admin" and not kiosk.revoked]
    kiosks = [kiosk for kiosk in trusted if kiosk.paired or kiosk.player or house.kiosks.is_online(kiosk)]
    return views.StatusView(
        kiosks=tuple(_kiosk_status(house, floor, kiosk) for kiosk in kiosks),
        players=tuple(_player_status(house, kiosk, kiosk.player) for kiosk in kiosks if kiosk.player),
        tables=tuple(table.view() for table in _in_order(house, floor)),
        tournaments=tuple(each.scoreboard.view(with_boards=False) for each in floor.tournaments.values()),
        hall=_hall_status(house),
    )


def _hall_status(house: House) -> HallStatus:
    standing = house.standing_orders
    return HallStatus(
        closed=house.venue.closed,
        muted=standing.muted,
        wall=standing.wall,
        closed_tables=tuple(name for name in standing.closed_tables if house.settings.table(name)),
        pairing_open_seconds=max(0, round((standing.pairing_until or 0) - house.unix_time)),
        has_staff_pin=standing.staff_pin is not None,
        problems=tuple(filter(None, house.problems.values())),
    )


def _in_order(house: House, floor: Floor) -> list[Table]:
    order = {terms.name: index for index, terms in enumerate(house.settings.tables)}
    return sorted(
        floor.tables.values(), key=lambda each: (each.state.copy, order.get(each.state.terms.name, 0))
    )


def _kiosk_status(house: House, floor: Floor, kiosk: Kiosk) -> views.KioskStatus:
    match floor.room_at(kiosk.at):
        case None:
            at = str(kiosk.at)
        case Table(state=state):
            at = state.name
        case Tournament(id=tournament):
            at = f"tournament {tournament}"
        case _:
            at = "solitaire"
    player = house.players[kiosk.player].name if kiosk.player else None
    return views.KioskStatus(kiosk.name, kiosk.role, house.kiosks.is_online(kiosk), player, at, kiosk.paired)


def _player_status(house: House, kiosk: Kiosk, player: int) -> views.PlayerStatus:
    guest = not house.players.is_account(player)
    return views.PlayerStatus(house.players.view(player), guest, house.ledger.chips(player), kiosk.name)
