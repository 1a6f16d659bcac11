"""Answers to an admin's questions."""

import heapq
from datetime import date

from cardhall_server.hall.admin.player_orders import NOBODY
from cardhall_server.hall.archive import Archive, Reports, summaries
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.names import name_key
from cardhall_server.model.state import Player
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders, reports
from cardhall_shared.protocol.messages import Answer


def answer(
    hall: HallState, archive: Archive, stored_reports: Reports, number: int, question: orders.Question
) -> Answer:
    match question:
        case orders.FindPlayers(text):
            return Answer(number, report=_find_players(hall, name_key(text)))
        case orders.ListGamesOf(name, before):
            present = hall.players.named(name)
            if (player := present.id if present else stored_reports.departed_guest(name)) is None:
                raise Refused(NOBODY)
            return Answer(number, games=summaries(archive, player, before, hall.unix_time))
        case orders.ReadDay(text):
            if (report := stored_reports.day(_day_named(text) if text else hall.day)) is None:
                raise Refused("The hall has no history for that day.")
            return Answer(number, report=report)
        case orders.ReadLog(before):
            return Answer(
                number, report=stored_reports.log(limits.LARGEST_INTEGER if before is None else before)
            )


def _day_named(text: str) -> int:
    try:
        return date.fromisoformat(text.strip()).toordinal()
    except ValueError:
        raise Refused("Write a date as year, month and day, as in 2026-12-25.") from None


def _find_players(hall: HallState, text: str) -> reports.FoundPlayers:
    def first_come(player: Player) -> tuple[bool, str]:
        return hall.kiosks.of(player.id) is None, player.name.casefold()

    found = [player for player in hall.players.holding(text) if player.kind != "house_bot"]
    listed = heapq.nsmallest(limits.LISTED_PLAYERS, found, key=first_come)
    return reports.FoundPlayers(tuple(_found(hall, each) for each in listed), len(found) - len(listed))


def _found(hall: HallState, player: Player) -> reports.FoundPlayer:
    kiosk, chips = hall.kiosks.of(player.id), hall.ledger.chips(player.id)
    guest = player.kind != "account"
    return reports.FoundPlayer(player.name, guest, player.banned, chips, kiosk.name if kiosk else None)
