from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.cards import DECK
from cardhall_shared.shuffle import shuffled
from tests.support.decks import seed


def test_one_card_is_burnt_after_the_shuffle():
    assert Shoe(seed(1), decks=2).cards() == shuffled(DECK * 2, seed(1))[1:]


def test_the_shoe_is_shuffled_after_the_round_that_reaches_the_cut_card():
    shoe = Shoe(seed(1), decks=1)
    assert shoe.after_round(37, penetration=0.75).cards() == shoe.cards()[37:]
    assert shoe.after_round(38, penetration=0.75) is None


def test_an_empty_shoe_is_refilled_from_the_discards_less_a_burn_card():
    shoe = Shoe(seed(1), decks=1, discards=49)
    refilled = shoe.refill()
    assert refilled.cards()[:3] == shoe.cards()
    assert len(set(refilled.cards())) == len(refilled.cards()) == 51
    assert refilled.after_round(6, penetration=1) is None


def test_with_no_discards_there_is_no_refill():
    assert Shoe(seed(1), decks=1).refill() is None
    assert Shoe(seed(1), decks=1, discards=20).refill().refill() is None
