"""Every format of tournament, by the name that it has in a tournament's terms."""

from cardhall_server.rooms.blackjack.tournament import BlackjackTournament
from cardhall_server.rooms.solitaire.knockout import Knockout
from cardhall_server.rooms.solitaire.open_event import OpenEvent
from cardhall_server.rooms.solitaire.race import Race
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_shared.tournament.standings import Format

FORMATS: dict[Format, type[Tournament]] = {
    "race": Race,
    "knockout": Knockout,
    "open": OpenEvent,
    "blackjack": BlackjackTournament,
}
