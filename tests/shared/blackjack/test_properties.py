from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st

from cardhall_shared.blackjack import engine
from cardhall_shared.blackjack.legality import MOVES, legal_moves
from cardhall_shared.blackjack.payout import spot_net
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.cards import DECK
from cardhall_shared.errors import Refused
from cardhall_shared.shuffle import shuffled

any_rules = st.builds(
    Rules,
    dealer_hits_soft_17=st.booleans(),
    blackjack_pays=st.sampled_from(["3:2", "6:5", "1:1"]),
    double_on=st.sampled_from(["any", "9-11", "10-11"]),
    double_after_split=st.booleans(),
    max_hands=st.integers(1, 4),
    resplit_aces=st.booleans(),
    hit_split_aces=st.booleans(),
    surrender=st.booleans(),
)
# Few ranks make for many splits.
shoes = st.sampled_from([DECK * 8, [card for card in DECK if card[0] in "A8K"] * 40])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(any_rules, st.lists(st.integers(1, 999), min_size=1, max_size=7), shoes, st.binary(), st.randoms())
def test_random_rounds_keep_every_card_and_chip_and_accept_just_the_listed_moves(
    rules, bets, shoe, seed, random
):
    cards = shuffled(shoe, seed)
    paid = {place: 10 * bet for place, bet in enumerate(bets)}
    round_, _ = engine.deal(rules, paid, cards)
    while True:
        on_felt = [card for spot in round_.spots for hand in spot.hands for card in hand.cards]
        assert Counter([*on_felt, *round_.dealer]) == Counter(cards[: round_.cards_used])
        assert paid == {s.place: s.insurance + sum(hand.stake for hand in s.hands) for s in round_.spots}
        listed = legal_moves(round_)
        for move in set(MOVES) - set(listed):
            with pytest.raises(Refused):
                engine.apply(round_, move, cards)
        if round_.phase == "over":
            break
        after = {move: engine.apply(round_, move, cards)[0] for move in listed}
        move = random.choice(listed)
        paid[round_.spot.place] += engine.cost_of(round_, round_.spot.place, move)
        round_ = after[move]
    for spot in round_.spots:
        net = spot_net(round_, spot)
        assert type(net) is int
        assert -paid[spot.place] <= net <= 3 * paid[spot.place] // 2
