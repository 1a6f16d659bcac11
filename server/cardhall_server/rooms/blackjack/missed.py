"""Keeps what a table did for someone who was not there to see it, to show when they are back.

A kiosk that has just died looks present for some seconds. So everything is kept for everyone, until the next
word from their kiosk shows whether it was there.
"""

from msgspec.structs import replace

from cardhall_server.model.hall_state import House
from cardhall_server.model.state import TableState
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import Missed


def note_move(house: House, table: TableState, place: int, move: Move) -> None:
    player = table.round_players[place]
    _note(house, table, player, moves=(*_so_far(house, table, player).moves, move))


def note_result(house: House, table: TableState, round_: Round, player: int, net: int) -> None:
    players = table.round_players
    hands = tuple(
        [hand.cards for spot in round_.spots if players[spot.place] == player for hand in spot.hands]
    )
    _note(house, table, player, hands=hands, dealer=round_.dealer, net=net)


def note_seat_freed(house: House, table: TableState, player: int) -> None:
    _note(house, table, player, seat_freed=True)


def note_contact(house: House, player: int, *, after_a_gap: bool) -> None:
    found = house.players[player]
    if found.missed and not found.surely_missed:
        found.missed, found.surely_missed = (found.missed, True) if after_a_gap else (None, False)
        house.players.save(found)


def _so_far(house: House, table: TableState, player: int) -> Missed:
    missed = house.players[player].missed
    return missed if missed and missed.table == table.name else Missed(table.name)


def _note(house: House, table: TableState, player: int, **news: object) -> None:
    found = house.players[player]
    if found.kind != "house_bot":
        found.missed = replace(_so_far(house, table, player), **news)
        found.surely_missed |= not house.is_present(player)
        house.players.save(found)
