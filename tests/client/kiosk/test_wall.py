"""The wall as a broadcast, without a window: its boards, commentary, replay, chart and programme."""

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.routes import wall_screen_for
from cardhall_client.kiosk.screens.wall.between_games import SLIDE_S
from cardhall_client.kiosk.ui.scene import Picture, PlayingCard
from cardhall_client.kiosk.ui.tournament.broadcast.ceremony import ALONE_S
from cardhall_client.kiosk.ui.tournament.display import RACE_EVERY_S
from cardhall_client.kiosk.ui.tournament.sliding import sliding_text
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

REPLAY_S = 11


def on_wall(update):
    return opened(update, wall_screen_for)


def at(screen, now_s, update=None):
    screen.host.now_s = now_s
    return show(screen, update) if update else scene_of(screen)


def boards(scene):
    """Whose they are, in reading order."""
    cards = [each for each in scene if isinstance(each, PlayingCard) and each.motion]
    return list(dict.fromkeys(card.motion.key[0][-1] for card in sorted(cards, key=lambda card: card.rect.y)))


def test_a_board_is_held_for_a_while_and_its_neighbour_keeps_its_place_at_the_cut():
    screen, overtaken = on_wall(tournament("racing", 8)), tournament("racing", 8, order=[3, 1, 2, 4])
    assert boards(at(screen, 1, overtaken)) == [1, 2]
    assert boards(at(screen, SHORTEST_SHOWING_S, overtaken)) == [1, 3]


def test_a_leader_who_has_finished_gives_way_to_a_board_that_still_moves():
    update = restated(tournament("racing", 8), lambda s: replace(s, state="won") if s.place == 1 else s)
    assert boards(scene_of(on_wall(update))) == [2, 3]
    screen = on_wall(tournament("racing", 8))
    assert [boards(at(screen, now_s, update)) for now_s in (60, 62, 64)] == [[1, 2], [1, 2], [3, 2]]


def test_finalists_keep_their_sides_whoever_leads_and_nobody_else_is_shown():
    screen = on_wall(knockout("racing", 200, 1))
    overtaken = knockout("racing", 200, 1, order=[2, 1, *range(3, 201)])
    scene = at(screen, 60, changed(overtaken, field=((39, 0), (34, 0))))
    assert boards(scene) == [1, 2]
    assert "The final" in words(scene)
    assert "Player 3" not in words(scene)
    assert targets(scene) == {}


def test_one_thing_is_said_at_a_time_and_a_bot_is_called_one():
    def said(now_s, update=None):
        return [text for text in words(at(screen, now_s, update)) if text.startswith("Player 3 (bot) ")]

    screen, overtaken = on_wall(tournament("racing", 4)), tournament("racing", 4, order=[3, 1, 2, 4])
    won = restated(overtaken, lambda each: replace(each, state="won") if each.place == 1 else each)
    at(screen, 0, overtaken)
    assert said(1.5) == ["Player 3 (bot) takes the lead"]
    assert said(2, won) == said(3, won) == ["Player 3 (bot) solves it!"]
    assert said(10, won) == ["Player 3 (bot) leads by 5 cards"]


def test_the_cut_names_two_finalists_but_only_counts_a_crowd():
    few = words(show(on_wall(knockout("racing", 4, 2)), knockout("break", 4, 2)))
    assert "Player 1 and Player 2 reach the final" in few
    assert sum(text.startswith("Out") for text in few) == 2
    many = words(show(on_wall(knockout("racing", 20, 10)), knockout("break", 20, 10)))
    assert [text for text in many if text.endswith("through")] == ["10 players are through"]


@pytest.mark.parametrize("seconds", [5, 10, 60])
def test_the_replay_reaches_its_last_move_just_before_the_break_ends(seconds):
    screen = on_wall(closed(tournament("break", 8), seconds))
    assert {"Replay · Player 1", "0 of 52 home"} <= set(words(at(screen, 0)))
    assert "52 of 52 home" not in words(at(screen, seconds / 2))
    assert "52 of 52 home" in words(at(screen, seconds - 1))


def test_a_pause_holds_the_replay_where_it_is():
    def cards(scene):
        return [each for each in scene if isinstance(each, PlayingCard)]

    update = closed(tournament("break", 8), 10)
    screen = on_wall(update)
    opening, halfway = cards(at(screen, 0)), cards(at(screen, 5))
    assert opening != halfway == cards(at(screen, 5, paused(update))) == cards(at(screen, 500))


def test_the_winner_has_the_screen_alone_before_the_chart_and_then_the_replay():
    screen = on_wall(closed(tournament("finished", 8)))
    alone, results, replay = (set(words(at(screen, now_s))) for now_s in (0, ALONE_S, REPLAY_S))
    assert "Player 1 wins!" in alone & results & replay
    assert {"Cards home over time", "Player 3 (bot)", "Player 4"} <= results - alone
    assert "Replay · Player 1" in replay - results


def test_a_bot_with_the_widest_name_keeps_its_label_on_a_board_in_the_chart_and_in_the_replay():
    def labels(update, now_s):
        screen = on_wall(update)
        screen.host.now_s = now_s
        scene = scene_of(screen, (1024, 768))
        assert [fault for fault in faults(scene, area_for((1024, 768))) if fault.endswith("(bot)")] == []
        return [text for text in words(scene) if text.endswith("(bot)")]

    racing, over = (
        tournament(phase, 4, names=["W" * 16], order=[3, 6, 9, 12]) for phase in ("racing", "finished")
    )
    for cut_short in labels(racing, 0), labels(closed(over), ALONE_S):
        assert any(text.endswith("W… (bot)") for text in cut_short)
    assert any(text.startswith("Replay · W") for text in labels(closed(over), REPLAY_S))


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


def test_a_wall_gathers_a_races_news_but_shows_a_pause_and_the_end_at_once():
    first, overtaken, over = (
        replace(tournament(phase, 4, order=order), role="wall")
        for phase, order in (("racing", None), ("racing", [3, 1, 2, 4]), ("finished", None))
    )
    screen = on_wall(first)
    assert "Player 1 leads by 5 cards" in words(at(screen, 0))
    assert "Player 1 leads by 5 cards" in words(at(screen, RACE_EVERY_S / 2, overtaken))
    assert "Player 3 (bot) leads by 5 cards" in words(at(screen, RACE_EVERY_S + 0.01))
    assert "The tournament is paused." in words(at(screen, RACE_EVERY_S + 0.02, paused(overtaken)))
    assert "Player 3 (bot) leads by 5 cards" not in words(at(screen, RACE_EVERY_S + 0.03, over))


def test_there_is_no_confetti_when_nobody_played():
    def pictures(update):
        return [each for each in at(on_wall(update), 1) if isinstance(each, Picture)]

    won = tournament("finished", 2)
    assert pictures(won) and not pictures(restated(won, lambda each: replace(each, absent=True)))


@pytest.mark.parametrize("scale", [0.5, 2 / 3, 1, 2])
def test_a_long_line_of_news_keeps_its_first_and_last_letters(scale):
    news, area = "Happy Newt and Mighty Badger reach the final", area_for((1920, 1080))
    for size in range(40, 60):
        picture = sliding_text(news, area, theme.Type(theme.SANS_BOLD, size), theme.INK, "centre", None)
        width, height = round(picture.rect.width * scale), round(picture.rect.height * scale)
        left, _top, right, _bottom = picture.art.paint(width, height, *picture.art.arguments).getbbox()
        assert 0 < left < right < width
