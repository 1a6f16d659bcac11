"""Keeps what a table did for someone who was not there to see it, to show when they are back.

A kiosk that has just died looks present for some seconds. So everything is kept for everyone, until the next
word from their kiosk shows whether it was there.
"""

from msgspec.structs import replace

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.players import Players
from cardhall_server.model.state import HeatState, Player, TableState
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.protocol.views import Missed


def note_move(hall: HallState, table: TableState, place: int, move: Move) -> None:
    player = table.round_players[place]
    # Someone who has left is told once, when there is a result.
    if table.place_of(player) is not None:
        _note(hall, table, player, moves=(*_so_far(hall.players, table, player).moves, move))


def note_result(hall: HallState, table: TableState, round_: Round, player: int, net: int) -> None:
    if backing := table.round_backings.get(player):
        kiosk = hall.kiosks.of(player)
        if kiosk and hall.kiosks.shown_at(kiosk) == table.id:
            return
        spots = [round_.spot_at(backing.place)]
    else:
        spots = [spot for spot in round_.spots if table.round_players[spot.place] == player]
    hands = tuple([hand.cards for spot in spots for hand in spot.hands])
    left, behind = table.place_of(player) is None, backing is not None
    _note(hall, table, player, hands=hands, dealer=round_.dealer, net=net, left=left, behind=behind)


def note_tournament_hand(hall: HallState, heat: HeatState, round_: Round, player: int, net: int) -> None:
    """For someone who left during it, unless they have come back."""
    kiosk, table = hall.kiosks.of(player), heat.table
    if not (kiosk and kiosk.at == heat.tournament):
        (spot,) = [spot for spot in round_.spots if table.round_players[spot.place] == player]
        hands = tuple(hand.cards for hand in spot.hands)
        _note(hall, table, player, hands=hands, dealer=round_.dealer, net=net, left=True)


def note_seat_freed(hall: HallState, table: TableState, player: int) -> None:
    _note(hall, table, player, seat_freed=True)


def note_contact(players: Players, player: int, *, after_a_gap: bool) -> None:
    found = players[player]
    if found.missed and not found.surely_missed:
        found.missed, found.surely_missed = (found.missed, True) if after_a_gap else (None, False)
        players.save(found)


def note_request(players: Players, player: Player, shown: Missed | None) -> None:
    """A request shows that they saw what was there before it, but not what came of leaving by it."""
    is_news = player.missed is not None and player.missed is not shown and player.missed.left
    if player.surely_missed and not is_news:
        player.missed, player.surely_missed = None, False
        players.save(player)


def _so_far(players: Players, table: TableState, player: int) -> Missed:
    missed = players[player].missed
    return missed if missed and missed.table == table.name and not missed.left else Missed(table.name)


def _note(hall: HallState, table: TableState, player: int, **noted: object) -> None:
    found = hall.players[player]
    if found.kind != "house_bot":
        so_far = _so_far(hall.players, table, player)
        was_sure = found.surely_missed and so_far is found.missed
        found.missed = missed = replace(so_far, **noted)
        found.surely_missed = was_sure or missed.left or not hall.is_present(player)
        hall.players.save(found)
