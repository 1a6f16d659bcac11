"""A cabinet with nobody looking after it: the attract loop, idleness, absences and errors."""

import ctypes
from itertools import pairwise

import pytest
from msgspec.structs import replace

from cardhall_client.art import theme
from cardhall_client.kiosk.input.idleness import IDLE_S, WARNING_S, Idleness
from cardhall_client.kiosk.screens.welcome import WelcomeScreen
from cardhall_client.kiosk.screens.welcome.welcome import ATTRACT_AFTER_S, LIVE_S
from cardhall_client.kiosk.ui.scene import Label, PlayingCard
from cardhall_client.link.connect import connect_locally
from cardhall_client.link.connection import Connection
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import actions, views
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.scenes import NotingHost, area_for, targets, texts
from tests.client.kiosk.tables import MY_PLACE, hand, player, seated, spot, table, update_of
from tests.support.processes import DealerProcess, cardhall, wait_for
from tests.support.screens import ScreenProcess

AREA = area_for((1920, 1080))
PATIENT = """
blackjack = { betting_seconds = 600, decision_seconds = 600, insurance_seconds = 600 }
tournaments = { countdown_seconds = 600 }
"""


def lobby(*places, **changes):
    tables = (views.TableSummary(1, "The Strip", Rules(), 50, 5_000, tuple(map(player, places))),)
    return replace(views.LobbyView(tables, (), (), house_bots=True), **changes)


def attract_loop(view, slides):
    """The scene of each slide, and what the kiosk asked of the dealer meanwhile."""
    host = NotingHost(latest=update_of(view, you=None))
    screen, scenes = WelcomeScreen(host, view), []
    for _slide in range(slides):
        host.now_s, host.untouched_s = host.now_s + LIVE_S, ATTRACT_AFTER_S
        screen.update()
        scenes.append(list(screen.layout(AREA)))
    return scenes, host.sent


def test_the_loop_watches_the_wall_for_people_but_never_for_house_bots():
    assert attract_loop(lobby(0, 6), slides=10)[1] == []
    assert actions.WatchWall() in attract_loop(lobby(0, 2), slides=10)[1]


def test_the_loop_shows_every_leaderboard_and_the_next_tournament():
    names = {"blackjack": "Bea", "titles": "Cy", "easy": "Di"}
    boards = [views.Leaderboard(game, "week", (views.Leader(1, name, 10),)) for game, name in names.items()]
    tournament = views.TournamentSummary(
        9, player(2), "easy", 3, 300_000, "waiting", 0, 2, 95_000, can_join=True
    )
    scenes, _sent = attract_loop(lobby(leaderboards=tuple(boards), tournaments=(tournament,)), slides=8)
    assert {"Next tournament · Race", "1:05"} <= set(texts(scenes[0]))
    assert set(names.values()) <= {text for scene in scenes for text in texts(scene)}


def test_nothing_in_the_loop_stays_where_it_was():
    scenes, _sent = attract_loop(lobby(), slides=12)
    labels = [{element for element in scene if isinstance(element, Label)} for scene in scenes]
    assert not any(earlier & later for earlier, later in pairwise(labels))
    assert all("guest" in targets(scene) for scene in scenes)


def test_a_stranger_goes_from_a_live_game_to_cards_of_their_own_in_three_taps(open_kiosk):
    driver = open_kiosk(PATIENT)
    driver.wait_for_screen("welcome")
    busy, free = (summary.id for summary in driver.latest.view.tables[:2])
    with connect_locally(driver.dealer.data, "kiosk") as other:
        wait_for(lambda: other.poll(10) and other.online)
        other.send(actions.PlayAsGuest())
        other.send(actions.Sit(busy))
        driver.wait_until(lambda: (other.poll(), driver.latest.view.tables[0].players)[1])
        driver.skip(ATTRACT_AFTER_S)
        driver.wait_for_text(driver.latest.view.tables[0].players[0].name)
        assert (driver.window.screen_name, driver.latest.on_wall) == ("attract", True)

    driver.tap("guest", f"table:{free}:sit", "bet")
    driver.wait_until(lambda: driver.latest.view.spots)
    assert driver.latest.view.spots[0].player.id == driver.latest.you.id


def in_tournament(phase, state):
    standing = views.StandingView(1, player(MY_PLACE), Score(), 0, state)
    view = views.TournamentView(9, player(2), "easy", 3, 300_000, phase, 1, 2, (standing,), ())
    return update_of(view, views.EntrantOwn(standing, None, False))


ROUND = table(spot(MY_PLACE, hand("9S 7D")))
BET_IN = table(seats=(views.SeatView(MY_PLACE, player(MY_PLACE), 9_500, 250, False),))
WAITS = {
    "for the others to bet": update_of(BET_IN, seated()),
    "for a turn": update_of(ROUND, seated()),
    "for a tournament": in_tournament("waiting", "waiting"),
    "for the other racers": in_tournament("racing", "won"),
    "for the next deal": in_tournament("break", "gave_up"),
}
NOT_WAITS = {
    "in the lobby": update_of(lobby()),
    "without a bet": update_of(table(), seated()),
    "on their turn": update_of(ROUND, seated("hit", "stand")),
    "watching": update_of(ROUND),
    "racing": in_tournament("racing", "playing"),
    "at the podium": in_tournament("finished", "won"),
}


@pytest.mark.parametrize("doing", [*WAITS, *NOT_WAITS])
def test_waiting_for_other_people_is_not_idleness(doing):
    idleness = Idleness(60)
    idleness.count(3600, (WAITS | NOT_WAITS)[doing], online=True)
    assert idleness.warning_left_s == (None if doing in WAITS else 0)


def test_a_long_wait_uses_up_none_of_a_players_time():
    idleness = Idleness(60)
    idleness.count(3600, WAITS["for a turn"], online=True)
    idleness.count(59, NOT_WAITS["without a bet"], online=True)
    assert idleness.warning_left_s is None


def test_an_abandoned_seat_times_out_although_rounds_keep_interrupting():
    idleness = Idleness(60)
    for _round in range(5):
        idleness.count(30, WAITS["for a turn"], online=True)
        idleness.count(15, NOT_WAITS["without a bet"], online=True)
    assert idleness.warning_left_s == WARNING_S - 15


def test_a_player_who_stood_through_an_outage_gets_the_whole_warning():
    idleness = Idleness(60)
    idleness.count(3600, NOT_WAITS["racing"], online=False)
    idleness.count(1, NOT_WAITS["racing"], online=True)
    assert idleness.warning_left_s == WARNING_S - 1


def test_an_idle_player_is_warned_then_signed_out_and_leaves_nothing_behind(open_kiosk):
    driver = open_kiosk(PATIENT)
    driver.tap("language:es", "guest", "solitaire:easy")
    driver.wait_for_screen("solitaire")
    name = driver.latest.you.name
    driver.skip(IDLE_S + 1)
    driver.tap("still_here", "settings")
    driver.skip(IDLE_S + 1)
    driver.wait_for_text("¿Sigues jugando?")
    driver.skip(WARNING_S)
    driver.wait_for_text("Play now")
    assert driver.latest.you is None
    assert not any(name in text for text in driver.texts)


def test_a_personal_kiosk_never_times_out(open_kiosk):
    driver = open_kiosk(quit_=print)
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    driver.skip(86_400)
    driver.tap("leaderboards")
    driver.wait_for_screen("leaderboards")


def test_a_hand_that_the_table_played_is_shown_once(open_kiosk, monkeypatch):
    driver = open_kiosk()
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    missed = views.Missed("The Strip", ("stand",), (("TS", "8D"),), ("9C", "KH"), -250)
    update = replace(driver.latest, you=replace(driver.latest.you, missed=missed))
    deliveries = [update]
    monkeypatch.setattr(Connection, "poll", lambda self: [deliveries.pop()] if deliveries else [])
    monkeypatch.setattr(Connection, "online", True)
    driver.wait_for_text("the table played for you: Stand.")
    assert {"Dealer: 19", "You: 18", "You lose 25."} <= set(driver.texts)
    cards = [element.face for element in driver.window.scene if isinstance(element, PlayingCard)]
    assert cards == ["9C", "KH", "TS", "8D"]
    driver.tap("close")
    deliveries.append(update)
    driver.wait_until(lambda: not deliveries)
    assert driver.window.screen_name == "lobby"


def test_an_error_in_a_race_returns_to_the_lobby_with_the_race_intact(open_kiosk, caplog, monkeypatch):
    driver = open_kiosk("tournaments.countdown_seconds = 1\nhouse_bots = 1")
    driver.tap("guest", "open_tournament", "open", "stock")
    driver.wait_until(lambda: driver.latest.own.game.step == 1)
    game = driver.latest.own.game
    with monkeypatch.context() as broken:
        broken.setattr(type(driver.kiosk.screen), "layout", lambda self, area: 1 / 0)
        driver.wait_for_screen("lobby")
        driver.tap("resume")
        driver.wait_until(lambda: caplog.text.count("The race screen failed") == 2)
    driver.tap("resume")
    driver.wait_for_screen("race")
    assert (driver.latest.own.game, driver.latest.own.standing.state) == (game, "playing")
    caplog.clear()


def test_the_venues_accent_colours_the_screen(open_kiosk):
    driver = open_kiosk('accent = "#78dcff"')
    driver.wait_for_screen("welcome")
    assert theme.ACCENT == (120, 220, 255, 255)
    pixels = {colour: count for count, colour in driver.window.screenshot().getcolors(1 << 24)}
    assert pixels[120, 220, 255] > 1000


def test_a_locked_window_does_not_close_when_asked(window, monkeypatch):
    monkeypatch.setattr(window, "_locked", False)
    monkeypatch.setattr(window, "set_exclusive_keyboard", lambda exclusive: None)
    window.lock()
    window.on_close()
    assert not window.has_exit


def keyboard_is_taken(display):
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    link = ctypes.c_void_p(x11.XOpenDisplay(display.encode()))
    root = ctypes.c_ulong(x11.XDefaultRootWindow(link))
    already_grabbed = x11.XGrabKeyboard(link, root, 0, 1, 1, ctypes.c_ulong(0)) == 1
    x11.XCloseDisplay(link)
    return already_grabbed


def test_a_cabinet_keeps_the_keyboard_from_the_desktop_and_takes_its_flags(tmp_path):
    flags = ("--buttons", "mame", "--language", "es", "--idle-seconds", 1)
    with (
        DealerProcess(tmp_path / "hall") as dealer,
        ScreenProcess(tmp_path, "cabinet", "kiosk", "--data", dealer.data, *flags, size="640x480") as cabinet,
    ):
        assert "quit" not in cabinet.shows("welcome").targets
        assert keyboard_is_taken(cabinet.display)
        cabinet.xdotool("key", "Escape", "alt+F4", "Control_L")
        assert (
            cabinet.until(lambda shown: "still_here" in shown.targets).update.you.preferences.language == "es"
        )


def test_a_personal_kiosk_cannot_be_given_an_idle_time():
    done = cardhall("kiosk", "--personal", "--idle-seconds", 30)
    assert (done.returncode, "never times out" in done.stderr) == (2, True)
