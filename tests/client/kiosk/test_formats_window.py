"""Knockouts, open events and following, in a real window against a real dealer."""

from contextlib import ExitStack

from cardhall_shared.protocol import actions
from tests.client.kiosk.events import LINE, SEED
from tests.support.clients import AttendedClient
from tests.support.processes import cardhall_json

SETTINGS = "house_bots = 0\ntournaments = { countdown_seconds = 600, break_seconds = 600 }"
TO_FIRST_HOME = LINE[: next(n for n, move in enumerate(LINE, start=1) if move.endswith(">f"))]


def admin(driver, *arguments):
    return cardhall_json("admin", "--data", driver.dealer.data, "tournament", *arguments)["tournament"]


def bring_a_card_home(rival):
    game = rival.until(lambda update: update.own.game)
    for move in TO_FIRST_HOME:
        game = rival.do(actions.MoveCards(game.id, game.step, move)).own.game
    return game


def test_a_player_who_is_knocked_out_stays_to_follow_a_finalist(open_kiosk):
    driver = open_kiosk(SETTINGS, seed=SEED)
    driver.tap("guest", "open_tournament", "format:knockout", "preset:house", "open")
    driver.wait_for_screen("waiting_room")
    number = driver.latest.view.id
    with ExitStack() as running:
        rivals = [running.enter_context(AttendedClient(driver.dealer.data)) for _ in range(2)]
        first, second = (rival.do(actions.PlayAsGuest()).you.id for rival in rivals)
        for rival in rivals:
            rival.do(actions.JoinTournament(number))
        driver.tap("start_now")
        driver.wait_for_text("▲ 2 go on")
        driver.tap("give_up", "confirm_give_up", f"follow:{second}")
        driver.wait_for_text("Following")
        assert driver.latest.own.following.player.id == second
        for rival in rivals:
            rival.do(actions.GiveUp(bring_a_card_home(rival).id))
        driver.wait_for_text("You are out, in place 3.")
        admin(driver, "start", number)
        driver.wait_for_screen("spectating")
        assert {"The final", "Following"} <= set(driver.texts)
        driver.type("n")
        driver.wait_until(lambda: driver.latest.own.following.player.id == first)
        driver.tap("follow_action")
        driver.wait_until(lambda: "Following" not in driver.texts)
        assert {rival.update.you.name for rival in rivals} <= set(driver.texts)


def test_an_attempt_at_an_open_event_survives_a_pause_and_ends_with_a_place(open_kiosk):
    driver = open_kiosk(SETTINGS, seed=SEED)
    driver.wait_for_screen("welcome")
    number = admin(driver, "create", "--format", "open", "--deals", 1)
    driver.kiosk.send(actions.CreateAccount("Robin", "1357"))
    driver.wait_for_screen("lobby")
    driver.kiosk.send(actions.Watch(number))
    driver.tap("join", "start_now")
    driver.wait_for_text("Deal 1 of 1")
    admin(driver, "pause", number)
    driver.wait_for_text("Your clock is stopped.")
    admin(driver, "resume", number)
    driver.tap("give_up", "confirm_give_up")
    driver.wait_for_text("For now you are in place 1 of 1.")
    assert "start_now" not in driver.window.targets()
