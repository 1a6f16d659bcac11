"""Orders about one player."""

from itertools import count

from cardhall_server.hall.accounts import Reception
from cardhall_server.hall.open_rooms import Floor
from cardhall_server.model.hall_state import House
from cardhall_server.model.pins import HashPin, check_pin
from cardhall_server.model.state import Kiosk, PinHash, Player
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders

NOBODY = "No player has that name."


class PlayerOrders:
    def __init__(self, house: House, floor: Floor, reception: Reception) -> None:
        self._house = house
        self._floor = floor
        self._reception = reception

    def carry_out(self, order: orders.ForPlayers) -> None:
        player = self._named(order.name)
        match order:
            case orders.RenamePlayer():
                self._reception.rename(player, self._reception.free_name(order.new_name, player.id))
            case orders.BanPlayer():
                self._ban(player, order.banned)
            case orders.ErasePlayer():
                self._erase(player)
            case orders.GrantChips():
                self._reception.give(player.id, order.amount, "grant")

    def begin_pin_reset(self, by: Kiosk, order: orders.ResetPin) -> HashPin:
        self._account_named(order.name)
        check_pin(order.pin)
        return HashPin.newly_salted(by.key, order.pin, self._house.entropy)

    def finish_pin_reset(self, name: str, pin: PinHash) -> None:
        account = self._account_named(name)
        account.pin = pin
        self._house.players.save(account)

    def _erase(self, player: Player) -> None:
        """Their games and transfers stay, for the books, as those of a nameless guest who has left."""
        house = self._house
        self._ban(player, True)
        names = (f"Erased {number}" for number in count(player.id))
        self._reception.rename(player, next(name for name in names if not house.players.named(name)))
        self._reception.see_off(house.players.make_blank(player))
        house.changes.erased.append(player.id)

    def _ban(self, player: Player, banned: bool) -> None:
        if banned:
            self._show_out(player)
        player.banned = banned
        self._house.players.save(player)
        self._house.leaderboards.review(player)

    def _show_out(self, player: Player) -> None:
        if kiosk := self._house.kiosks.of(player.id):
            self._reception.sign_out(kiosk)
            self._house.news.tell_kiosk(kiosk.key, "The staff have signed you out.")
        for tournament in list(self._floor.tournaments.values()):
            if player.id in tournament.entrants and not tournament.is_over:
                with self._floor.inside(tournament):
                    tournament.disqualify(player.id)

    def _named(self, name: str) -> Player:
        player = self._house.players.named(name)
        if player is None or player.kind == "house_bot":
            raise Refused(NOBODY)
        return player

    def _account_named(self, name: str) -> Player:
        if (player := self._named(name)).kind != "account":
            raise Refused("That player is a guest, and has no PIN.")
        return player
