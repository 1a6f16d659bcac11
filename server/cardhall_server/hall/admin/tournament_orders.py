"""Orders that open and run tournaments."""

from dataclasses import dataclass

from cardhall_server.hall.action_table import STAFF, always, answer, handles
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.programme import Programme
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.formats import FORMATS
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings.schema import ms
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.messages import Answer


@dataclass
class TournamentOrders:
    time: HallTime
    kiosks: Kiosks
    rooms: OpenRooms
    programme: Programme

    @handles(actions.CreateTournament, STAFF, "order", starts_play=always)
    def create(self, by: Kiosk, order: actions.CreateTournament) -> Answer:
        self.rooms.check_room_for_a_tournament()
        seconds = (
            3600 * order.terms.hours if FORMATS[order.terms.format].has_a_window else order.starts_in_seconds
        )
        return answer(tournament=self.programme.open(order.terms, self.time.unix_time + seconds).id)

    @handles(actions.ControlTournament, STAFF, "order")
    def control(self, by: Kiosk, order: actions.ControlTournament) -> None:
        with self.rooms.inside(self._live(order.tournament)) as tournament:
            match order.command:
                case "start":
                    tournament.hurry()
                case "extend":
                    tournament.extend(ms(order.seconds))
                case "end":
                    tournament.end_early()
                case "cancel":
                    tournament.cancel()
                case "pause" | "resume":
                    tournament.set_paused(order.command == "pause")
        self.kiosks.tell_every_player()

    def _live(self, number: int) -> Tournament:
        tournament = self.rooms.tournaments.get(number)
        if tournament is None or tournament.is_over:
            raise Refused("No tournament with that number is on.")
        return tournament
