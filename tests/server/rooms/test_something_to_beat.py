"""Bests, the fastest wins, the deal of the day and badges."""

from datetime import date, datetime

import pytest

from cardhall_server.model.player_stats import DailyRecord
from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.badges import BY_THE_BOOK_MOVES
from cardhall_shared.protocol.views import Best
from tests.support.decks import winnable
from tests.support.hall import Hall

DAILY = actions.PlaySolitaire(daily=True)
OWN_EVENT = {"name": "Daily", "format": "open", "hours": 24, "deals": 1, "same_deal": True, "preset": "easy"}
DAY_MS = 86_400_000


def win(player, seconds, action=None, *, hinted=False):
    action = action or actions.PlaySolitaire("easy")
    seed, (first, *rest) = winnable("easy" if action.daily else action.preset)
    player.hall.deal_next(seed)
    player.do(action).move(first)
    if hinted:
        player.do(actions.AskHint(player.game.id, player.game.step))
    player.hall.wait(seconds)
    return player.move(*rest).view.win


def lobby(player):
    player.do(actions.GoToLobby()).hall.wait(1.5)
    return player.view


def listed(board):
    return tuple((each.place, each.name, each.value) for each in board.leaders)


def fastest(player):
    return {(each.contest, each.period): listed(each) for each in lobby(player).fastest}


def days_later(hall, days=1):
    hall.restart(down_for_ms=days * DAY_MS)
    hall.wait(3)


def test_a_win_is_set_against_the_bests_as_they_stood_before_it(hall):
    ann, bob = hall.account("Ann"), hall.account("Bob")
    first = win(ann, 9)
    moves = ann.view.effort.moves
    assert (first.your_ms, first.hall_ms, ann.view.effort.time_ms) == (None, None, 9000)
    assert (first.badges, ann.view.has_won_before) == (("first_win", "quick_win"), False)
    record = win(bob, 5.4)
    assert (record.hall_ms, record.hall_moves) == (Best(9000, "Ann"), Best(moves, "Ann"))
    assert "hall_record" in record.badges
    slower = win(ann, 12)
    assert (slower.your_ms, slower.your_moves, slower.hall_ms) == (Best(9000), Best(moves), Best(5000, "Bob"))
    assert (slower.badges, ann.view.has_won_before) == ((), True)
    leaders = (1, "Bob", 5000), (2, "Ann", 9000)
    assert fastest(ann) == {("easy", period): leaders for period in ("today", "week", "all_time")}


def test_a_guests_win_and_a_hinted_one_are_on_no_board(hall):
    guest, ann = hall.guest(), hall.account("Ann")
    win(guest, 2)
    assert win(ann, 2, hinted=True).badges == ("first_win",)
    assert fastest(ann) == {}
    assert win(guest, 3).your_ms == Best(2000)


def test_bests_streaks_and_badges_outlast_the_history_and_go_when_their_player_is_erased():
    hall = Hall(history_days=1)
    ann, bob, admin = hall.account("Ann"), hall.account("Bob"), hall.kiosk("admin")
    win(ann, 4)
    win(ann, 4, DAILY)
    ann.do(actions.PlaySolitaire("house")).move("draw")
    badges = ann.profile().badges
    ann.do(actions.SignOut())
    win(bob, 20)
    for _ in range(4):
        days_later(hall)
        hall.wait(12)
    assert [record["players"][0]["name"] for record in hall.records()] == ["Bob"]
    assert fastest(bob)["easy", "all_time"][0] == (1, "Ann", 4000)
    own = ann.do(actions.SignIn("Ann", "1234")).own
    assert (own.badges, own.daily.longest, own.daily.won) == (badges, 1, (4,))
    ann.do(actions.PlaySolitaire("house"))
    admin.do(orders.ErasePlayer("Ann"))
    assert fastest(bob)["easy", "all_time"] == ((1, "Bob", 20_000),)
    assert win(bob, 30).hall_moves.name == "Bob"
    assert hall.db.execute("SELECT * FROM kept_boards").fetchall() == []
    ((erased,),) = hall.db.execute("SELECT state FROM players WHERE name LIKE 'Erased%'")
    assert b"career" not in erased.replace(b'"career":{}', b"")
    assert hall.differences() == []


def test_every_account_gets_the_same_deal_whose_cards_stay_secret_until_the_day_is_over(hall):
    ann, bob = hall.account("Ann"), hall.account("Bob")
    assert "for accounts" in hall.guest().ask(DAILY)
    assert "daily_win" in win(ann, 8, DAILY).badges
    deal = ann.game.commitment
    hall.restart()
    assert (win(bob, 3, DAILY).hall_ms, bob.game.commitment) == (Best(8000, "Ann"), deal)
    assert "one deal a day" in bob.ask(actions.ResetGame(bob.game.id))
    assert listed(lobby(bob).daily.board) == ((1, "Bob", 3000), (2, "Ann", 8000))
    assert (bob.own.daily.time_ms, bob.view.fastest, hall.records()) == (3000, (), [])
    bob.do(actions.SignOut())
    assert hall.records() == []
    days_later(hall)
    assert (len(hall.records()), lobby(ann).daily.board.leaders, hall.differences()) == (2, (), [])


def test_only_a_first_try_at_the_deal_of_the_day_is_ranked_but_any_win_goes_on_the_calendar(hall):
    ann = hall.account("Ann")
    hall.deal_next(winnable("easy")[0])
    ann.do(DAILY).move("draw")
    assert (lobby(ann) and ann.own.daily.unfinished, ann.own.unfinished_solitaire) == (True, None)
    ann.do(DAILY).do(actions.ResetGame(ann.game.id, same_deal=True)).do(actions.PlaySolitaire("house"))
    assert win(ann, 2, DAILY).streak == 1
    assert (lobby(ann).daily.board.leaders, ann.own.daily.won) == ((), (0,))


def test_yesterdays_board_is_not_ranked_and_gives_way_to_todays():
    hall = Hall(began_at=datetime(2026, 1, 3, 5, 59, 55))
    ann = hall.account("Ann").do(DAILY).move("draw")
    deal = ann.game.commitment
    hall.wait(7)
    assert not ann.move("draw").view.effort.ranked
    assert ann.do(DAILY).game.commitment != deal
    assert (ann.view.effort.ranked, [each["ended"] for each in hall.records()]) == (True, ["gave_up"])


def test_a_closed_hall_lets_a_board_be_carried_on_and_deals_no_new_one(hall):
    ann, classic = hall.account("Ann"), actions.PlaySolitaire("classic")
    for action in (classic, DAILY):
        ann.do(action).move("draw").do(actions.GoToLobby())
    hall.kiosk("admin").do(orders.SetHallOpen(False))
    assert [ann.do(action).game.step for action in (classic, DAILY)] == [1, 1]
    assert "closed" in ann.ask(actions.PlaySolitaire("easy"))
    assert "closed" in hall.kiosk().ask(classic)


def test_a_streak_needs_only_a_try_and_only_on_days_when_the_hall_opens():
    days = ["tuesday", "wednesday", "saturday", "sunday"]
    hall = Hall(opening_hours=[{"opens": "10:00", "closes": "23:00", "days": days}])
    ann, streaks = hall.account("Ann"), []
    for plays in (True, True, False, True, False, False, False, True):  # from one Saturday to the next
        if plays:
            ann.do(DAILY).move("draw")
        streaks.append(ann.do(actions.GoToLobby()).own.daily.streak)
        days_later(hall)
    assert streaks == [1, 2, 2, 3, 3, 0, 0, 1]
    assert (ann.own.daily.longest, ann.own.daily.played) == (3, (1, 5, 7, 8))


def test_a_calendar_stays_small_however_long_the_streak():
    record, first = DailyRecord(), date(2026, 1, 1).toordinal()
    for day in range(first, first + 400):
        record.note_try(day, [day - 1, day])
        record.note_try(day, [day - 1, day])
    assert (record.run, len(record.won_on)) == (400, limits.CALENDAR_DAYS)


def test_the_deal_of_the_day_can_be_turned_off_and_costs_no_proving_until_it_is_played(hall):
    off = Hall(solitaire={"deal_of_the_day": False})
    ann = off.account("Ann")
    assert (ann.view.daily, ann.ask(DAILY)) == (None, "There is no deal of the day to play alone.")
    assert lobby(hall.account("Ann")).daily.preset == "easy"
    assert hall.entropy.drawn["deal"] == off.entropy.drawn["deal"]


@pytest.mark.parametrize(
    "event",
    [
        OWN_EVENT,
        *(OWN_EVENT | {"name": name, "hours": 20} for name in ("Deal of the Day", "Reparto del día")),
    ],
)
def test_the_programmes_own_takes_its_place_and_keeps_the_streak(event):
    hall = Hall(programme=[event])
    ann = hall.account("Ann")
    daily = lobby(ann).daily
    assert (daily.board, daily.tournament) == (None, ann.view.tournaments[0].id)
    assert ann.ask(DAILY)
    seed, line = winnable("easy")
    hall.deal_next(seed)
    ann.do(actions.JoinTournament(daily.tournament)).do(actions.StartNow(daily.tournament)).move(*line)
    hall.restart()
    lobby(ann)
    assert (ann.own.daily.streak, ann.own.daily.won) == (1, (0,))
    assert ann.own.badges == ("daily_win", "race_solved")


def test_a_win_under_each_preset_earns_its_badges(hall):
    ann = hall.guest()
    win(ann, 1)
    assert win(ann, 1, actions.PlaySolitaire("house")).badges == ("house_unaided",)
    assert win(ann, 1, actions.PlaySolitaire("classic")).badges == ("all_presets",)


@pytest.mark.parametrize(("last", "badges"), [("7S", ("five_cards",)), ("KS", ())])
def test_a_hand_of_five_cards_earns_a_badge_if_it_wins(hall, stack, last, badges):
    stack(f"2C 9D 3C 9H 4C 4D {last}")
    assert hall.seated().bet().play("hit hit hit" + " stand" * bool(badges)).profile().badges == badges


def test_a_run_of_moves_by_the_book_earns_a_badge_and_a_slip_starts_it_again(hall):
    ann = hall.guest()
    stats = hall.dealer.hall.state.players[ann.you.id].stats
    for matched in [True] * (BY_THE_BOOK_MOVES - 1) + [False] + [True] * (BY_THE_BOOK_MOVES - 1):
        stats.note_decision(matched=matched)
    assert ann.profile().badges == ()
    stats.note_decision(matched=True)
    assert ann.profile().badges == ("by_the_book",)
