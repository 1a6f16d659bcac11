"""Records told in words."""

from msgspec.structs import replace

from cardhall_client.story import story_of
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.cards import DECK
from cardhall_shared.records.record import (
    BetBehind,
    BlackjackRecord,
    RecordedPlayer,
    SolitaireRecord,
    TournamentRound,
)

ANN, BO = RecordedPlayer(1, "Ann"), RecordedPlayer(2, "Bo")


def round_of(cards, moves="", players=(ANN,), **more):
    cards, moves = tuple(cards.split()), tuple(moves.split())
    return BlackjackRecord(bets=(10,) * len(players), cards=cards, moves=moves, players=players, **more)


def result_of(*arguments, **more):
    return story_of(round_of(*arguments, **more))["The result"]


def test_a_split_and_a_double_are_told_card_by_card_with_who_chose():
    record = round_of("8S AH 8D 6C 3H TS 9C 2D", "insure split double stand", by_clock=(3,))
    assert story_of(record) == {
        "The bets": ["Ann bets 10."],
        "The deal": [
            "Ann is dealt the 8 of spades.",
            "The dealer shows the ace of hearts.",
            "Ann is dealt the 8 of diamonds: 16.",
            "The dealer takes a card face down.",
        ],
        "The play": [
            "Ann chooses to take insurance.",
            "The dealer peeks, and has no blackjack.",
            "Ann chooses to split.",
            "Ann (hand 1) is dealt the 3 of hearts: 11.",
            "Ann (hand 1) chooses to double on 11.",
            "Ann (hand 1) is dealt the 10 of spades: 21.",
            "Ann (hand 2) is dealt the 9 of clubs: 17.",
            "Ann (hand 2) is out of time or has left, so the clock chooses to stand on 17.",
            "The dealer turns over the 6 of clubs: soft 17.",
            "The dealer must hit soft 17, and draws the 2 of diamonds: soft 19.",
            "The dealer must stand on soft 19.",
        ],
        "The result": [
            "Ann (hand 1) wins 20: 21 beats the dealer's 19, with the bet doubled to 20.",
            "Ann (hand 2) loses 10: the dealer's 19 beats 17.",
            "Ann loses 5 on insurance: the dealer had no blackjack.",
            "In all, Ann wins 5.",
        ],
        "The check": ["Played again, every move is within the rules."],
    }


def test_each_outcome_has_its_reason():
    assert result_of("AS 9H KD 8C") == ["Ann wins 15: a blackjack pays 3 to 2."]
    assert result_of("AS KH KD AC") == ["Ann breaks even: both have blackjack."]
    assert result_of("TS 9H 9D TC", "stand") == ["Ann breaks even: 19 ties with the dealer's 19."]
    assert result_of("TS 6H 2D TC 9S", "stand") == ["Ann wins 10: the dealer is bust with 25."]
    assert result_of("TS 6H 2D TC KS", "hit") == ["Ann loses 10: 22 is bust, whatever the dealer then draws."]
    assert result_of("TS TH 6D TC", "surrender", rules=Rules(surrender=True)) == [
        "Ann loses 5: a surrender gives up half the bet."
    ]
    assert result_of("TS AH 9D KC", "insure") == [
        "Ann loses 10: the dealer has blackjack.",
        "Ann wins 10 on insurance, which pays 2 to 1 against a blackjack.",
        "In all, Ann breaks even.",
    ]
    assert result_of("AS TH AH 7D KS 9S", "split")[0] == (
        "Ann (hand 1) wins 10: 21 beats the dealer's 17 (21 after a split is not a blackjack)."
    )


def test_side_bets_a_backer_and_a_second_seat_are_each_accounted_for():
    record = round_of(
        "5S TS 7H 5C 9D TD 9S",
        "double stand",
        (ANN, ANN),
        side_bets=(SideStakes(pairs=2, three_card=1), SideStakes()),
        behind=(BetBehind(0, 25, not_followed=(0,), player=BO),),
    )
    story = story_of(record)
    assert story["The bets"] == [
        "Ann (seat 1) bets 10, and 2 on pairs, and 1 on three-card.",
        "Ann (seat 2) bets 10.",
        "Bo bets 25 behind Ann (seat 1).",
    ]
    assert story["The result"] == [
        "Ann (seat 1) wins 20: 19 beats the dealer's 17, with the bet doubled to 20.",
        "Ann (seat 1) wins 24 on pairs: a pair in one colour pays 12 to 1.",
        "Ann (seat 1) loses 1 on three-card: "
        "the first two cards and the dealer's make no flush, straight or three of a kind.",
        "In all, Ann (seat 1) wins 43.",
        "Ann (seat 2) wins 10: 19 beats the dealer's 17.",
        "Bo wins 25 behind Ann (seat 1), with 25 staked in all, having too few chips to follow the double.",
    ]


def test_a_tournaments_round_says_that_its_chips_are_not_the_wallets():
    event = TournamentRound(7, 1, 2, 3, 10, 5, 500, places=(0,), stacks_tenths=(10_000,))
    assert story_of(round_of("AS 9H KD 8C", tournament=event))["The bets"][0] == (
        "This is round 3 at table 2 in stage 1 of tournament 7, played with tournament chips."
    )


def test_a_void_round_and_a_record_that_does_not_hold_up_say_so():
    assert "void" in result_of("TS 6H 2D TC", "hit", ended="void")[0]
    honest = round_of("AS 9H KD 8C", result={"legal": True, "finished": True, "net": [15], "dealer": 17})
    assert "gives the result that was recorded" in story_of(honest)["The check"][0]
    assert "DOES NOT GIVE" in story_of(replace(honest, result={**honest.result, "net": [10]}))["The check"][0]
    assert "REFUSE MOVE 1" in story_of(round_of("TS 9H 9D TC", "split"))["The check"][0]


def test_solitaire_is_told_move_by_move():
    showing, turned = ["AS", "8H", "9C", "2C", "3C", "4C", "5C"], ["KD", "KH", "AD"]
    rest = iter(card for card in DECK if card not in showing + turned)
    tableau = tuple((*(next(rest) for _ in range(size)), top) for size, top in enumerate(showing))
    record = SolitaireRecord(
        tableau=tableau,
        stock=(*turned, *rest),
        moves=("t1>f", "t2>t3:1", "draw", "w>f", "w>t1"),
        times_ms=(1000, 2000, 3000, 61_000, 62_000),
        players=(ANN,),
        ended="out_of_time",
    )
    story = story_of(record)
    assert story["The play"] == [
        "1. (0:01) Sends the ace of spades home from pile 1.",
        "2. (0:02) Moves the 8 of hearts from pile 2 to pile 3, which turns up the ace of clubs.",
        "3. (0:03) Turns the king of diamonds, the king of hearts and the ace of diamonds from the stock.",
        "4. (1:01) Sends the ace of diamonds home from the waste.",
        "5. (1:02) Moves the king of hearts from the waste to pile 1.",
    ]
    assert story["The result"] == ["Ann runs out of time, with 2 of 52 cards home."]
