import hashlib
import math
from collections import Counter
from itertools import count

import pytest

from cardhall_shared import shuffle
from cardhall_shared.cards import DECK
from cardhall_shared.shuffle import commitment, shuffled
from tests.support.decks import seed

GOLDEN_SEED = bytes(range(32))


def test_golden_vectors_pin_the_shuffle_for_good():
    assert commitment(GOLDEN_SEED) == "fb77a8abc5c237276d802624e58f24e99e296f4d4c15ed0776b95d1054f20660"
    assert " ".join(shuffled(DECK, GOLDEN_SEED)) == (
        "JC 3H 2S 9D 3D 9S 2H AD 4D TS TH 7S 4C TC 5D 2D 6S 6C KC 4H 7C 7H KS 9H 8C QS "
        "5S QC 8D 7D 4S 6H AC TD 9C JS 5H 3S QD JH KD 6D 8H AH 3C 8S 2C QH KH AS JD 5C"
    )
    assert " ".join(shuffled(DECK * 6, GOLDEN_SEED)[:8]) == "8S TS 5S TD TD 9S 7D 6H"
    assert " ".join(shuffled(DECK, GOLDEN_SEED, reshuffle=1)[:8]) == "TS 6H 7S 6S 3S 6D KC 4H"


def test_the_procedure_in_the_manual_gives_the_same_order():
    def words():
        for block in count():
            digest = hashlib.sha256(b"cardhall-shuffle" + GOLDEN_SEED + bytes(4) + block.to_bytes(4)).digest()
            yield from (int.from_bytes(digest[start : start + 4]) for start in range(0, 32, 4))

    cards, stream = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"], words()
    for n in range(52, 1, -1):
        other = next(word for word in stream if word < 2**32 - 2**32 % n) % n
        cards[n - 1], cards[other] = cards[other], cards[n - 1]
    assert tuple(cards) == shuffled(DECK, GOLDEN_SEED)


def test_a_word_that_would_favour_small_numbers_is_passed_over():
    assert shuffle._below(3, iter([2**32 - 1, 5])) == 2


def sigmas_from_uniform(counts, cells, freedom):
    expected = counts.total() / cells
    chi_squared = (
        sum((seen - expected) ** 2 for seen in counts.values()) / expected + (cells - len(counts)) * expected
    )
    return (chi_squared - freedom) / math.sqrt(2 * freedom)


def test_every_order_of_five_cards_is_as_likely():
    orders = Counter(shuffled(DECK[:5], seed(number)) for number in range(60_000))
    assert sigmas_from_uniform(orders, cells=120, freedom=119) == pytest.approx(0, abs=4)


def test_every_card_is_as_likely_in_every_position():
    places = Counter(pair for number in range(20_000) for pair in enumerate(shuffled(DECK, seed(number))))
    # Over whole permutations the statistic's mean is n(n - 1), not (n - 1) squared.
    assert sigmas_from_uniform(places, cells=52 * 52, freedom=52 * 51) == pytest.approx(0, abs=4)
