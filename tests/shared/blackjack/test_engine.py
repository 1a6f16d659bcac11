import pytest

from cardhall_shared.blackjack import engine, events
from cardhall_shared.blackjack.hand import count
from cardhall_shared.blackjack.legality import legal_moves
from cardhall_shared.blackjack.payout import outcome, spot_net
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.errors import Refused
from tests.support.decks import play_round


def nets(*arguments, **options):
    round_ = play_round(*arguments, **options)
    assert round_.phase == "over"
    return [spot_net(round_, spot) / 10 for spot in round_.spots]


def offered(*arguments, **options):
    return set(legal_moves(play_round(*arguments, **options)))


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [("AS 6D", 17, True), ("AS 6D KC", 17, False), ("AS AD", 12, True), ("AS AD AC 9H", 12, False)],
)
def test_an_ace_counts_eleven_while_that_does_not_bust(cards, total, soft):
    assert count(cards.split()) == (total, soft)


def test_the_deal_goes_round_the_seats_and_the_dealer_twice():
    round_ = play_round("2C 3C 4C 5C 6C 7C", bets=[10, 10])
    assert [spot.hands[0].cards for spot in round_.spots] == [("2C", "5C"), ("3C", "6C")]
    assert round_.dealer == ("4C", "7C")


def test_no_event_names_the_hole_card_until_it_is_turned():
    cards = ["9C", "KD", "9H", "7S"]
    round_, dealt = engine.deal(Rules(), {4: 100}, cards)
    assert "7S" not in repr(dealt)
    assert engine.apply(round_, "stand", cards)[1] == [events.Played(4, 0, "stand"), events.HoleTurned("7S")]


@pytest.mark.parametrize(
    ("cards", "moves", "net", "why"),
    [
        ("KC 9D QC 9H", "stand", 10, "win"),
        ("KC 9D 8C 9H", "stand", 0, "push"),
        ("KC 9D 7C 9H", "stand", -10, "lose"),
        ("KC 9D 2C 7H 8S", "stand", 10, "dealer_bust"),
        ("KC 9D 4C 7H 8S", "hit", -10, "bust"),
        ("KC 9D AC 7H", "", 15, "blackjack"),
        ("KC JD 9C AH", "", -10, "dealer_blackjack"),
        ("KC JD AC AH", "", 0, "push"),
        ("KC 9D 6C 9H", "surrender", -5, "surrender"),
    ],
)
def test_each_way_that_a_hand_can_end(cards, moves, net, why):
    round_ = play_round(cards, moves, surrender=True)
    assert outcome(round_, round_.spots[0].hands[0]) == why
    assert nets(cards, moves, surrender=True) == [net]


@pytest.mark.parametrize(("pays", "net"), [("3:2", 10.5), ("6:5", 8.4), ("1:1", 7)])
def test_a_natural_is_paid_exactly(pays, net):
    assert nets("AC 8D JC 8H", bets=[7], blackjack_pays=pays) == [net]


def test_soft_17_is_hit_or_not_as_the_table_says():
    assert nets("9C 6D 9H AD 4S", "stand") == [-10]
    assert nets("9C 6D 9H AD 4S", "stand", dealer_hits_soft_17=False) == [10]


def test_a_bust_loses_even_if_the_dealer_busts_too():
    assert nets("KC QC 6D 5C 9C JD 9H 8H", "hit stand", bets=[10, 20]) == [-10, 20]


@pytest.mark.parametrize(
    ("cards", "moves"), [("KC 5D 6C 4H 9S", "hit"), ("KC 5D AC 4H", ""), ("KC 5D 6C 4H", "surrender")]
)
def test_the_dealer_draws_only_against_a_hand_that_is_still_waiting(cards, moves):
    assert play_round(f"{cards} 2S 2D", moves, surrender=True).dealer == ("5D", "4H")


def test_21_is_asked_nothing():
    assert nets("5C 9D 6C 9H KS", "hit") == [10]


def test_a_double_takes_one_card_for_twice_the_stake():
    assert nets("5C 9D 6C 9H 2S", "double") == [-20]
    assert "double" not in offered("2C 9D 3C 9H 4S", "hit")


@pytest.mark.parametrize(
    ("double_on", "allowed"), [("any", "8 9 10 11 12 soft"), ("9-11", "9 10 11"), ("10-11", "10 11")]
)
def test_double_on_limits_the_totals(double_on, allowed):
    hands = {"8": "2C 6C", "9": "2C 7C", "10": "2C 8C", "11": "2C 9C", "12": "2C KC", "soft": "AC 9C"}
    deals = {name: "{} 5D {} 5H".format(*hand.split()) for name, hand in hands.items()}
    assert [
        name for name in deals if "double" in offered(deals[name], double_on=double_on)
    ] == allowed.split()


def test_doubling_after_a_split_is_a_setting():
    assert "double" in offered("9C 5D 9H 5H 2S", "split")
    assert "double" not in offered("9C 5D 9H 5H 2S", "split", double_after_split=False)


def test_any_two_ten_value_cards_may_be_split_and_nothing_unequal():
    assert "split" in offered("JC 5D KH 5H")
    assert "split" not in offered("9C 5D KH 5H")


def test_the_first_split_hand_is_played_out_before_the_second_gets_its_card():
    round_ = play_round("7C 9D 7H 9H 2S 3S 4S", "split hit")
    assert [hand.cards for hand in round_.spot.hands] == [("7C", "2S", "3S"), ("7H",)]


@pytest.mark.parametrize("max_hands", [1, 2, 3, 4])
def test_a_seat_splits_until_it_holds_max_hands(max_hands):
    cards, splits = "7C 9D 7H 9H 7S 7D 7C", "split " * (max_hands - 1)
    assert len(play_round(cards, splits, max_hands=max_hands).spot.hands) == max_hands
    assert "split" not in offered(cards, splits, max_hands=max_hands)


def test_split_aces_get_one_card_and_their_21_is_no_natural():
    assert nets("AC 9D AH 9H KS 4S", "split") == [0]


def test_split_aces_may_split_again_or_play_on_only_where_the_table_says():
    cards = "AC 9D AH 9H AS 4S"
    assert offered(cards, "split") == set()
    assert offered(cards, "split", resplit_aces=True) == {"stand", "split"}
    assert offered(cards, "split", hit_split_aces=True) == {"stand", "hit", "double"}


def test_surrender_is_only_a_first_play_where_it_is_offered():
    assert "surrender" not in offered("KC 9D 6C 9H")
    assert "surrender" not in offered("4C 9D 6C 9H 2S", "hit", surrender=True)
    assert "surrender" not in offered("8C 9D 8H 9H 7S", "split", surrender=True)
    assert nets("KC AD 6C 9H", "insure surrender", bets=[5], surrender=True) == [-5]


def test_every_seat_is_asked_about_insurance_before_the_peek():
    assert offered("KC AC AD 9C QC JH", "insure", bets=[10, 10]) == {"insure", "decline"}
    assert nets("KC AC AD 9C QC JH", "insure decline", bets=[10, 10]) == [0, 0]
    assert nets("KC AC AD 9C QC JH", "decline insure", bets=[10, 10]) == [-10, 10]


def test_insuring_a_natural_comes_to_even_money_either_way():
    assert nets("AC AD KC QH", "insure") == nets("AC AD KC 7H", "insure") == [10]


def test_a_move_after_the_round_is_refused():
    with pytest.raises(Refused, match="The round is over"):
        play_round("KC 9D QC 9H", "stand hit")


def test_too_few_cards_are_reported():
    with pytest.raises(engine.OutOfCards):
        play_round("KC 9D QC 2H", "stand")
