"""Keeps what a table did for someone who was not there to see it, to show when they are back.

A kiosk that has just died looks present for some seconds. So everything is kept for everyone, until the next
word from their kiosk shows whether it was there.
"""

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.players import Players
from cardhall_server.model.state import TableState
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import Missed


def note_move(hall: HallState, table: TableState, place: int, move: Move) -> None:
    player = table.round_players[place]
    _note(hall, table, player, moves=(*_so_far(hall.players, table, player).moves, move))


def note_result(hall: HallState, table: TableState, round_: Round, player: int, net: int) -> None:
    players = table.round_players
    hands = tuple(
        [hand.cards for spot in round_.spots if players[spot.place] == player for hand in spot.hands]
    )
    _note(hall, table, player, hands=hands, dealer=round_.dealer, net=net)


def note_seat_freed(hall: HallState, table: TableState, player: int) -> None:
    _note(hall, table, player, seat_freed=True)


def note_contact(players: Players, player: int, *, after_a_gap: bool) -> None:
    found = players[player]
    if found.missed and not found.surely_missed:
        found.missed, found.surely_missed = (found.missed, True) if after_a_gap else (None, False)
        players.save(found)


def _so_far(players: Players, table: TableState, player: int) -> Missed:
    missed = players[player].missed
    return missed if missed and missed.table == table.name else Missed(table.name)


def _note(hall: HallState, table: TableState, player: int, **noted: object) -> None:
    found = hall.players[player]
    if found.kind != "house_bot":
        found.missed = replace(_so_far(hall.players, table, player), **noted)
        found.surely_missed |= not hall.is_present(player)
        hall.players.save(found)
