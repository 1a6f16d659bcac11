"""Orders that disqualify a player, during a tournament or after it, and that undo the latter."""

from dataclasses import dataclass

from cardhall_server.hall.action_table import MANAGERS, STAFF, handles
from cardhall_server.hall.archive import Archive
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.names import name_key
from cardhall_server.model.results import FIRST_RANKING
from cardhall_server.model.state import Kiosk
from cardhall_server.rooms.tournament import results
from cardhall_server.rooms.tournament.tournament import Tournament
from cardhall_server.settings.spelling import plain_spelling
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import Disqualify, Reinstate
from cardhall_shared.protocol.views import PlayerView

_NOT_IN_IT = "Nobody of that name is in that tournament."


@dataclass
class Corrections:
    hall: HallState
    rooms: OpenRooms
    stored: Archive

    @handles(Disqualify, STAFF, "order")
    def disqualify(self, by: Kiosk, order: Disqualify) -> LogNote:
        if not ((live := self._live(order.tournament)) or by.manages):
            raise Refused("That tournament is over. Only an admin can correct its result.")
        player = self._take_out(live, order.name) if live else self._correct(order, disqualified=True)
        if kiosk := self.hall.kiosks.of(player):
            self.hall.kiosks.notify(kiosk, "You were disqualified from that tournament.")
        self.hall.kiosks.tell_every_player()
        return LogNote(player=player)

    @handles(Reinstate, MANAGERS, "order")
    def reinstate(self, by: Kiosk, order: Reinstate) -> LogNote:
        if self._live(order.tournament):
            raise Refused("Someone who was taken out during play cannot be put back.")
        player = self._correct(order, disqualified=False)
        self.hall.kiosks.tell_every_player()
        return LogNote(player=player)

    def _live(self, number: int) -> Tournament | None:
        tournament = self.rooms.tournaments.get(number)
        return tournament if tournament and not tournament.is_over else None

    def _take_out(self, tournament: Tournament, name: str) -> int:
        player = self.hall.players.meant(name)
        if player is None or player.id not in tournament.entrants:
            raise Refused(_NOT_IN_IT)
        with self.rooms.inside(tournament):
            tournament.disqualify(player.id)
        return player.id

    def _correct(self, order: Disqualify | Reinstate, *, disqualified: bool) -> int:
        number = order.tournament
        if (result := self.hall.changes.results.get(number) or self.stored.tournament(number)) is None:
            raise Refused("No tournament with that number is on, or has a result.")
        if result.ranking == FIRST_RANKING:
            raise Refused("That result is from an earlier Cardhall, which kept too little to correct it.")
        meant = self._meant_among([each.player for each in result.finishers], order.name)
        if not (named := [each for each in result.finishers if each.player.id in meant]):
            raise Refused("Nobody of that name has a place in that result.")
        if (finisher := next((each for each in named if each.disqualified != disqualified), None)) is None:
            raise Refused(
                "That player is already disqualified." if disqualified else "That player is not disqualified."
            )
        corrected = results.correct(self.hall, result, finisher.player.id, disqualified=disqualified)
        if podium := self.rooms.tournaments.get(number):
            with self.rooms.inside(podium):
                podium.show_result(corrected)
        return finisher.player.id

    def _meant_among(self, placed: list[PlayerView], name: str) -> list[int]:
        """A result has its own names, since a guest who has left has no other."""
        if exact := [each.id for each in placed if name_key(each.name) == name_key(name)]:
            return exact
        if present := self.hall.players.meant(name):
            return [present.id]
        spelt = [each.id for each in placed if plain_spelling(each.name) == plain_spelling(name)]
        return spelt if len(spelt) == 1 else []
