"""A real window and a real dealer."""

from itertools import count

from arcade import key

from cardhall_client.kiosk.screens.lobby import LobbyScreen
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_shared.blackjack.hand import POINTS
from cardhall_shared.blackjack.shoe import Shoe
from tests.support.decks import seed


def shoe_that_deals_a_pair_against_an_ace():
    """The dealer has no blackjack, and neither hand of the split makes 21."""
    for number in count():
        first, up, second, hole = (POINTS[card] for card in Shoe(seed(number), 6).cards()[:4])
        if up == 1 and hole != 10 and first == second and first not in (1, 10):
            return seed(number)
    return None


def sit_down(driver):
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    driver.tap(f"table:{driver.latest.view.tables[0].id}:sit")
    driver.wait_for_screen("blackjack")


def test_insurance_a_split_and_a_double_by_touch(open_kiosk):
    driver = open_kiosk(seed=shoe_that_deals_a_pair_against_an_ace())
    sit_down(driver)
    driver.tap("chip:5", "chip:5", "bet", "insure", "split")
    driver.wait_for_text("hand 1 of 2")
    driver.tap("double")
    driver.wait_for_text("hand 2 of 2")
    driver.tap("stand")
    driver.wait_for_text("Insurance −5")

    view = driver.latest.view
    (spot,) = view.spots
    assert ([hand.stake for hand in spot.hands], spot.insurance) == ([200, 100], 50)
    assert f"{1000 + spot.net // 10:,} chips" in driver.texts
    on_felt = [
        card.face for card in driver.window.scene if isinstance(card, PlayingCard) and card.face != "back"
    ]
    assert on_felt == [*view.dealer.cards, *(card for hand in spot.hands for card in hand.cards)]


def test_a_round_by_keyboard_alone(open_kiosk):
    driver = open_kiosk(seed=shoe_that_deals_a_pair_against_an_ace())
    driver.enter("guest")
    driver.wait_for_screen("lobby")
    driver.enter(f"table:{driver.latest.view.tables[0].id}:sit")
    driver.enter("bet")
    driver.enter("decline")
    driver.wait_for_text("Your turn")
    driver.press(key.ESCAPE)
    driver.enter("stay")
    driver.press(key.RIGHT)
    driver.enter("stand")
    driver.wait_until(lambda: driver.latest.view.phase == "betting")
    driver.press(key.ESCAPE)
    driver.wait_for_screen("lobby")
    assert driver.latest.own.tally.blackjack_rounds == 1


def test_a_guest_becomes_an_account_and_signs_in_again(open_kiosk):
    driver = open_kiosk()
    driver.tap("guest", "settings", "four_colour:true", "close", "done")
    driver.wait_for_text("You have 1,000 chips. An account keeps them")
    driver.tap("stay", "done", "keep_chips")
    guest = driver.latest.you
    driver.tap("key:a", "key:n", "key:n", "next")
    for _twice in range(2):
        driver.type("2468")
        driver.enter("next")
    driver.wait_for_screen("lobby")
    driver.tap("done")
    driver.wait_for_screen("welcome")
    assert not any("Ann" in text for text in driver.texts)

    driver.tap("sign_in")
    driver.type("ann")
    driver.tap("next", "key:2", "key:4", "key:6", "key:8", "next")
    driver.wait_for_screen("lobby")
    you = driver.latest.you
    assert (you.id, you.name, you.guest, you.preferences.four_colour) == (guest.id, "Ann", False, True)


def test_a_refusal_is_shown(open_kiosk):
    driver = open_kiosk()
    driver.tap("sign_in", "key:b", "key:o", "next", *["key:1"] * 4, "next")
    driver.wait_for_text("No account has that name.")
    assert driver.window.screen_name == "sign_in"


def test_no_move_is_taken_while_the_dealer_is_down_and_play_resumes_after(open_kiosk):
    driver = open_kiosk(seed=shoe_that_deals_a_pair_against_an_ace())
    sit_down(driver)
    driver.tap("bet", "decline")
    driver.wait_for_text("Your turn")
    driver.dealer.kill()
    driver.wait_for_text("Reconnecting")
    assert driver.window.targets() == {}
    driver.dealer.start()
    driver.tap("split")
    driver.wait_for_text("hand 1 of 2")


def test_a_screen_that_fails_is_logged_and_made_afresh(open_kiosk, caplog, monkeypatch):
    driver = open_kiosk()
    driver.tap("guest")
    driver.wait_for_screen("lobby")
    monkeypatch.setattr(driver.kiosk.screen, "layout", lambda area: 1 / 0)
    driver.wait_until(lambda: "ZeroDivisionError" in caplog.text)
    driver.wait_for_screen("lobby")

    monkeypatch.setattr(LobbyScreen, "layout", lambda self, area: 1 / 0)
    driver.wait_for_screen("mishap")
    driver.tap("done", "leave")
    driver.wait_for_screen("welcome")
    caplog.clear()


def test_a_personal_kiosk_looks_at_the_wall_comes_back_and_quits(open_kiosk):
    quits = []
    driver = open_kiosk("house_bots = 2", quit_=lambda: quits.append(True))
    driver.tap("guest", "wall")
    driver.wait_until(lambda: driver.latest.on_wall and driver.window.screen_name == "blackjack")
    assert set(driver.window.targets()) == {"back", "react", "my_emblem", "settings", "done"}
    driver.tap("back", "quit")
    assert quits == [True]


def test_a_resized_window_is_laid_out_again_and_taps_still_land(open_kiosk, window):
    driver, before = open_kiosk(), window.get_size()
    driver.wait_for_screen("welcome")
    try:
        window.set_size(480, 700)
        driver.wait_until(lambda: window.stage.canvas.is_portrait)
        driver.tap("guest")
        driver.wait_for_screen("lobby")
    finally:
        window.set_size(*before)
        driver.wait_until(lambda: window.stage.size_px == before)
