"""A round of blackjack, card by card."""

from typing import cast

from cardhall_client.story.blackjack_results import results
from cardhall_client.story.words import Story, card_name, hand_name, total_of
from cardhall_shared.blackjack import engine, events
from cardhall_shared.blackjack.hand import is_natural
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import Move
from cardhall_shared.cards import Card
from cardhall_shared.chips import chips
from cardhall_shared.records.record import BlackjackRecord

_CHOICES: dict[Move, str] = {
    "insure": "take insurance",
    "decline": "go without insurance",
    "hit": "hit",
    "stand": "stand",
    "double": "double",
    "split": "split",
    "surrender": "surrender",
}


def blackjack_story(record: BlackjackRecord) -> Story:
    names = _seat_names(record)
    story = {"The bets": _bets(record, names), "The deal": [], "The play": []}
    felt = _Felt(names)
    try:
        round_, happened = engine.deal(record.rules, dict(enumerate(map(chips, record.bets))), record.cards)
        dealt = happened.index(events.HoleDealt()) + 1
        story["The deal"] = felt.tell(round_, happened[:dealt])
        story["The play"] = felt.tell(round_, happened[dealt:])
        for index, move in enumerate(cast("tuple[Move, ...]", record.moves)):
            round_, happened = engine.apply(round_, move, record.cards)
            story["The play"] += felt.tell(round_, happened, by_clock=index in record.by_clock)
    except engine.OutOfCards:
        return {**story, "The result": ["The cards ran out, so the round was void and all stakes went back."]}
    story["The play"] += _dealer_stops(round_)
    return {**story, "The result": results(record, names)}


def _seat_names(record: BlackjackRecord) -> list[str]:
    """A player's seats are numbered in playing order, if they had several."""
    if not record.players:
        return [f"Seat {number + 1}" for number in range(len(record.bets))]
    ids = [player.id for player in record.players]
    return [
        player.name + f" (seat {ids[: seat + 1].count(player.id)})" * (ids.count(player.id) > 1)
        for seat, player in enumerate(record.players)
    ]


def _bets(record: BlackjackRecord, names: list[str]) -> list[str]:
    lines = []
    if event := record.tournament:
        lines.append(
            f"This is round {event.round} at table {event.table} in stage {event.stage} "
            f"of tournament {event.id}, played with tournament chips."
        )
    for seat, (name, bet) in enumerate(zip(names, record.bets, strict=True)):
        placed = record.side_bets[seat].placed() if record.side_bets else []
        sides = "".join(f", and {stake:,} on {kind.replace('_', '-')}" for kind, stake in placed)
        lines.append(f"{name} bets {bet:,}{sides}.")
    for each in record.behind:
        backer = each.player.name if each.player else "A backer"
        lines.append(f"{backer} bets {each.bet:,} behind {names[each.seat]}.")
    return lines


def _dealer_stops(round_: Round) -> list[str]:
    total = total_of(round_.dealer)
    if round_.phase != "over" or is_natural(round_.dealer) or "bust" in total:
        return []
    hands = [hand for spot in round_.spots for hand in spot.hands]
    if all(hand.surrendered or hand.total > 21 or hand.is_natural for hand in hands):
        return ["The dealer draws no card, as every hand is already decided."]
    return [f"The dealer must stand on {total}."]


class _Felt:
    """The cards so far. One step of the engine may deal several, and each is told with its own total."""

    def __init__(self, names: list[str]) -> None:
        self._names = names
        self._hands: list[list[list[Card]]] = [[[]] for _ in names]
        self._dealer: list[Card] = []

    def tell(self, after: Round, happened: list[events.Event], *, by_clock: bool = False) -> list[str]:
        return [self._told(after, event, by_clock) for event in happened]

    def _told(self, after: Round, event: events.Event, by_clock: bool) -> str:
        match event:
            case events.CardDealt(place, hand, card):
                cards = self._hands[place][hand]
                cards.append(card)
                blackjack = len(self._hands[place]) == 1 and is_natural(cards)
                total = f": {'blackjack' if blackjack else total_of(cards)}" * (len(cards) > 1)
                return f"{self._who(place, hand)} is dealt {card_name(card)}{total}."
            case events.Played():
                return self._choice(event, by_clock)
            case events.DealerDrew(card) if not self._dealer:
                self._dealer.append(card)
                return f"The dealer shows {card_name(card)}."
            case events.DealerDrew(card):
                held = total_of(self._dealer)
                self._dealer.append(card)
                return f"The dealer must hit {held}, and draws {card_name(card)}: {total_of(self._dealer)}."
            case events.HoleTurned(card):
                self._dealer.append(card)
                total = "blackjack" if is_natural(self._dealer) else total_of(self._dealer)
                return f"The dealer turns over {card_name(card)}: {total}."
            case events.DealerPeeked():
                return f"The dealer peeks, and has {'a' if is_natural(after.dealer) else 'no'} blackjack."
            case _:
                assert isinstance(event, events.HoleDealt)
                return "The dealer takes a card face down."

    def _choice(self, played: events.Played, by_clock: bool) -> str:
        hands, who = self._hands[played.place], self._who(played.place, played.hand)
        choice = _CHOICES[played.move]
        if played.move == "split":
            hands[played.hand : played.hand + 1] = [[card] for card in hands[played.hand]]
        elif played.move not in ("insure", "decline"):
            choice += f" on {total_of(hands[played.hand])}"
        if by_clock:
            return f"{who} is out of time or has left, so the clock chooses to {choice}."
        return f"{who} chooses to {choice}."

    def _who(self, place: int, hand: int) -> str:
        return hand_name(self._names[place], hand, len(self._hands[place]))
