"""One blackjack tournament's chips, as accounts in the ledger."""

from cardhall_server.model.ledger import CAGE, Ledger, stack_account

BET_SUFFIX = ":bet"


class StackPurse:
    def __init__(self, ledger: Ledger, tournament: int) -> None:
        self._ledger = ledger
        self._tournament = tournament

    def chips(self, player: int) -> int:
        return self._ledger.balance(self._stack(player))

    def issue(self, player: int, amount: int) -> None:
        self._ledger.move_tournament_chips(CAGE, self._stack(player), amount)

    def stake(self, room: int, player: int, amount: int) -> None:
        self._ledger.move_tournament_chips(self._stack(player), self._stack(player) + BET_SUFFIX, amount)

    def settle(self, player: int, net: int = 0) -> None:
        ledger, stack = self._ledger, self._stack(player)
        ledger.move_tournament_chips(stack + BET_SUFFIX, CAGE, max(0, -net))
        ledger.move_tournament_chips(stack + BET_SUFFIX, stack, ledger.balance(stack + BET_SUFFIX))
        ledger.move_tournament_chips(CAGE, stack, max(0, net))

    def collect(self, player: int) -> None:
        self.settle(player)
        self._ledger.move_tournament_chips(self._stack(player), CAGE, self.chips(player))

    def _stack(self, player: int) -> str:
        return stack_account(self._tournament, player)
