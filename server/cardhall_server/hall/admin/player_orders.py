"""Orders about one player."""

from itertools import count

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.pins import HashPin, check_pin
from cardhall_server.model.state import Kiosk, PinHash, Player
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders

NOBODY = "No player has that name."


class PlayerOrders:
    def __init__(self, hall: HallState, rooms: OpenRooms, accounts: Accounts) -> None:
        self._hall = hall
        self._rooms = rooms
        self._accounts = accounts

    def carry_out(self, order: orders.ForPlayers) -> None:
        player = self._named(order.name)
        match order:
            case orders.RenamePlayer():
                self._accounts.rename(player, self._accounts.free_name(order.new_name, player.id))
            case orders.BanPlayer():
                self._ban(player, order.banned)
            case orders.ErasePlayer():
                self._erase(player)
            case orders.GrantChips():
                self._accounts.give(player.id, order.amount, "grant")

    def begin_pin_reset(self, by: Kiosk, order: orders.ResetPin) -> HashPin:
        self._account_named(order.name)
        check_pin(order.pin)
        return HashPin.newly_salted(by.key, order.pin, self._hall.entropy)

    def finish_pin_reset(self, name: str, pin: PinHash) -> None:
        account = self._account_named(name)
        account.pin = pin
        self._hall.players.save(account)

    def _erase(self, player: Player) -> None:
        """Their games and transfers stay, for the books, as those of a nameless guest who has left."""
        hall = self._hall
        self._ban(player, True)
        names = (f"Erased {number}" for number in count(player.id))
        self._accounts.rename(player, next(name for name in names if not hall.players.named(name)))
        self._accounts.see_off(hall.players.make_blank(player))
        hall.changes.erased.append(player.id)

    def _ban(self, player: Player, banned: bool) -> None:
        if banned:
            self._show_out(player)
        player.banned = banned
        self._hall.players.save(player)
        self._hall.leaderboards.review(player)

    def _show_out(self, player: Player) -> None:
        if kiosk := self._hall.kiosks.of(player.id):
            self._accounts.sign_out(kiosk)
            self._hall.outbox.tell_kiosk(kiosk.key, "The staff have signed you out.")
        for tournament in list(self._rooms.tournaments.values()):
            if player.id in tournament.entrants and not tournament.is_over:
                with self._rooms.inside(tournament):
                    tournament.disqualify(player.id)

    def _named(self, name: str) -> Player:
        player = self._hall.players.named(name)
        if player is None or player.kind == "house_bot":
            raise Refused(NOBODY)
        return player

    def _account_named(self, name: str) -> Player:
        if (player := self._named(name)).kind != "account":
            raise Refused("That player is a guest, and has no PIN.")
        return player
