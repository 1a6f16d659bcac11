"""Orders that give a player chips from the bank, and that take them back."""

from dataclasses import dataclass

from msgspec.structs import replace

from cardhall_server.hall.accounts import Accounts
from cardhall_server.hall.action_table import MANAGERS, handles
from cardhall_server.hall.admin.player_orders import person_named
from cardhall_server.hall.archive import Archive
from cardhall_server.hall.order_log import LogNote, name_in_log
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.players import Players
from cardhall_server.model.state import Kiosk, Player
from cardhall_server.model.stored_games import full_record
from cardhall_shared import limits
from cardhall_shared.chips import format_chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.disputes import Grant, RefundGame, UndoGrant
from cardhall_shared.protocol.orders import GrantChips


@dataclass
class Grants:
    time: HallTime
    players: Players
    ledger: Ledger
    accounts: Accounts
    archive: Archive

    @handles(GrantChips, MANAGERS, "order")
    def grant(self, by: Kiosk, order: GrantChips) -> LogNote:
        self._give(by, player := person_named(self.players, order.name), order.amount)
        return LogNote(format_chips(order.amount), player.id)

    @handles(RefundGame, MANAGERS, "order")
    def refund(self, by: Kiosk, order: RefundGame) -> LogNote:
        """The game stands, in the history and on the leaderboards."""
        player = person_named(self.players, order.name)
        if (game := self.archive.open_game(order.game)) is None:
            raise Refused("That game is not open to look at.")
        if full_record(game).tournament:
            raise Refused("A tournament costs a player no chips, so there is nothing to refund.")
        lost = -sum(net for each, net in zip(game.players, game.nets, strict=True) if each.id == player.id)
        if lost <= 0:
            raise Refused("That player lost nothing in that game.")
        if any(each.game == game.id and each.taken_back is None for each in player.grants):
            raise Refused("That game has been refunded already.")
        if game.id <= player.refunds_forgotten_to:
            raise Refused("That game is too far back to refund. Grant the chips instead.")
        self._give(by, player, lost, game.id)
        return LogNote(f"{format_chips(lost)} for game {game.id}", player.id)

    @handles(UndoGrant, MANAGERS, "order")
    def undo(self, by: Kiosk, order: UndoGrant) -> LogNote:
        player = person_named(self.players, order.name)
        standing = [each for each in player.grants if each.taken_back is None]
        if not (meant := [each for each in standing if order.grant in (None, each.id)]):
            raise Refused("There is no such grant left to undo.")
        grant = meant[-1]
        amount = min(grant.amount, self.ledger.chips(player.id))
        if amount < grant.amount and self.ledger.staked(player.id):
            raise Refused("Some of those chips are on a table. Try again when the hand is over.")
        self.accounts.take_back(player.id, amount)
        undone = replace(grant, taken_back=amount)
        player.grants = tuple(undone if each is grant else each for each in player.grants)
        self.players.save(player)
        return LogNote(f"{format_chips(amount)} of {format_chips(grant.amount)}", player.id)

    def _give(self, by: Kiosk, player: Player, amount: int, game: int | None = None) -> None:
        self.accounts.give(player.id, amount, "grant")
        number = player.grants[-1].id + 1 if player.grants else 1
        grants = (*player.grants, Grant(number, amount, name_in_log(by), int(self.time.unix_time), game))
        dropped, player.grants = grants[: -limits.KEPT_GRANTS], grants[-limits.KEPT_GRANTS :]
        player.refunds_forgotten_to = max(
            [player.refunds_forgotten_to, *(each.game or 0 for each in dropped)]
        )
        self.players.save(player)
