"""The wall as a broadcast, without a window: its director, ticker, replay, chart and programme."""

import pytest
from msgspec.structs import replace

from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.screens.wall.between_games import SLIDE_S
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_client.kiosk.ui.tournament.broadcast.ceremony import ALONE_S as RESULTS_S
from cardhall_client.text.broadcast.featured import SHORTEST_SHOWING_S
from tests.client.kiosk.boards import tournament
from tests.client.kiosk.events import (
    busy_lobby,
    changed,
    closed,
    knockout,
    opened,
    paused,
    restated,
    scene_of,
    show,
    words,
)
from tests.client.kiosk.overlaps import overlapping_words
from tests.client.kiosk.scenes import SIZES, area_for, faults, targets


def on_wall(update):
    return opened(update, wall_screen_for)


def at(screen, now_s, update=None):
    screen.host.now_s = now_s
    return show(screen, update) if update else scene_of(screen)


def boards(scene):
    """Whose they are, from left to right."""
    cards = sorted((e for e in scene if isinstance(e, PlayingCard)), key=lambda card: card.rect.x)
    return list(dict.fromkeys(card.motion.key[0][-1] for card in cards))


def test_the_director_holds_a_shot_before_cutting_to_a_new_leader():
    screen, overtaken = on_wall(tournament("racing", 8)), tournament("racing", 8, order=[2, 1, 3, 4])
    held = at(screen, 1, overtaken)
    assert boards(held) == [1]
    assert "In the lead" not in words(held)
    assert boards(at(screen, SHORTEST_SHOWING_S, overtaken)) == [2]


def test_the_leader_and_a_duel_behind_them_take_turns():
    update = changed(tournament("racing", 8), duel=(3, 4))
    screen = on_wall(update)
    assert [boards(at(screen, turn * SHORTEST_SHOWING_S, update)) for turn in range(3)] == [[1], [3, 4], [1]]


def test_a_leader_who_has_finished_gives_way_to_a_board_that_still_moves():
    update = restated(tournament("racing", 8), lambda s: replace(s, state="won") if s.place == 1 else s)
    assert boards(scene_of(on_wall(update))) == [2]


def test_finalists_keep_their_sides_whoever_leads_and_nobody_else_is_shown():
    screen = on_wall(knockout("racing", 200, 1))
    scene = at(screen, 60, knockout("racing", 200, 1, order=[2, 1, *range(3, 201)]))
    assert boards(scene) == [1, 2]
    assert "The final" in words(scene)
    assert "Player 3" not in words(scene)
    assert targets(scene) == {}


def test_the_ticker_tells_each_change_once_and_labels_bots():
    screen, overtaken = on_wall(tournament("racing", 4)), tournament("racing", 4, order=[3, 1, 2, 4])
    won = restated(overtaken, lambda each: replace(each, state="won") if each.place == 1 else each)
    for update in (overtaken, overtaken, won, won):
        news = [text for text in words(show(screen, update)) if "(bot)" in text]
    assert news == ["Player 3 (bot) solves it!", "Player 3 (bot) takes the lead"]


def test_the_ticker_names_a_few_who_are_out_but_only_counts_a_crowd():
    few = words(show(on_wall(knockout("racing", 4, 2)), knockout("break", 4, 2)))
    assert {"Player 1 and Player 2 reach the final", "Player 4 is out"} <= set(few)
    many = words(show(on_wall(knockout("racing", 20, 10)), knockout("break", 20, 10)))
    assert [text for text in many if text.endswith(("is out", "through"))] == ["10 players are through"]


@pytest.mark.parametrize("seconds", [5, 10, 60])
def test_the_replay_reaches_its_last_move_just_before_the_break_ends(seconds):
    screen = on_wall(closed(tournament("break", 8), seconds))
    assert {"Replay · Player 1", "0 home"} <= set(words(at(screen, 0)))
    assert "52 home" not in words(at(screen, seconds / 2))
    assert "52 home" in words(at(screen, seconds - 1))


def test_a_pause_holds_the_replay_where_it_is():
    def cards(scene):
        return [each for each in scene if isinstance(each, PlayingCard)]

    update = closed(tournament("break", 8), 10)
    screen = on_wall(update)
    opening, halfway = cards(at(screen, 0)), cards(at(screen, 5))
    assert opening != halfway == cards(at(screen, 5, paused(update))) == cards(at(screen, 500))


def test_the_podium_shows_the_chart_and_then_the_replay():
    screen = on_wall(closed(tournament("finished", 8)))
    assert {"Cards home over time", "Player 3 (bot)", "Player 4"} <= set(words(at(screen, 0)))
    assert {"Replay · Player 1", "Player 1 wins!"} <= set(words(at(screen, RESULTS_S + 1)))


def test_a_bot_with_the_widest_name_keeps_its_label_in_the_chart_and_the_replay():
    screen = on_wall(closed(tournament("finished", 2, names=["W" * 16], order=[3, 6])))
    for screen.host.now_s in (0, RESULTS_S + 1):
        scene = scene_of(screen, (1024, 768))
        assert any(text.endswith("W… (bot)") for text in words(scene))
        assert [fault for fault in faults(scene, area_for((1024, 768))) if fault.endswith("(bot)")] == []


def test_between_events_the_programme_the_leaders_and_an_invitation_come_round():
    screen = on_wall(busy_lobby())
    programme, leaders, invitation, again = (set(words(at(screen, n * SLIDE_S))) for n in range(4))
    assert {"Deal of the day", "2:30:00", "Friday knockout", "10:00", "Friday", "20:00"} <= programme
    assert "Leaders · This week" in leaders
    assert "The tables are open" in invitation
    assert "9:30" in again


@pytest.mark.parametrize("size", SIZES)
def test_every_slide_between_events_fits(size, each_language):
    screen = on_wall(busy_lobby("W" * 24))
    for screen.host.now_s in range(0, 3 * SLIDE_S, SLIDE_S):
        scene = scene_of(screen, size)
        assert faults(scene, area_for(size)) + overlapping_words(scene) == []
