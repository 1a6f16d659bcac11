"""A blackjack tournament from its set-up screen to its podium, in a real window against a real dealer."""

from contextlib import ExitStack

from cardhall_client.bots.players import BlackjackEntrant
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import SeatOwn, TableView
from tests.client.kiosk.events import SEED
from tests.support.clients import Client
from tests.support.processes import cardhall_json

SETTINGS = "house_bots = 0\ntournaments = { countdown_seconds = 600, break_seconds = 1 }"


def guests_in(running, driver, number, count):
    rivals = [running.enter_context(Client(driver.dealer.data)) for _ in range(count)]
    for rival in rivals:
        rival.do(actions.PlayAsGuest())
        rival.do(actions.JoinTournament(number))
    return rivals


def play_until(driver, rivals, condition):
    """The rivals play as bots do. The window's player bets what is offered, and stands."""
    bot = BlackjackEntrant(is_host=False)

    def step():
        for rival in rivals:
            rival.poll()
            if isinstance(rival.update.view, TableView) and (action := bot.next_action(rival.update)):
                rival.ask(action)
        if isinstance(driver.latest.own, SeatOwn) and not driver.kiosk.pending:
            offered = driver.window.targets()
            if name := next(
                (each for each in ("bet", "decline", "stand", "chip:25") if each in offered), None
            ):
                driver.tap_at(offered[name].centre)
        return condition()

    driver.wait_until(step)


def test_a_player_opens_a_tournament_plays_it_to_the_podium_and_finds_the_cup_on_their_page(open_kiosk):
    driver = open_kiosk(SETTINGS, seed=SEED)
    driver.tap("guest")
    driver.kiosk.send(actions.SetPreferences(actions.Preferences(reduced_motion=True)))
    driver.tap("open_tournament", "format:blackjack", "rounds:5", "open")
    driver.wait_for_text("5 rounds · stacks of 1,000")
    with ExitStack() as running:
        rivals = guests_in(running, driver, driver.latest.view.id, 1)
        driver.wait_for_text("2 players are in")
        driver.enter("start_now")
        driver.wait_for_text("Round 1 of 5")
        play_until(driver, rivals, lambda: driver.window.screen_name == "podium")
    place = driver.latest.own.standing.place
    assert f"You finished in place {place} of 2." in driver.texts
    driver.enter("to_lobby")
    driver.tap("my_page")
    driver.wait_for_text(f"{('1st', '2nd')[place - 1]} of 2")


def test_a_spectator_follows_a_player_to_their_table_and_back_and_sees_it_through(open_kiosk):
    driver = open_kiosk(SETTINGS, seed=SEED)
    driver.tap("guest")
    admin = ("admin", "--data", driver.dealer.data, "tournament")
    number = cardhall_json(*admin, "create", "--format", "blackjack", "--rounds", 1)["tournament"]
    with ExitStack() as running:
        rivals = guests_in(running, driver, number, 8)
        driver.tap(f"tournament:{number}:watch")
        cardhall_json(*admin, "start", number)
        driver.wait_for_text("Table 2")
        assert driver.texts.count("Last hand") == 2
        seated = (each.player for each in driver.latest.view.standings if each.table == 2)
        (chosen,) = (each for each in seated if f"follow:{each.id}" in driver.window.targets())
        driver.tap(f"follow:{chosen.id}")
        driver.wait_for_screen("blackjack")
        assert chosen in [seat.player for seat in driver.latest.view.seats]
        driver.tap("standings")
        driver.wait_for_screen("spectating")
        play_until(driver, rivals, lambda: "The finalists" in driver.texts)
        play_until(driver, rivals, lambda: driver.window.screen_name == "podium")
    assert f"{driver.latest.view.standings[0].player.name} wins!" in driver.texts
