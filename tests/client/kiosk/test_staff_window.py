"""The staff menu and the hall's orders, with a real window and a real dealer."""

import pytest
from arcade import key

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.staff.menu import LOCKS_AFTER_S
from cardhall_client.kiosk.screens.welcome.welcome import ATTRACT_AFTER_S
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_client.link.connect import connect_to
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.disputes import MakePinCode, ReadPlayer
from tests.support.clients import Client, pairing_code
from tests.support.console import answer_to

PIN = "246810"


@pytest.fixture
def driver(open_kiosk, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    return open_kiosk()


@pytest.fixture
def admin(driver):
    with Client(driver.dealer.data, "admin") as admin:
        admin.do(orders.SetStaffPin(PIN))
        yield admin


@pytest.fixture
def ann(driver):
    with Client(driver.dealer.data) as kiosk:
        kiosk.do(actions.CreateAccount("Ann", "2468"))
        yield kiosk


def fill_in(driver, *entries):
    for entry in entries:
        driver.type(entry)
        driver.tap("next")


def unlock(driver):
    driver.tap("staff")
    fill_in(driver, PIN)
    driver.wait_for_screen("staff")


def order(driver, *taps):
    driver.tap(*taps)
    driver.wait_for_answers()


def test_staff_pair_a_kiosk_and_look_after_a_player_and_leave_no_trace(driver, admin, ann, tmp_path):
    driver.tap("staff", *["key:1"] * 6, "next")
    driver.wait_for_text("That is not the staff PIN.")
    driver.tap("cancel")
    unlock(driver)
    with Client(connection=connect_to(f"127.0.0.1:{driver.dealer.port}", tmp_path / "bar", "kiosk")) as bar:
        driver.tap("pair")
        fill_in(driver, pairing_code(bar.connection))
        driver.wait_for_screen("staff")
        assert bar.do(actions.PlayAsGuest()).you

    driver.tap("players", "search")
    fill_in(driver, "nn")
    driver.tap("player:Ann", "rename")
    fill_in(driver, "annie")
    driver.tap("new_pin")
    fill_in(driver, "1357", "1357")
    order(driver, "confirm")
    order(driver, "ban", "confirm")
    ann.until(lambda update: not update.you)
    assert ann.ask(actions.SignIn("Annie", "1357"))
    order(driver, "unban")
    assert ann.do(actions.SignIn("Annie", "1357")).you

    driver.wait_for_text("Annie may play again.")
    driver.tap("lock")
    driver.wait_for_screen("welcome")
    assert not any("Annie" in text for text in driver.texts)


def test_staff_announce_and_settle_a_dispute_over_a_game_that_is_kept(driver, admin, ann):
    def finish_the_round(update):
        if moves := update.own.moves:
            move = "stand" if "stand" in moves else moves[-1]
            ann.do(actions.Decide(table, update.own.decision, move))
        return answer_to(admin, ReadPlayer("Ann")).report.hands

    table = ann.update.view.tables[0].id
    ann.do(actions.Bet(table, ann.do(actions.Sit(table)).view.round, chips(10)))
    game = ann.until(finish_the_round)[0].game
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    driver.kiosk.send(actions.PlaySolitaire("easy"))
    driver.wait_for_screen("solitaire")
    board = driver.latest.view

    driver.tap("settings")
    unlock(driver)
    driver.wait_for_text("keeps their place")
    order(driver, "announce", "usual:0")
    ann.until(lambda _: ann.connection.venue.message == "Last orders, please")
    driver.tap("back", "players", "player:Ann", "hands", "hand:0")
    driver.wait_for_text(f"Game {game}")
    driver.tap("lock")
    driver.wait_for_screen("solitaire")
    assert driver.latest.view.game.id == board.game.id


def test_a_player_chooses_a_new_pin_with_a_code_from_the_staff(driver, admin, ann):
    ann.do(actions.SignOut())
    code = answer_to(admin, MakePinCode("Ann")).code
    driver.tap("sign_in")
    fill_in(driver, "ann")
    driver.tap("forgot")
    fill_in(driver, code, "1357", "1357")
    driver.wait_for_screen("lobby")
    assert ann.do(actions.SignIn("Ann", "1357")).you


def test_staff_run_a_tournament_and_open_every_kind(driver, admin, ann):
    def event():
        return driver.latest.view.tournaments[-1]

    unlock(driver)
    order(driver, "tournaments", "new", "starts_in:1800", "create")
    number = event().id
    ann.do(actions.JoinTournament(number))
    order(driver, "back", "wall", f"show:{number}")
    assert driver.latest.view.hall.wall == number
    order(driver, "back", "tournaments", f"event:{number}", "extend:5")
    ann.until(lambda update: update.clock.left_ms > 1_800_000)
    order(driver, "pause")
    ann.until(lambda update: update.view.paused)
    order(driver, "resume")
    order(driver, "disqualify", "entrant:Ann", "confirm")
    assert "disqualified" in ann.ask(actions.JoinTournament(number))
    order(driver, "start", "confirm")
    driver.wait_for_screen("staff_tournaments")

    for format_ in ("knockout", "open", "blackjack"):
        order(driver, "new", f"format:{format_}", "create")
        assert event().format == format_
        order(driver, f"event:{event().id}", "cancel", "confirm")
        driver.wait_for_screen("staff_tournaments")


def test_the_keys_alone_close_the_hall_from_the_attract_loop_and_open_it_again(driver, admin, ann):
    driver.wait_for_screen("welcome")
    driver.skip(ATTRACT_AFTER_S + 1)
    driver.wait_for_screen("attract")
    driver.type("s" + PIN)
    driver.enter("next")
    driver.wait_for_screen("staff")
    driver.press(key.DOWN, key.DOWN, key.RIGHT)
    driver.enter("close")
    driver.press(key.RIGHT)
    driver.enter("confirm")
    driver.wait_for_text("Open the hall")
    driver.press(key.ESCAPE)
    driver.wait_for_screen("closed")
    assert "guest" not in driver.window.targets()

    unlock(driver)
    order(driver, "open")
    driver.skip(LOCKS_AFTER_S + 1)
    driver.wait_until(lambda: "guest" in driver.window.targets())
    driver.tap("guest")
    driver.wait_for_screen("lobby")


def test_an_announcement_and_a_mute_reach_a_game_and_move_nothing_in_it(driver, admin):
    def layout():
        return driver.window.targets(), [
            each for each in driver.window.scene if isinstance(each, PlayingCard)
        ]

    def volume_of_a_tap():
        driver.kiosk.tapped()
        return driver.kiosk._sounds.volume

    unlock(driver)
    order(driver, "mute")
    driver.tap("lock", "guest")
    driver.wait_for_screen("lobby")
    driver.tap(f"table:{driver.latest.view.tables[0].id}:sit")
    driver.wait_until(lambda: "bet" in driver.window.targets())
    before = layout()
    admin.do(orders.Announce("Last orders"))
    driver.wait_for_text("Last orders")
    assert (layout(), volume_of_a_tap()) == (before, 0)
    admin.do(orders.Mute(muted=False))
    admin.do(orders.Announce(""))
    driver.wait_until(lambda: "Last orders" not in driver.texts)
    assert volume_of_a_tap() > 0

    admin.do(orders.SetHallOpen(open=False))
    driver.wait_for_screen("closed")
    driver.tap("keep")
    fill_in(driver, "bo", "2468", "2468")
    driver.wait_until(lambda: driver.latest.you.name == "Bo")


def test_a_kiosk_made_into_a_wall_changes_at_once_and_follows_the_hall(driver, admin):
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    admin.do(orders.SetKioskRole("kiosk-1", "wall"))
    admin.do(orders.ShowOnWall("notices"))
    driver.wait_for_screen("wall_interval")
    admin.do(orders.Announce("Last orders"))
    admin.do(orders.SetHallOpen(open=False))
    driver.wait_for_screen("closed")
    assert ("Last orders" in driver.texts, driver.window.targets()) == (True, {})
    admin.do(orders.SetHallOpen(open=True))
    admin.do(orders.SetKioskRole("kiosk-1", "kiosk"))
    driver.wait_for_screen("welcome")


def test_a_hall_that_is_out_of_hours_says_when_it_opens(open_kiosk):
    driver = open_kiosk('[[opening_hours]]\ndates = "1 Jan 2999"\nopens = "5pm"\ncloses = "1am"')
    driver.wait_for_text("We open again on Tuesday 2999-01-01 at 17:00.")
