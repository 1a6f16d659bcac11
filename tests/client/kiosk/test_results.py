from functools import partial

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.screens.leaderboards import LeaderboardsScreen
from cardhall_client.kiosk.screens.wall.between_games import SLIDE_S
from cardhall_client.kiosk.ui.scene import Label, Picture
from cardhall_client.kiosk.ui.tournament.broadcast import ceremony
from cardhall_client.kiosk.ui.tournament.podium import cup
from cardhall_client.text.formats import format_of
from cardhall_client.text.players import board_rows
from cardhall_shared.protocol import views
from cardhall_shared.protocol.leagues import League, LeaguePlace, LeagueRow
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.events import busy_lobby, changed, opened, restated, scene_of, tap, words
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults
from tests.client.kiosk.test_player_page import REGULAR, page
from tests.client.kiosk.test_wall import at, on_wall

MOVES = (2, -1, 0, None, 12, -11)
ROWS = tuple(LeagueRow(n, n, f"Player {n}", 200 - 9 * n, 11, 1, MOVES[n % 6]) for n in range(1, 13))
WINTER = League(1, "Winter League", "2026-01-02", "2026-03-27", ("Friday",), 8, False, 11, 30, ROWS)
MINE = LeaguePlace(1, WINTER.name, WINTER.ends, False, 30, LeagueRow(21, 99, "Me", 17, 3, 0, 4))
WON = replace(MINE, league=2, name="Autumn League", over=True, row=replace(MINE.row, place=1))


def lobby(*leagues):
    return replace(changed(busy_lobby(), leagues=leagues), own=views.LobbyOwn(None, views.Tally(), (MINE,)))


def at_the_kiosk(*leagues):
    return opened(lobby(*leagues), lambda _update: LeaderboardsScreen)


def finished(*places):
    update = tournament("finished", len(places))
    standings = [
        replace(each, place=place) for each, place in zip(update.view.standings, places, strict=True)
    ]
    return changed(update, standings=tuple(standings))


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("size", SIZES)
def test_leagues_and_crowded_podiums_fit(size):
    wide = replace(WINTER, name="W" * 24, over=True, rows=tuple(replace(row, name="W" * 16) for row in ROWS))
    wall = on_wall(lobby(wide))
    wall.host.now_s = 0
    screens = [
        wall,
        at_the_kiosk(WINTER, wide),
        at_the_kiosk(wide),
        page(replace(REGULAR, leagues=(MINE, WON) * 2)),
    ]
    for screen in [*screens, on_wall(finished(1, 2, 2, 2, 2)), on_wall(finished(*[1] * 6))]:
        scene = scene_of(screen, size)
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []


def test_the_wall_shows_the_table_with_its_movement_and_then_the_champion():
    wall = on_wall(lobby(WINTER))
    assert {"Winter League", "Player 12", "▲2", "▼11", "New"} <= set(words(at(wall, SLIDE_S - 1)))
    assert "Champion: Player 1" in words(at(wall, SLIDE_S - 1, lobby(replace(WINTER, over=True))))


def test_a_player_finds_their_place_however_low_at_the_kiosk_and_on_their_page():
    screen = at_the_kiosk(WINTER, replace(WINTER, id=2, name="Juniors", rows=()))
    assert {"21", "Me", "▲4"} <= set(words(scene_of(screen)))
    tap(screen, "next_league")
    assert {"Juniors", "Me"} & set(words(scene_of(screen))) == {"Juniors"}
    shown = words(scene_of(page(replace(REGULAR, leagues=(MINE, WON)))))
    assert {"Place 21 of 30 · ▲4 · 17 points", "Champion · 17 points", "1 season won"} <= set(shown)


def test_a_podium_names_every_second_and_crowns_no_absentee():
    assert {"Player 2", "Player 3 (bot)", "Player 4"} <= set(words(scene_of(on_wall(finished(1, 2, 2, 2)))))
    update = finished(1, 1)
    nobody = changed(update, standings=tuple(replace(each, absent=True) for each in update.view.standings))
    assert "Nobody wins" in words(scene_of(on_wall(nobody)))


def test_an_absentee_is_told_why_they_did_not_win_and_not_that_they_came_first():
    shown = words(scene_of(opened(restated(tournament("finished", 1, me=1), partial(replace, absent=True)))))
    assert {"Nobody wins", "You made no move, so you could not win."} <= set(shown)


@pytest.mark.parametrize("places", [(1,), (1, 2), (1, 2, 3), (1, 1, 3)])
def test_the_light_shines_from_behind_the_winners(places):
    scene = scene_of(on_wall(finished(*places)))
    [rays] = [each.rect for each in scene if isinstance(each, Picture) and each.art.paint is ceremony._rays]
    firsts = [each.rect.centre.x for each in scene if isinstance(each, Label) and each.text == "1"]
    assert rays.centre.x == pytest.approx(sum(firsts) / len(firsts))


def test_a_podium_has_cups_only_for_those_who_earned_them():
    update = finished(1, 2, 2, 2)
    winner, *seconds = update.view.standings
    scene = scene_of(on_wall(changed(update, standings=(replace(winner, cup=True), *seconds))))
    pictures = [each.art for each in scene if isinstance(each, Picture)]
    assert (cup(1) in pictures, cup(2) in pictures) == (True, False)


def test_a_tie_that_would_run_over_a_leaderboard_shares_its_last_row():
    leaders = (views.Leader(1, "Ann", 2), *[views.Leader(2, name, 1) for name in "BCDEF"])
    board = views.Leaderboard("titles", "week", leaders)
    assert [row.names for row in board_rows(board)] == [("Ann",), tuple("BCDEF")]
    crowded = replace(board, leaders=leaders[:1], tie=views.Tie(2, 99, 1))
    assert board_rows(crowded)[1] == (2, (), "99+ players", "1", "")


@pytest.mark.parametrize("format_", ["race", "knockout", "open", "blackjack"])
def test_a_paused_tournament_is_listed_as_paused(format_):
    listed = replace(busy_lobby().view.tournaments[0], format=format_, closes_in_ms=5000, paused=True)
    assert format_of(listed).progress(listed, 0) == "Paused"
