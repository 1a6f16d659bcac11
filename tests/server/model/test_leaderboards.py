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
    hall.began_at += 86_400
    ann.bet(5).play("stand")
    totals = {"today": 5, "week": 35, "all_time": 35}
    assert boards(hall, "blackjack") == {period: [(1, "Ann", chips(net))] for period, net in totals.items()}
    hall.restart()
    hall.began_at += 86_400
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


def test_solitaire_counts_first_attempts_without_undo_or_hints_by_preset(hall):
    hall.deal_next(*[SEED] * 6)
    players = [
        hall.account(name).do(actions.PlaySolitaire()) for name in ("Ann", "Bob", "Undoer", "Again", "Hinted")
    ]
    _, _, undoer, again, hinted = players
    hinted.do(actions.AskHint(hinted.game.id, 0))
    undoer.move("draw").do(actions.Undo(undoer.game.id, 1))
    again.do(actions.ResetGame(again.game.id, same_deal=True))
    for player in (*players, hall.guest().do(actions.PlaySolitaire())):
        player.move(*LINE)
    assert boards(hall, "house")["today"] == [(1, "Ann", 1), (1, "Bob", 1)]
    assert boards(hall, "classic") == {}


@pytest.mark.parametrize(("playing", "idle", "titles"), [(1, 0, []), (1, 3, []), (2, 0, [(1, "Ann", 1)])])
def test_a_title_needs_three_people_who_play_however_many_bots_and_idlers_enter(playing, idle, titles):
    hall = Hall(house_bots=2)
    hall.deal_next(SEED)
    ann = hall.account("Ann").do(actions.OpenTournament(deals=1, deal_seconds=5))
    others = [hall.guest().do(actions.JoinTournament(ann.view.id)) for _ in range(playing + idle)]
    hall.wait(45)
    for other in others[:playing]:
        other.move(*LINE[:-1])
    ann.move(*LINE)
    hall.wait(5)
    assert boards(hall, "titles").get("today", []) == titles


def test_thrown_tournaments_give_titles_no_faster_than_real_ones(hall):
    ann, stooges = hall.account("Ann"), [hall.guest(), hall.guest()]
    for _ in range(3):
        hall.deal_next(SEED)
        number = ann.do(actions.OpenTournament(deals=1)).view.id
        for stooge in stooges:
            stooge.do(actions.JoinTournament(number))
        hall.wait(45)
        ann.move(*LINE)
        for stooge in stooges:
            stooge.move(*LINE[:-1]).give_up()
    assert boards(hall, "titles")["today"] == [(1, "Ann", 1)]
