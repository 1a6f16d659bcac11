from cardhall_shared.tournament.standings import Score, deal_score, places


def test_places_go_by_deals_won_then_cards_home_then_time():
    scores = {1: Score(0, 90, 10), 2: Score(1, 60, 900), 3: Score(0, 91, 800), 4: Score(0, 90, 9)}
    assert places(scores) == [(1, 2), (2, 3), (3, 4), (4, 1)]


def test_true_ties_share_a_place_and_the_next_place_is_skipped():
    assert places({1: Score(0, 5, 7), 2: Score(0, 4, 7), 3: Score(0, 5, 7)}) == [(1, 1), (1, 3), (3, 2)]


def test_a_deal_with_no_card_home_costs_its_full_time():
    assert deal_score(0, 1200, 300_000) == Score(0, 0, 300_000)
    assert deal_score(52, 1200, 300_000) == Score(1, 52, 1200)
