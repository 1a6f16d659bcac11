import pytest

from cardhall_shared.blackjack import events, shoe
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import BackerOwn
from tests.support.hall import Hall

# Two seats: 19 and 18, against a dealer's 17.
PLAIN_ROUND = "KC QC 7D 9C 8C JD"


def two_in_a_round(hall):
    first, second = hall.seated(place=0), hall.seated(place=1)
    return first.bet(10), second.bet(20)


def test_the_defaults_include_a_two_deck_table_that_stands_on_soft_17(hall):
    tables = hall.kiosk().view.tables
    assert any(table.rules.decks == 2 and not table.rules.dealer_hits_soft_17 for table in tables)


def test_two_people_share_a_round_and_are_paid(hall, stack):
    stack(PLAIN_ROUND)
    ann, bob = two_in_a_round(hall)
    assert (ann.you.chips, ann.view.dealer.cards, ann.view.dealer.hole_hidden) == (chips(990), ("7D",), True)
    assert (set(ann.own.moves), bob.own.moves) == ({"hit", "stand", "double"}, ())
    ann.play("stand")
    bob.play("stand")
    assert (ann.you.chips, bob.you.chips) == (chips(1010), chips(1020))
    assert (ann.view.phase, ann.view.dealer.cards) == ("betting", ("7D", "JD"))
    assert (ann.view.shoe.left, ann.view.shoe.discards) == (305, 7)


def test_a_split_and_a_double_each_take_another_stake(hall, stack):
    stack("8C 6D 8H KD 3S TS 9S 7H")
    ann = hall.seated().bet(10).play("split double")
    assert ann.you.chips == chips(970)
    assert ann.play("stand").you.chips == chips(1030)


def test_everyone_answers_insurance_at_once_in_any_order(hall, stack):
    stack("KC AC AD 9C QC JD")
    ann, bob = two_in_a_round(hall)
    assert (ann.own.even_money, bob.own.even_money, ann.seconds_left) == (False, True, 10)
    bob.play("insure")
    assert bob.ask(bob.deciding("insure")) == "It is not your turn."
    ann.play("decline")
    assert (ann.you.chips, bob.you.chips) == (chips(990), chips(1020))
    assert hall.records()[0]["moves"] == ["decline", "insure"]


def test_a_bet_can_be_changed_cleared_and_repeated(hall, stack):
    stack(PLAIN_ROUND)
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    assert ann.bet(100).bet(25).you.chips == chips(975)
    assert ann.do(actions.ClearBet(ann.view.id, ann.view.round)).you.chips == chips(1000)
    ann.bet(15)
    bob.bet(5)
    ann.play("stand")
    bob.play("stand")
    assert ann.own.repeat_bet == chips(15)


@pytest.mark.parametrize(("tenths", "reason"), [(40, "limits"), (5010, "limits"), (55, "whole chips")])
def test_a_bet_outside_the_limits_is_refused(hall, tenths, reason):
    ann = hall.seated()
    assert reason in ann.ask(actions.Bet(ann.view.id, ann.view.round, tenths))
    assert ann.you.chips == chips(1000)


def test_what_a_player_cannot_afford_is_not_offered(stack):
    stack("5C AD 5H 9D")
    ann = Hall(starting_chips=12).seated()
    assert ann.own.most_bet == chips(12)
    assert "enough chips" in ann.ask(ann.betting(13))
    ann.bet(10)
    assert (ann.view.phase, set(ann.own.moves)) == ("playing", {"hit", "stand"})
    assert "enough chips" in ann.ask(ann.deciding("split"))
    assert ann.play("stand").hall.records()[0]["moves"] == ["decline", "stand"]


def test_an_illegal_late_or_out_of_turn_move_changes_nothing(hall, stack):
    stack("2C QC 7D 3C 8C JD 4H")
    ann, bob = two_in_a_round(hall)
    double_tap = ann.deciding("hit")
    before = ann.do(double_tap).view
    assert "Too late" in ann.ask(double_tap)
    assert "not your turn" in bob.ask(bob.deciding("stand"))
    assert "same value" in ann.ask(ann.deciding("split"))
    assert "closed" in ann.ask(ann.betting(10))
    watcher = hall.guest().do(actions.Watch(ann.view.id))
    assert "Take a seat" in watcher.ask(ann.deciding("stand"))
    assert ann.view == watcher.view == before


def test_betting_closes_after_20_seconds_without_whoever_has_not_bet(hall, stack):
    stack("KC 7D 9C JD")
    ann, _ = hall.seated().bet(), hall.seated()
    assert ann.view.phase == "playing"  # alone when she bet
    ann.play("stand").bet()
    hall.wait(19.9)
    assert ann.view.round == 2
    assert not ann.saw(events.RoundBegan)[1:]
    hall.wait(0.1)
    assert [spot.player.id for spot in ann.view.spots] == [ann.you.id]
    assert len(ann.saw(events.RoundBegan)) == 2


def test_when_time_runs_out_the_table_plays_and_says_so(hall, stack):
    stack("5C QC AD 6C 8C 7H 2H")
    ann, bob = two_in_a_round(hall)
    hall.wait(10 + 15 + 15 + 14.9)
    assert bob.own.moves
    hall.wait(0.1)
    said = [(event.place, event.move) for event in ann.saw(events.ClockPlayed)]
    assert said == [(0, "decline"), (1, "decline"), (0, "hit"), (0, "stand"), (1, "stand")]


def test_a_move_that_arrives_with_its_deadline_is_too_late(hall, stack):
    stack(PLAIN_ROUND)
    ann, _ = two_in_a_round(hall)
    hall.wait(14.9)
    hall.now_ms += 100
    assert "Too late" in ann.ask(ann.deciding("hit"))


def test_no_clock_hurries_a_person_with_only_bots_for_company(stack):
    stack("KC QC JC 7D 9C 8C 9H JD")
    hall = Hall(house_bots=2)
    ann = hall.seated()
    hall.wait(120)
    assert (ann.view.round, ann.seconds_left) == (1, None)
    ann.bet()
    hall.wait(120)
    assert ann.own.moves
    assert ann.seconds_left is None


def test_nobodys_input_resets_anothers_clock(hall, stack):
    stack(PLAIN_ROUND)
    ann, bob = hall.seated(place=0), hall.seated(place=1)
    hall.wait(5)
    bob.bet().do(actions.ClearBet(bob.view.id, bob.view.round)).do(actions.StandUp()).do(
        actions.Sit(ann.view.id, 1)
    )
    assert ann.seconds_left == 15
    ann.bet()
    bob.bet()
    hall.wait(6)
    hall.seated()
    bob.ask(bob.deciding("hit"))
    assert ann.seconds_left == 9


def test_a_dropped_player_neither_freezes_the_table_nor_haunts_a_seat(hall, stack):
    stack("KC 7D 9C JD")
    ann = hall.seated().bet()
    watcher = hall.kiosk().do(actions.Watch(ann.view.id))
    ann.plugged_in = False
    hall.wait(7)
    assert watcher.view.seats[0].away
    hall.wait(15 + 3 * 20)
    assert (watcher.view.spots[0].net, watcher.view.seats) == (chips(10), ())


def test_sitting_out_three_rounds_frees_the_seat(hall):
    ann, bob = hall.seated(), hall.seated()
    for _ in range(3):
        assert bob.own
        ann.bet()
        hall.wait(20)
        while ann.own.moves:
            ann.play("decline" if "decline" in ann.own.moves else "stand")
    assert isinstance(bob.own, BackerOwn)
    assert [event.player for event in bob.saw(events.SeatFreed)] == [bob.you.id]


def test_sitting_down_in_mid_round_joins_the_next(hall, stack):
    stack("KC 7D 9C JD")
    ann = hall.seated().bet()
    bob = hall.seated()
    assert (bob.own.most_bet, bob.own.moves) == (0, ())
    ann.play("stand").bet()
    assert len(bob.bet().view.spots) == 2


def test_standing_up_in_mid_round_still_settles_the_hand(hall, stack):
    stack(PLAIN_ROUND)
    ann, bob = two_in_a_round(hall)
    bob.do(actions.GoToLobby())
    assert "not free" in hall.guest().ask(actions.Sit(ann.view.id, 1))
    ann.play("stand")
    assert bob.you.chips == chips(1020)


def test_standing_up_before_the_deal_returns_the_bet_and_stops_holding_up_the_others(hall):
    ann, bob, cat = hall.seated(), hall.seated(), hall.seated()
    assert ann.bet(50).do(actions.StandUp()).you.chips == chips(1000)
    bob.bet()
    cat.do(actions.SignOut())
    assert bob.saw(events.RoundBegan)


def test_a_bot_gives_its_seat_to_a_person_even_in_mid_round(stack):
    stack("KC QC JC KH QH JH KS 7D 9C 9C 9C 9H 9H 9H 9S JD")
    hall = Hall(house_bots=6)
    ann = hall.seated().bet()
    assert [seat.player.bot for seat in ann.view.seats].count(True) == 6
    bob = hall.seated()
    assert bob.view.id == ann.view.id
    assert [seat.player.bot for seat in ann.view.seats].count(True) == 5
    hall.wait_until(lambda: ann.view.round == 2)
    assert hall.differences() == []


def test_an_eighth_person_gets_another_table_which_closes_when_empty(hall):
    *_, seventh, eighth = [hall.seated() for _ in range(8)]
    assert (len(seventh.view.seats), eighth.view.name) == (7, "Main Floor 2")
    assert len(eighth.do(actions.GoToLobby()).view.tables) == 3


def test_the_shuffle_is_shown_and_only_then_is_the_seed_revealed():
    hall = Hall(tables=[{"name": "Short", "rules": {"decks": 1, "penetration": 0.5}}])
    ann = hall.seated()
    committed = ann.view.shoe.commitment
    while not ann.saw(events.Shuffled):
        assert not any("seed" in record["proof"] for record in hall.records())
        stand_through_a_round(ann)
    assert (ann.view.shoe.left, ann.view.shoe.discards) == (51, 1)
    assert ann.view.shoe.commitment != committed
    assert all(each["proof"]["seed"] and each["proof"]["commitment"] == committed for each in hall.records())


def test_a_shoe_that_runs_out_in_mid_round_takes_the_discards_and_goes_on():
    hall = Hall(tables=[{"name": "Deep", "rules": {"decks": 1, "penetration": 1}}])
    ann = hall.seated()
    while events.Shuffled(discards_only=True) not in ann.events:
        stand_through_a_round(ann)
    assert hall.records()[-1]["result"]["finished"]
    assert hall.differences() == []


def test_with_no_discards_to_take_the_round_is_void(monkeypatch):
    monkeypatch.setattr(shoe, "_order", lambda *_: ("2S", "8C", "6D", "8H", "KD"))
    hall = Hall()
    ann = hall.seated().bet(10).play("split")
    assert ann.saw(events.RoundVoid)
    assert (ann.you.chips, hall.records()[0]["ended"]) == (chips(1000), "void")


def test_bots_play_only_for_an_audience_so_an_idle_hall_writes_nothing():
    hall = Hall(house_bots=2)
    kiosk = hall.kiosk()
    hall.wait(1)
    writes = hall.db.total_changes
    hall.wait(60)
    assert hall.db.total_changes == writes
    kiosk.do(actions.WatchWall())
    hall.wait(60)
    assert kiosk.view.round > 3


def stand_through_a_round(player):
    player.bet(5)
    while player.own.moves:
        player.play("decline" if "decline" in player.own.moves else "stand")


def test_a_newcomer_does_not_spring_a_stopped_clocks_last_second_on_anyone(hall):
    ann, bob = hall.seated(), hall.seated()
    hall.wait(19.5)
    bob.do(actions.GoToLobby())
    hall.wait(60)
    hall.seated()
    assert ann.seconds_left == 20


def test_a_newcomer_is_not_shown_the_last_hand_of_their_seat(hall, stack):
    stack("KC 7D 9C JD")
    ann = hall.seated(place=2).bet().play("stand").do(actions.StandUp())
    assert len(ann.view.spots) == 1
    assert hall.seated(place=2).view.spots == ()
