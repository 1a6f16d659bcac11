from datetime import timedelta

import pytest

from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from tests.support.decks import winnable
from tests.support.hall import Hall

WIN, LOSS = "KC 7D 9C JD ", "KH 9D 7C JS "
SEED, LINE = winnable()


def boards(hall, contest):
    hall.wait(2)
    shown = hall.kiosk().view.leaderboards
    return {
        board.period: [(each.place, each.name, each.value) for each in board.leaders]
        for board in shown
        if board.contest == contest
    }


def sit(player):
    return player.do(actions.Sit(player.view.tables[0].id))


def test_blackjack_counts_every_loss_and_follows_the_calendar_across_restarts(hall, stack):
    stack(WIN + LOSS + WIN)
    ann = sit(hall.account("Ann")).bet(50).play("stand").bet(20).play("stand")
    hall.date += timedelta(days=1)
    ann.bet(5).play("stand")
    totals = {"today": 5, "week": 35, "all_time": 35}
    assert boards(hall, "blackjack") == {period: [(1, "Ann", chips(net))] for period, net in totals.items()}
    hall.restart()
    hall.date += timedelta(days=1)
    assert boards(hall, "blackjack") == {"all_time": [(1, "Ann", chips(35))]}


def test_a_hand_begun_as_a_guest_does_not_count(hall, stack):
    stack(WIN)
    hall.seated().bet(500).do(actions.CreateAccount("Ann", "1234")).play("stand")
    assert boards(hall, "blackjack") == {}


def test_bots_are_never_on_a_leaderboard():
    hall = Hall(house_bots=6)
    wall = hall.kiosk("wall")
    hall.wait_until(lambda: wall.view.round > 4)
    assert boards(hall, "blackjack") == {}


def test_solitaire_counts_first_attempts_without_undo_by_preset(hall):
    hall.entropy.upcoming["deal"].extend([SEED] * 5)
    players = [hall.account(name).do(actions.PlaySolitaire()) for name in ("Ann", "Bob", "Undoer", "Again")]
    _, _, undoer, again = players
    undoer.move("draw").do(actions.Undo(undoer.game.id, 1))
    again.do(actions.ResetGame(again.game.id, same_deal=True))
    for player in (*players, hall.guest().do(actions.PlaySolitaire())):
        player.move(*LINE)
    assert boards(hall, "house")["today"] == [(1, "Ann", 1), (1, "Bob", 1)]
    assert boards(hall, "classic") == {}


@pytest.mark.parametrize(("others", "titles"), [(1, []), (2, [(1, "Ann", 1)])])
def test_a_title_needs_three_people_however_many_bots_race(others, titles):
    hall = Hall(house_bots=2)
    hall.entropy.upcoming["deal"].append(SEED)
    ann = hall.account("Ann").do(actions.OpenTournament(deals=1, deal_seconds=5))
    for _ in range(others):
        hall.guest().do(actions.JoinTournament(ann.view.id))
    hall.wait(45)
    ann.move(*LINE)
    hall.wait(5)
    assert boards(hall, "titles").get("today", []) == titles
