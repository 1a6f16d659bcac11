from cardhall_server.model.player_stats import PlayerStats
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.profile import PresetRecord
from tests.support.decks import winnable
from tests.support.hall import Hall

WIN = "KC 7D 9C JD"


def test_a_newcomers_page_has_only_their_chips(hall):
    page = hall.guest().profile()
    assert (page.recent_hands, page.chips, page.decisions) == ((), ((0, chips(1000)),), 0)
    assert page.solitaire == tuple(map(PresetRecord, ("house", "classic", "easy")))


def test_the_page_shows_hands_and_chips_and_counts_only_the_players_own_decisions(stack):
    hall = Hall()
    stack(f"{WIN} {WIN} 5S {WIN}")
    ann = hall.seated().bet(10).play("stand").bet(20).play("hit").bet(40)
    ann.do(actions.GoToLobby())
    hall.restart()
    page = ann.profile()
    assert (page.decisions, page.matched) == (2, 1)
    assert page.chips == ((0, chips(1000)), (1, chips(1010)), (2, chips(990)), (3, chips(1030)))
    assert [(each.outcomes, each.net) for each in page.recent_hands] == [
        (("win",), 400),
        (("bust",), -200),
        (("win",), 100),
    ]
    assert (page.recent_hands[1].hands, page.recent_hands[1].dealer) == ((("KC", "9C", "5S"),), ("7D", "JD"))
    hall.db.executescript("DELETE FROM games; DELETE FROM game_players")
    assert (ann.profile().recent_hands, ann.profile().chips) == ((), page.chips)


def test_a_backer_sees_the_hand_that_they_backed(hall, stack):
    stack(WIN)
    ann = hall.seated()
    bob = hall.guest().do(actions.Watch(ann.view.id)).do(actions.BetBehind(ann.view.id, 1, 3, chips(30)))
    ann.bet().play("stand")
    (hand,) = bob.profile().recent_hands
    assert (hand.behind, hand.bet, hand.net, bob.profile().decisions) == (True, chips(30), chips(30), 0)


def test_a_hand_shows_all_that_was_staked_on_it_and_behind_it(hall, stack):
    stack("8C 7D 8H JD 8S KC KD 3S 9S")
    ann = hall.seated()
    bob = hall.guest().do(actions.Watch(ann.view.id)).do(actions.BetBehind(ann.view.id, 1, 3, chips(10)))
    ann.bet(25).play("split").play("split").play("stand").play("stand").play("double")
    (own,), (backed,) = ann.profile().recent_hands, bob.profile().recent_hands
    assert (len(own.hands), own.bet, own.staked, backed.staked) == (3, chips(25), chips(100), chips(40))


def test_the_chart_stays_small_and_spans_the_whole_career():
    stats = PlayerStats()
    for rounds in range(1, 10_001):
        stats.note_round(rounds, rounds, 1)
        assert len(stats.chart) <= limits.CHART_POINTS
    assert stats.chart == [(rounds, rounds) for rounds in range(0, 10_001, 256)]


def test_a_best_time_counts_time_at_the_board_in_games_won_without_help(hall):
    seed, (first, second, *rest) = winnable()
    hall.deal_next(seed)
    ann = hall.guest().do(actions.PlaySolitaire()).move(first)
    hall.wait(7)
    ann.do(actions.GoToLobby())
    hall.wait(20)
    ann.do(actions.PlaySolitaire()).move(second)
    hall.wait(5)
    ann.move(*rest)
    hall.deal_next(seed)
    ann.do(actions.ResetGame(ann.game.id)).move(first).do(actions.Undo(ann.game.id, 1))
    ann.move(first, second, *rest)
    assert ann.profile().solitaire[0] == PresetRecord("house", 2, 2, best_ms=12_000, best_moves=115)
