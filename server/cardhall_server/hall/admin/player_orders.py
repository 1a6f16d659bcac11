"""Orders about one player."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import count

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import ADMINS, STAFF, STAFF_MENU, handles
from cardhall_server.hall.naming import Naming
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.order_log import LogNote
from cardhall_server.model.changes import Changes
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.leaderboards import Leaderboards
from cardhall_server.model.pins import HashPin, PinHashed, check_pin
from cardhall_server.model.players import Players
from cardhall_server.model.state import Kiosk, Player
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import orders

NOBODY = "No player has that name."


@dataclass
class PlayerOrders:
    players: Players
    kiosks: Kiosks
    leaderboards: Leaderboards
    changes: Changes
    entropy: Entropy
    rooms: OpenRooms
    accounts: Accounts
    naming: Naming

    @handles(orders.RenamePlayer, STAFF, "order")
    def rename(self, by: Kiosk, order: orders.RenamePlayer) -> LogNote:
        player = person_named(self.players, order.name)
        if order.allow and not by.manages:
            raise Refused("Only an admin can allow a blocked name.")
        self.naming.rename(player, self.naming.free_name(order.new_name, player.id, allow=order.allow))
        return LogNote(f"was {order.name!r}", player.id)

    @handles(orders.BanPlayer, STAFF, "order")
    def ban(self, by: Kiosk, order: orders.BanPlayer) -> LogNote:
        self._ban(player := person_named(self.players, order.name), order.banned)
        return LogNote("" if order.banned else "lifted", player.id)

    @handles(orders.ResetPin, STAFF_MENU | ADMINS, "order")
    def reset_pin(self, by: Kiosk, order: orders.ResetPin) -> Generator[HashPin, PinHashed, LogNote]:
        account_named(self.players, order.name)
        check_pin(order.pin)
        hashed = yield HashPin.newly_salted(by.key, order.pin, self.entropy)
        account = account_named(self.players, order.name)
        account.pin = hashed.pin
        self.players.save(account)
        return LogNote(player=account.id)

    @handles(orders.ErasePlayer, ADMINS, "order")
    def erase(self, by: Kiosk, order: orders.ErasePlayer) -> LogNote:
        """Their games and transfers stay, for the audit, as those of a nameless guest who has left."""
        player, players = person_named(self.players, order.name), self.players
        self._ban(player, True)
        self.accounts.routing.solo_boards.give_up_kept(player.id)
        names = (f"Erased {number}" for number in count(player.id))
        self.naming.rename(player, next(name for name in names if not players.named(name)))
        self.accounts.retire_later(players.make_blank(player))
        self.changes.erased.append(player.id)
        return LogNote(player=player.id)

    def _ban(self, player: Player, banned: bool) -> None:
        if banned:
            self._turn_out(player)
        player.banned = banned
        self.players.save(player)
        self.leaderboards.review(player)

    def _turn_out(self, player: Player) -> None:
        if kiosk := self.kiosks.of(player.id):
            self.accounts.sign_out(kiosk)
            self.kiosks.notify(kiosk, "The staff have signed you out.")
        for tournament in list(self.rooms.tournaments.values()):
            if player.id in tournament.entrants and not tournament.is_over:
                with self.rooms.inside(tournament):
                    tournament.disqualify(player.id)


def person_named(players: Players, name: str) -> Player:
    if (player := players.person_meant(name)) is None:
        raise Refused(NOBODY)
    return player


def account_named(players: Players, name: str) -> Player:
    if (player := person_named(players, name)).kind != "account":
        raise Refused("That player is a guest, and has no PIN.")
    return player
