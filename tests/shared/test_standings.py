from cardhall_shared.tournament.director import Racer, cast, closest_duel
from cardhall_shared.tournament.standings import Score, deal_score, knockout_deals, ranks, survivors


def places(format_, scores, tickets=None):
    return [(each.place, each.player) for each in ranks(format_, scores, tickets or {})]


def test_places_go_by_deals_won_then_cards_home_then_time():
    scores = {
        1: [Score(0, 45, 5), Score(0, 45, 5)],
        2: [Score(1, 52, 800), Score(0, 8, 100)],
        3: [Score(0, 50, 400), Score(0, 41, 400)],
        4: [Score(0, 44, 4), Score(0, 46, 5)],
    }
    assert places("race", scores) == [(1, 2), (2, 3), (3, 4), (4, 1)]


def test_true_ties_share_a_place_and_the_next_place_is_skipped():
    scores = {1: [Score(0, 5, 7)], 2: [Score(0, 4, 7)], 3: [Score(0, 5, 7)]}
    assert places("race", scores, {1: "b", 3: "a"}) == [(1, 1), (1, 3), (3, 2)]


def test_a_deal_with_no_card_home_costs_its_full_time():
    assert deal_score(0, 1200, 300_000) == Score(0, 0, 300_000)
    assert deal_score(52, 1200, 300_000) == Score(1, 52, 1200)


def test_a_knockout_goes_by_deals_reached_then_the_last_then_the_earlier_then_the_draw():
    won, poor, fair = Score(1, 52, 9), Score(0, 1, 9), Score(0, 9, 9)
    scores = {1: [won], 2: [poor, poor], 3: [fair, poor], 4: [poor, fair], 5: [poor, poor]}
    ranked = ranks("knockout", scores, {1: "0", 2: "e", 3: "f", 4: "f", 5: "d"})
    assert [(each.player, each.by_draw) for each in ranked] == [
        (4, False),
        (3, False),
        (5, True),
        (2, True),
        (1, False),
    ]


def test_half_rounded_up_go_on_down_to_a_final_of_two():
    assert [survivors(players) for players in (2, 3, 4, 5, 200)] == [1, 2, 2, 3, 100]
    assert [knockout_deals(players) for players in (1, 2, 3, 4, 5, 8, 200)] == [1, 1, 2, 2, 3, 3, 8]


def test_the_director_shows_the_leader_then_a_close_duel_then_boards_that_are_moving():
    homes = [52, 52, 40, 30, 20, 19, 5]
    racers = [Racer(number, home, playing=home < 52) for number, home in enumerate(homes, start=1)]
    assert closest_duel(racers) == (5, 6)
    assert cast(racers, 4) == [1, 3, 5, 6]
