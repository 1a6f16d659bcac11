"""Why each bet of a round won or lost."""

from collections.abc import Iterator

from cardhall_client.story.words import gain, hand_name
from cardhall_shared.blackjack.behind import Backing, backing_net
from cardhall_shared.blackjack.hand import Hand, count, is_natural
from cardhall_shared.blackjack.payout import hand_net, outcome, spot_net
from cardhall_shared.blackjack.round import Round, Spot
from cardhall_shared.blackjack.side_bets import PAY_TABLES, Combination, SideResult
from cardhall_shared.chips import format_chips
from cardhall_shared.records.record import BlackjackRecord
from cardhall_shared.records.replay import play_out

_COMBINATIONS: dict[Combination, str] = {
    "same_suit": "a pair in one suit",
    "same_colour": "a pair in one colour",
    "mixed_colours": "a pair in mixed colours",
    "flush": "a flush",
    "straight": "a straight",
    "three_of_a_kind": "three of a kind",
}
_FOLLOWED = {"insure": "insurance", "double": "double", "split": "split"}


def results(record: BlackjackRecord, names: list[str]) -> list[str]:
    round_, backings = play_out(record)
    if round_.phase != "over":
        return ["The round was not finished."]
    lines = []
    for spot, name in zip(round_.spots, names, strict=True):
        own = list(_each_bet(round_, spot, name))
        lines += [*own, f"In all, {name} {gain(spot_net(round_, spot))}."] if len(own) > 1 else own
    for bet, backing in zip(record.behind, backings, strict=True):
        backer = bet.player.name if bet.player else "A backer"
        lines.append(_behind(record, round_, backing, backer, names[bet.seat]))
    return lines


def _each_bet(round_: Round, spot: Spot, name: str) -> Iterator[str]:
    for index, hand in enumerate(spot.hands):
        who = hand_name(name, index, len(spot.hands))
        yield f"{who} {gain(hand_net(round_, hand))}: {_why(round_, hand)}."
    if spot.insurance and is_natural(round_.dealer):
        yield f"{name} {gain(2 * spot.insurance)} on insurance, which pays 2 to 1 against a blackjack."
    elif spot.insurance:
        yield f"{name} {gain(-spot.insurance)} on insurance: the dealer had no blackjack."
    for side in spot.side_bets:
        yield f"{name} {gain(side.net)} on {side.kind.replace('_', '-')}: {_why_side(side)}."


def _why(round_: Round, hand: Hand) -> str:
    total, dealer = hand.total, count(round_.dealer)[0]
    reasons = {
        "blackjack": f"a blackjack pays {round_.rules.blackjack_pays.replace(':', ' to ')}",
        "win": f"{total} beats the dealer's {dealer}",
        "dealer_bust": f"the dealer is bust with {dealer}",
        "push": "both have blackjack" if hand.is_natural else f"{total} ties with the dealer's {dealer}",
        "lose": f"the dealer's {dealer} beats {total}",
        "dealer_blackjack": "the dealer has blackjack",
        "bust": f"{total} is bust, whatever the dealer then draws",
        "surrender": "a surrender gives up half the bet",
    }
    reason = reasons[outcome(round_, hand)]
    if hand.doubled:
        reason += f", with the bet doubled to {format_chips(hand.stake)}"
    if hand.from_split and is_natural(hand.cards):
        reason += " (21 after a split is not a blackjack)"
    return reason


def _why_side(side: SideResult) -> str:
    if side.made:
        return f"{_COMBINATIONS[side.made]} pays {PAY_TABLES[side.kind][side.made]} to 1"
    if side.kind == "pairs":
        return "the first two cards are no pair"
    return "the first two cards and the dealer's make no flush, straight or three of a kind"


def _behind(record: BlackjackRecord, round_: Round, backing: Backing, backer: str, seat_name: str) -> str:
    staked = f"with {format_chips(backing.staked)} staked in all"
    if missed := dict.fromkeys(_FOLLOWED[record.moves[index]] for index in backing.not_followed):
        staked += f", having too few chips to follow the {' or the '.join(missed)}"
    return f"{backer} {gain(backing_net(round_, backing))} behind {seat_name}, {staked}."
