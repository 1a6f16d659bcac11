"""Side bets, bets behind and spare seats."""

import pytest

from cardhall_shared import limits
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from tests.support.hall import Hall

TABLE = {"name": "Main", "max_bet": 1000, "side_bets": ["pairs", "three_card"], "rules": {"surrender": True}}
# One seat: 19 against 17.
WIN = "KC 7D 9C JD"
# Eights against a 6. Split, the first doubles to 21, the second stands on 17, and the dealer busts.
SPLIT = "8C 6D 8H KD 3S TS 9S 7H"


@pytest.fixture
def hall(stack):
    hall = Hall(tables=[TABLE])
    yield hall
    assert hall.differences() == []


def with_side_bets(kiosk, bet, pairs=0, three_card=0):
    return actions.Bet(
        kiosk.view.id, kiosk.view.round, chips(bet), SideStakes(chips(pairs), chips(three_card))
    )


def spectator(hall):
    guest = hall.guest()
    return guest.do(actions.Watch(guest.view.tables[0].id))


def backing(kiosk, bet, place=3):
    return actions.BetBehind(kiosk.view.id, kiosk.own.round, place, chips(bet))


def backer(hall, bet, place=3):
    kiosk = spectator(hall)
    return kiosk.do(backing(kiosk, bet, place))


def with_seats(hall, seats):
    kiosk = hall.seated()
    for _ in range(seats - 1):
        kiosk.do(actions.AddSeat(kiosk.view.id))
    return kiosk


def test_of_the_default_tables_only_a_later_one_offers_side_bets():
    hall = Hall()
    assert [table.side_bets for table in hall.kiosk().view.tables] == [(), (), ("pairs", "three_card")]
    ann = hall.seated()
    assert ann.ask(with_side_bets(ann, 10, pairs=5)) == "This table does not offer that side bet."


def test_side_bets_are_shown_from_the_deal_paid_with_the_round_and_recorded(hall, stack):
    stack(SPLIT)
    ann = hall.seated()
    assert dict(ann.view.side_bets[0].pays) == {"same_suit": 25, "same_colour": 12, "mixed_colours": 6}
    ann.do(with_side_bets(ann, 10, pairs=5, three_card=2))
    assert [(each.made, each.net) for each in ann.view.spots[0].side_bets] == [
        ("mixed_colours", 300),
        (None, -20),
    ]
    assert ann.you.chips == chips(983)
    ann.play("split")
    hall.restart()
    assert hall.differences() == []
    assert ann.play("double stand").you.chips == chips(1000 + 30 + 30 - 2)
    assert ann.own.repeat_side_bets == SideStakes(chips(5), chips(2))
    (record,) = hall.records()
    assert (record["side_bets"], record["result"]["net"]) == ([{"pairs": 5, "three_card": 2}], [58])


@pytest.mark.parametrize(
    ("bet", "side_tenths", "reason"),
    [(10, 110, "no larger"), (10, 15, "whole chips"), (995, 60, "enough chips")],
)
def test_a_bad_side_bet_is_refused_whole(hall, bet, side_tenths, reason):
    ann = hall.seated()
    assert reason in ann.ask(actions.Bet(ann.view.id, ann.view.round, chips(bet), SideStakes(side_tenths)))
    assert ann.you.chips == chips(1000)


def test_the_plain_game_is_recorded_and_sent_with_none_of_this(stack):
    stack(WIN)
    hall = Hall()
    ann = hall.seated().bet().play("stand")
    assert not hall.records()[0].keys() & {"side_bets", "behind", "tournament"}
    assert not any(key in ann.frames[-1] for key in (b"side_bets", b"behind", b"spare", b"tournament"))


@pytest.mark.parametrize(
    ("cards", "moves", "bet", "net", "not_followed"),
    [
        (WIN, "stand", 20, 20, ()),
        ("AC 7D KC JD", "", 25, 37.5, ()),
        (SPLIT, "split double stand", 20, 60, ()),
        (SPLIT, "split double stand", 400, 800, ("double",)),
        (SPLIT, "split double stand", 600, 600, ("split", "double")),
        ("TC KD 6C JD", "surrender", 25, -12.5, ()),
        ("TC AD 6C JD", "insure", 20, 0, ()),
        ("TC AD 6C JD", "insure", 700, -700, ("insure",)),
        ("TC AD 9C 7D", "insure stand", 20, 10, ()),
    ],
)
def test_a_backer_follows_the_hand_as_far_as_they_can_pay(hall, stack, cards, moves, bet, net, not_followed):
    stack(cards)
    ann, bob = hall.seated(), backer(hall, bet)
    assert (ann.view.seats[0].behind[0].bet, bob.own.place) == (chips(bet), 3)
    ann.bet()
    for move in moves.split():
        hall.restart()
        assert hall.differences() == []
        ann.play(move)
    (shown,) = bob.view.spots[0].behind
    assert (bob.you.chips, shown.net, shown.not_followed) == (10_000 + 10 * net, 10 * net, not_followed)
    (record,) = hall.records()
    assert (record["result"]["behind"], record["behind"][0]["player"]["id"]) == ([net], bob.you.id)


def test_a_bet_behind_during_a_round_waits_for_the_next(hall, stack):
    stack(f"{WIN} {WIN}")
    ann, bob = hall.seated(), backer(hall, 20)
    ann.bet()
    assert bob.ask(actions.ClearBet(bob.view.id, bob.view.round)) == "Betting has closed for that round."
    bob.do(backing(bob, 50)).do(backing(bob, 30))
    assert (ann.play("stand").seconds_left, bob.you.chips, bob.own.bet) == (None, chips(990), chips(30))
    ann.bet().play("stand")
    assert bob.you.chips == chips(1050)


@pytest.mark.parametrize(
    ("bet", "next_bet", "stakes", "still_waiting"),
    [(300, 300, (300, 300), 300), (400, 400, (400, 400), 0), (600, 400, (600, 0), 400)],
)
def test_chips_that_wait_for_the_next_deal_are_no_excuse_not_to_follow(
    hall, stack, bet, next_bet, stakes, still_waiting
):
    stack(SPLIT)
    ann, bob = hall.seated(), backer(hall, bet)
    ann.bet()
    bob.do(backing(bob, next_bet))
    ann.play("split")
    assert (bob.view.spots[0].behind[0].stakes, bob.own.bet) == (
        tuple(map(chips, stakes)),
        chips(still_waiting),
    )
    assert any("taken back" in notice for notice in bob.notices) == (not still_waiting)


@pytest.mark.parametrize("mishap", ["leaves", "moves", "sits_out", "backer_leaves", "backer_sits", "closes"])
def test_a_bet_behind_that_is_not_played_goes_back(hall, stack, mishap):
    stack(WIN)
    ann, cat, bob = hall.seated(), hall.seated(place=0), backer(hall, 20)
    match mishap:
        case "leaves":
            ann.do(actions.StandUp())
        case "moves":
            ann.do(actions.Sit(ann.view.id, 6))
        case "sits_out":
            cat.bet()
            hall.wait(21)
        case "backer_leaves":
            bob.do(actions.GoToLobby())
        case "backer_sits":
            bob.do(actions.Sit(bob.view.id))
        case "closes":
            hall.restart(tables=[{"name": "Other"}])
    assert bob.you.chips == chips(1000)


def test_a_backer_is_paid_after_both_have_walked_out_in_mid_hand(hall, stack):
    stack(WIN)
    ann, bob = hall.seated(), backer(hall, 20)
    ann.bet()
    bob.do(actions.GoToLobby())
    ann.do(actions.GoToLobby())
    assert bob.you.chips == chips(1020)
    (game,) = bob.do(actions.ListGames()).answers[-1].games
    assert game.nets == (chips(10), chips(20))


def test_who_cannot_bet_behind(hall):
    ann = hall.seated()
    for _ in range(limits.BACKERS_PER_SEAT):
        backer(hall, 5)
    late = spectator(hall)
    assert late.own.places == ()
    assert late.ask(backing(late, 5)) == "That seat has all the backers that it can take."
    assert late.ask(backing(late, 5, place=0)) == "Nobody is in that seat."
    assert ann.ask(backing(late, 5)) == "Only a spectator can bet behind."


def test_one_player_plays_three_seats_and_is_asked_about_insurance_for_each(hall, stack):
    stack("KC KD KH AS 9C 8C 6C 7D")
    ann = with_seats(hall, 3)
    assert (ann.own.places, ann.own.can_add_seat, ann.own.most_bet) == ((1, 2, 3), False, chips(333))
    assert ann.ask(actions.AddSeat(ann.view.id)) == "You have as many seats as one player may."
    first = actions.Decide(ann.view.id, ann.bet(10).own.decision, "insure", ann.own.place)
    assert ann.do(first).ask(first) == "It is not your turn."
    ann.play("decline decline stand stand stand")
    assert ([spot.net for spot in ann.view.spots], ann.you.chips) == ([50, 0, -100], chips(995))
    assert len(ann.do(actions.ListGames()).answers[-1].games[0].players) == 1


def test_each_seat_can_have_a_bet_of_its_own(hall):
    ann = with_seats(hall, 2)
    ann.do(actions.Bet(ann.view.id, 1, chips(900), place=2))
    assert ann.ask(actions.Bet(ann.view.id, 1, chips(5), place=6)) == "That is not your seat."
    assert [spot.hands[0].stake for spot in ann.bet(500).view.spots] == [chips(500)] * 2


def test_the_fourth_person_frees_every_spare_and_its_stakes(hall):
    ann, bob, cat = with_seats(hall, 3), with_seats(hall, 3), hall.seated()
    assert ann.bet(10).you.chips == chips(970)
    dan = hall.seated()
    assert {seat.player.id for seat in dan.view.seats} == {each.you.id for each in (ann, bob, cat, dan)}
    assert (len(dan.view.seats), ann.you.chips, ann.own.can_add_seat) == (4, chips(990), False)
    assert "spare seat" in ann.notices[-1]


def test_a_spare_that_is_taken_in_mid_round_is_still_played_by_its_owner(hall, stack):
    stack("KC KD 7D 9C 9D JD")
    ann = with_seats(hall, 2).bet(10)
    bob = hall.seated(place=2)
    assert (ann.own.place, bob.own.moves) == (2, ())
    assert ann.play("stand stand").you.chips == chips(1020)
    assert [seat.player.id for seat in ann.view.seats] == [bob.you.id, ann.you.id]


def test_spares_go_when_dropped_or_beyond_the_players_means(hall, stack):
    stack("KC KD 9D 7C 7D JD")
    ann = with_seats(hall, 3)
    assert ann.do(actions.DropSeat(ann.view.id, 3)).own.places == (1, 2)
    assert ann.bet(497).play("stand stand").own.places == ()
    assert (ann.own.most_bet, ann.ask(actions.DropSeat(ann.view.id))) == (60, "You have no spare seat there.")


def test_a_spare_table_returns_a_bet_behind_as_it_closes(hall):
    *_, eighth = [hall.seated() for _ in range(8)]
    bob = hall.guest().do(actions.Watch(eighth.view.id))
    bob.do(backing(bob, 20))
    eighth.do(actions.GoToLobby())
    hall.wait(1)
    assert (len(bob.view.tables), bob.you.chips) == (1, chips(1000))


def test_a_table_that_is_closing_stays_up_to_show_its_last_round(hall, stack):
    stack(WIN)
    ann = hall.seated().bet()
    bob = backer(hall, 20)
    hall.restart(tables=[{"name": "Other"}])
    assert (ann.play("stand").view.spots[0].net, bob.you.chips) == (chips(10), chips(1000))
    assert ann.ask(ann.betting(10)) == "That table has closed."
    hall.wait(6)
    assert [table.name for table in ann.view.tables] == ["Other"]


def test_new_terms_do_not_sweep_away_the_round_that_has_just_ended(hall, stack):
    stack(WIN)
    ann = hall.seated().bet()
    hall.restart(tables=[{**TABLE, "min_bet": 25}])
    assert (ann.play("stand").view.min_bet, ann.view.spots[0].net) == (chips(25), chips(10))
