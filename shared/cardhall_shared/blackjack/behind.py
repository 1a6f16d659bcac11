"""A bet behind a seat. It makes no decisions: it follows the seat's, as far as its backer can pay."""

from msgspec import Struct
from msgspec.structs import replace

from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.rules import Move


class Backing(Struct, frozen=True):
    place: int
    bet: int
    stakes: tuple[int, ...]  # on each of the seat's hands
    insurance: int = 0
    not_followed: tuple[int, ...] = ()  # as indexes into the round's moves

    @classmethod
    def of(cls, place: int, bet: int) -> "Backing":
        return cls(place, bet, (bet,))

    @property
    def staked(self) -> int:
        return self.insurance + sum(self.stakes)


def cost_to_follow(backing: Backing, round_: Round, move: Move) -> int:
    """Here and below, `round_` is as it stood before the move."""
    if round_.spot.place != backing.place:
        return 0
    if move == "insure":
        return backing.bet // 2
    return backing.stakes[round_.hand_index] if move in ("double", "split") else 0


def follow(backing: Backing, round_: Round, move: Move, number: int, *, pays: bool) -> Backing:
    """A backer who does not pay stays as they were: uninsured, single, or on the first hand of a split."""
    if round_.spot.place != backing.place:
        return backing
    cost = cost_to_follow(backing, round_, move)
    if cost and not pays:
        backing, cost = replace(backing, not_followed=(*backing.not_followed, number)), 0
    stakes = list(backing.stakes)
    match move:
        case "insure":
            return replace(backing, insurance=cost)
        case "double":
            stakes[round_.hand_index] += cost
        case "split":
            stakes.insert(round_.hand_index + 1, cost)
    return replace(backing, stakes=tuple(stakes))


def backing_net(round_: Round, backing: Backing) -> int:
    backed = zip(round_.spot_at(backing.place).hands, backing.stakes, strict=True)
    hands = tuple(replace(hand, stake=stake) for hand, stake in backed)
    return spot_net(round_, Spot(backing.place, backing.bet, hands, backing.insurance))
