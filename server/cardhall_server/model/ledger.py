"""Chips move only by transfer between accounts, so the balances always sum to zero."""

from collections import Counter
from collections.abc import Callable

from cardhall_server.model.changes import Changes, Reason, Transfer
from cardhall_server.model.outbox import Outbox

# Gifts come from the bank and winnings from the house, so that one can never pass for the other.
BANK = "bank"
HOUSE = "house"
_WALLET_PREFIX = "player:"
STAKE_PREFIX = "stake:"
# Tournament chips come from the cage and go back to it. They never meet a wallet, the house or the bank.
CAGE = "cage"
STACK_PREFIX = "stack:"


def wallet(player: int) -> str:
    return f"{_WALLET_PREFIX}{player}"


def stake_account(room: int, player: int) -> str:
    return f"{STAKE_PREFIX}{room}:{player}"


def stack_account(tournament: int, player: int) -> str:
    return f"{STACK_PREFIX}{tournament}:{player}"


def paid_by_house(source: str, target: str, tenths: int) -> dict[int, int]:
    """By player. Both a wallet's name and a stake's end in the player's id."""
    if HOUSE not in (source, target):
        return {}
    other, sign = (target, 1) if source == HOUSE else (source, -1)
    player = other.rpartition(":")[2]
    return {int(player) if player.isdecimal() else 0: sign * tenths}


class Ledger:
    def __init__(
        self, balances: dict[str, int], stored: Callable[[str], int], changes: Changes, outbox: Outbox
    ) -> None:
        self._balances = balances
        self._stored = stored
        self._changes = changes
        self._outbox = outbox
        self._staked: Counter[int] = Counter()
        for room, player in self._stakes():
            self._staked[player] += balances[stake_account(room, player)]

    def chips(self, player: int) -> int:
        return self._balances.get(account := wallet(player)) or self.balance(account)

    def balance(self, account: str) -> int:
        if account not in self._balances and account.startswith(_WALLET_PREFIX):
            unsaved = self._changes.balances.get(account)
            self._balances[account] = self._stored(account) if unsaved is None else unsaved
        return self._balances.get(account, 0)

    def move_tournament_chips(self, source: str, target: str, amount: int) -> None:
        assert all(account.startswith((CAGE, STACK_PREFIX)) for account in (source, target))
        self._transfer(source, target, amount, "tournament")

    def staked(self, player: int) -> int:
        return self._staked[player]

    def is_short_of(self, player: int, amount: int) -> bool:
        """With no stake that might come back."""
        return self.chips(player) < amount and not self.staked(player)

    def give(self, player: int, amount: int, reason: Reason) -> None:
        self._transfer(BANK, wallet(player), amount, reason)
        self._outbox.tell(player)

    def take_back(self, player: int, amount: int) -> None:
        """Of a grant."""
        self._transfer(wallet(player), BANK, amount, "undone")
        self._outbox.tell(player)

    def stake(self, room: int, player: int, amount: int) -> None:
        self._transfer(wallet(player), stake_account(room, player), amount, "stake")
        self._staked[player] += amount
        self._outbox.tell(player)

    def settle(self, room: int, player: int, net: int = 0, keep: int = 0) -> None:
        """Ends a stake, all but `keep` of it. With no gain or loss, it simply goes back."""
        account = stake_account(room, player)
        staked = self._balances.get(account, 0) - keep
        loss = max(0, -net)
        self._transfer(account, HOUSE, loss, "loss")
        self._transfer(account, wallet(player), staked - loss, "return")
        self._transfer(HOUSE, wallet(player), max(0, net), "win")
        self._staked[player] -= staked
        self._outbox.tell(player)

    def release(self, room: int, player: int, amount: int) -> None:
        """Gives back part of a stake."""
        self.settle(room, player, 0, self._balances.get(stake_account(room, player), 0) - amount)

    def return_stakes(self, room: int) -> None:
        for staked_room, player in self._stakes():
            if staked_room == room:
                self.settle(room, player)

    def forget(self, player: int) -> None:
        """Frees the memory of a wallet that is out of use. Its balance stays on disk."""
        self._balances.pop(wallet(player), None)
        del self._staked[player]

    def _stakes(self) -> list[tuple[int, int]]:
        names = [account.split(":") for account in self._balances if account.startswith(STAKE_PREFIX)]
        return [(int(room), int(player)) for _, room, player in names]

    def _transfer(self, source: str, target: str, amount: int, reason: Reason) -> None:
        if amount == 0:
            return
        if amount < 0 or (source not in (BANK, HOUSE, CAGE) and self.balance(source) < amount):
            raise ValueError(f"{source} cannot pay {amount}")
        self._changes.transfers.append(Transfer(source, target, amount, reason))
        for account, change in ((source, -amount), (target, amount)):
            self._balances[account] = self._changes.balances[account] = self.balance(account) + change
            if not self._balances[account]:
                del self._balances[account]
