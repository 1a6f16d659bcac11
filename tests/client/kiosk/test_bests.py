"""A solo win against the bests, the fastest wins, the deal of the day and badges, as a kiosk shows them."""

from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.art.badges import BADGES
from cardhall_client.kiosk.screens.daily import DailyScreen
from cardhall_client.kiosk.screens.leaderboards import LeaderboardsScreen
from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.kiosk.screens.player import PlayerScreen
from cardhall_client.kiosk.screens.solo import SoloScreen
from cardhall_client.link.link import Answered
from cardhall_client.text import daily
from cardhall_client.text.badges import every_badge
from cardhall_client.text.players import what_it_takes
from cardhall_client.text.solitaire import EASIEST_FIRST
from cardhall_client.text.wins import win_report
from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.badges import Badge
from cardhall_shared.protocol.profile import PresetRecord, Profile
from cardhall_shared.protocol.views import Best, Effort, SoloView, Win
from tests.client.kiosk.boards import dealt, game_view, position, update_with
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, NotingHost, area_for, faults, reached_by_arrows, targets, texts
from tests.server.rooms.test_something_to_beat import DAILY, OWN_EVENT, lobby, win
from tests.support.hall import Hall

AREA = area_for((1920, 1080))
WON = game_view(position(home=(13, 13, 13, 13)))
EFFORT = Effort(3_725_000, running=False, moves=1234, unaided=True, ranked=True)
BESTS = Win(
    Best(4_000_000), Best(1300), Best(3_900_000, "Maximiliana Ruiz"), Best(99, "Magnificent Wren"), streak=365
)
LEADERS = tuple(views.Leader(n, "Magnificent Wren", 911_000 * n, "fox-teal") for n in range(1, 6))
DEAL = views.DailyDeal("2026-12-30", "house", tuple(range(20)), views.DailyBoard("house", "today", LEADERS))
EVENT = views.TournamentSummary(3, None, "house", 1, 300_000, "racing", 0, 9, None, "Daily", "open", True)
FASTEST = tuple(views.FastestBoard(*each, LEADERS) for each in product(EASIEST_FIRST, get_args(views.Period)))
EMPTY = views.LobbyView((), (), (), house_bots=False)
LOBBY = replace(EMPTY, fastest=FASTEST, daily=DEAL)
REGULAR = views.DailyOwn(365, 1000, played=(0, 1, 2, 3, 9), won=(0, 2, 9), time_ms=3_725_000)
RECORDS = tuple(PresetRecord(each, 1200, 180, 3_725_000, 1234) for each in EASIEST_FIRST)


def screen_of(kind, update, *taps):
    host = NotingHost(latest=update)
    screen = kind(host, update.view)
    host.now_s += 30
    for name in taps:
        targets(screen.layout(AREA))[name].action()
    return screen


def said(kind, update, *taps):
    return texts(screen_of(kind, update, *taps).layout(AREA))


def in_lobby(view=LOBBY, mine=REGULAR, *, guest=False):
    update = update_with(
        view, own=views.LobbyOwn("easy", views.Tally(), kept_solitaire=EASIEST_FIRST, daily=mine)
    )
    return replace(update, you=replace(update.you, guest=guest))


def at_board(game=WON, effort=EFFORT, **fields):
    return update_with(SoloView(game, effort, **fields))


def my_page(*taps):
    screen = screen_of(PlayerScreen, in_lobby())
    profile = Profile(chips=((0, 10_000),), solitaire=RECORDS, badges=(*list(BADGES)[::2], "a_newer_one"))
    screen.found(Answered(actions.ShowProfile(), None, profile=profile))
    for name in taps:
        targets(screen.layout(AREA))[name].action()
    return screen


SCREENS = {
    "playing": lambda: screen_of(SoloScreen, at_board(replace(game_view(dealt(1)), grade="medium"))),
    "help": lambda: screen_of(SoloScreen, at_board(game_view(dealt(1)), has_won_before=True), "hint"),
    "taps": lambda: screen_of(SoloScreen, at_board(game_view(dealt(1))), "tap_mode"),
    "win": lambda: screen_of(SoloScreen, at_board(win=replace(BESTS, badges=tuple(BADGES)[:7]))),
    "daily win": lambda: screen_of(
        SoloScreen, at_board(win=replace(BESTS, badges=("daily_win",)), daily=True)
    ),
    "helped win": lambda: screen_of(
        SoloScreen, at_board(effort=replace(EFFORT, unaided=False, ranked=False), win=Win())
    ),
    "lobby": lambda: screen_of(LobbyScreen, in_lobby(mine=replace(REGULAR, unfinished=True))),
    "first lobby": lambda: screen_of(LobbyScreen, in_lobby(mine=None)),
    "daily": lambda: screen_of(DailyScreen, in_lobby()),
    "daily for a guest": lambda: screen_of(DailyScreen, in_lobby(mine=None, guest=True)),
    "daily event": lambda: screen_of(
        DailyScreen,
        in_lobby(replace(EMPTY, tournaments=(EVENT,), daily=replace(DEAL, board=None, tournament=3))),
    ),
    "fastest": lambda: screen_of(LeaderboardsScreen, in_lobby(), "measure:fastest", "period:today"),
    "no leaders": lambda: screen_of(LeaderboardsScreen, in_lobby(EMPTY, guest=True)),
    "my page": my_page,
    "badges": lambda: my_page("badges"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_each_screen_fits_and_the_arrows_reach_all_of_it(name, each_language):
    for size in SIZES:
        scene = list(SCREENS[name]().layout(area_for(size)))
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []
        assert reached_by_arrows(scene) == set(targets(scene)), size


def test_the_clock_runs_on_between_moves_but_not_before_the_first():
    game, effort = game_view(dealt(1)), replace(EFFORT, time_ms=45_000, moves=17)
    assert {"1:15", "17"} <= set(said(SoloScreen, at_board(game, replace(effort, running=True))))
    assert "0:45" in said(SoloScreen, at_board(game, effort))


def test_each_win_gets_its_verdict_and_goes_on_the_fastest_board():
    hall = Hall()
    ann, bob = hall.account("Ann"), hall.account("Bob")
    verdicts = []
    for player, seconds, hinted in ((ann, 5, False), (bob, 9, False), (bob, 7, False), (bob, 2, True)):
        win(player, seconds, hinted=hinted)
        verdicts.append(win_report(player.view).verdict)
    assert verdicts == [
        "The hall's fastest win!",
        "Now you have a time to beat",
        "Your fastest win!",
        "How you did",
    ]
    assert {"0:02", "0:07", "0:05", "Ann"} <= set(said(SoloScreen, bob.update))
    win(bob, 5.9)
    assert not win_report(bob.view).rows[2].time.is_beaten
    win(bob, 4)
    assert {"The hall's fastest win!", "Record breaker"} <= set(said(SoloScreen, bob.update))
    lobby(bob)
    shown = said(LeaderboardsScreen, bob.update, "measure:fastest")
    assert [each for each in shown if each in ("Ann", "Bob", "0:04", "0:05")] == [
        "Bob",
        "0:04",
        "Ann",
        "0:05",
    ]


def test_an_empty_board_tells_someone_who_won_with_a_hint_why_they_are_not_on_it():
    ann = Hall().account("Ann")
    win(ann, 2, hinted=True)
    lobby(ann)
    shown = said(LeaderboardsScreen, ann.update)
    assert (shown.count(what_it_takes("easy")), shown.count(what_it_takes("titles"))) == (3, 1)
    assert ("hint" in what_it_takes("easy"), "bots" in what_it_takes("titles")) == (True, True)


def test_the_lesson_beside_the_board_goes_with_the_first_win():
    ann = Hall().guest().do(actions.PlaySolitaire("classic"))
    assert "Piles" in said(SoloScreen, ann.update)
    win(ann, 1)
    assert "Piles" not in said(SoloScreen, ann.update)
    assert "Piles" not in said(SoloScreen, ann.do(actions.PlaySolitaire("house")).update)


def test_the_lobby_offers_to_carry_on_every_kept_board():
    ann = Hall().account("Ann")
    for action in (actions.PlaySolitaire("classic"), DAILY, actions.PlaySolitaire("easy")):
        ann.do(action).move("draw")
    ann.do(actions.SignOut()).do(actions.SignIn("Ann", "1234"))
    assert said(LobbyScreen, ann.update).count("Carry on") == 3


@pytest.mark.parametrize("programme", [[], [OWN_EVENT]])
def test_the_deal_of_the_day_is_entered_from_its_page_whoever_holds_it(programme):
    ann = Hall(programme=programme).account("Ann")
    lobby(ann)
    (request,) = screen_of(DailyScreen, ann.update, "play").host.sent
    assert isinstance(ann.do(request).view, views.TournamentView if programme else SoloView)


def test_a_won_deal_of_the_day_is_on_its_board_and_on_the_calendar():
    ann = Hall().account("Ann")
    win(ann, 8, DAILY)
    assert list(targets(screen_of(SoloScreen, ann.update).layout(AREA))) == ["lobby"]
    lobby(ann)
    assert {"You won it in 0:08.", "Ann", "Streak: 1 day", "Solved"} <= set(said(DailyScreen, ann.update))


@pytest.mark.parametrize(("today", "column"), [("2026-12-28", 0), ("2027-01-03", 6), ("2028-02-29", 1)])
def test_the_calendar_ends_with_this_week_and_has_today_under_its_weekday(today, column):
    this_week = daily.calendar(replace(DEAL, date=today))[-7:]
    assert (this_week[column].ago, this_week[column].number) == (0, int(today[-2:]))


def test_every_badge_has_its_picture_and_its_words_and_a_newer_one_is_passed_over():
    assert set(BADGES) == {each.badge for each in every_badge(())} == set(get_args(Badge))
    assert "6 of 12 earned" in texts(my_page("badges").layout(AREA))


def test_a_guest_makes_an_account_for_the_deal_of_the_day_and_comes_back_to_its_board(
    open_kiosk, monkeypatch
):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    driver = open_kiosk()
    driver.tap("guest", "daily", "create_account")
    for entry in ("ann", "2468", "2468"):
        driver.type(entry)
        driver.enter("next")
    driver.wait_for_screen("lobby")
    driver.tap("daily", "play", "stock")
    driver.wait_until(lambda: "0:00" not in driver.texts, "the clock to run")
    driver.tap("hint", "keep_playing", "back", "daily")
    driver.wait_for_text("Streak: 1 day")
    driver.tap("play")
    driver.wait_for_screen("solitaire")
    assert (driver.latest.view.effort.moves, driver.latest.view.effort.ranked) == (1, True)
