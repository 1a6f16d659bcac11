"""Every format of tournament, by the name that it has in a tournament's terms."""

from cardhall_server.rooms.blackjack.by_turns import BlackjackByTurns
from cardhall_server.rooms.blackjack.tournament import BlackjackTournament
from cardhall_server.rooms.solitaire.by_turns import RaceByTurns
from cardhall_server.rooms.solitaire.knockout import Knockout
from cardhall_server.rooms.solitaire.open_event import OpenEvent
from cardhall_server.rooms.solitaire.race import Race
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared.protocol.actions import Terms
from cardhall_shared.tournament.standings import Format

FORMATS: dict[Format, type[Tournament]] = {
    "race": Race,
    "knockout": Knockout,
    "open": OpenEvent,
    "blackjack": BlackjackTournament,
}
_BY_TURNS: dict[Format, type[Tournament]] = {"race": RaceByTurns, "blackjack": BlackjackByTurns}


def format_for(terms: Terms) -> type[Tournament]:
    return (_BY_TURNS if terms.turns else FORMATS)[terms.format]
