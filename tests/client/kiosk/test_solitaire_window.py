"""Whole games in a real window, against a real dealer."""

from random import Random

import pytest
from arcade import key

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_shared.bots import solitaire_move
from cardhall_shared.protocol.actions import GiveUp, MoveCards, OpenTournament, PlayAsGuest, StartNow
from cardhall_shared.solitaire.moves import Draw, PileHome, PileToPile, WasteHome, WasteToPile, parse_move
from tests.support.clients import Client

# The bots' way of playing wins this deal under the house rules, in about a hundred moves.
WINNABLE = bytes([186]) * 32
QUICK_TOURNAMENTS = "[tournaments]\ncountdown_seconds = 0.5\nbreak_seconds = 1\n"


def game_of(driver):
    latest = driver.latest
    return latest.view.game if hasattr(latest.view, "game") else latest.own.game


def route(move):
    """The targets that a move goes from and to."""
    match parse_move(move):
        case Draw():
            return ("stock",)
        case WasteHome():
            return "waste", "foundation:C"
        case WasteToPile(target):
            return "waste", f"pile:{target + 1}"
        case PileHome(source):
            return f"pile:{source + 1}", "foundation:C"
        case PileToPile(source, target, count):
            return f"pile:{source + 1}" + (f":{count}" if count > 1 else ""), f"pile:{target + 1}"


def by_dragging(driver, names):
    targets = driver.window.targets()
    driver.drag(targets[names[0]].centre, targets[names[-1]].centre)


class ByTapping:
    def __init__(self):
        self._last_place, self._last_s = None, 0

    def __call__(self, driver, names):
        for name in names:
            place = name.split(":")[:2]
            if place == self._last_place != ["stock"]:
                driver.wait_until(lambda: driver.kiosk.now_s > self._last_s + theme.DOUBLE_TAP_S)
            driver.tap_at(driver.window.targets()[name].centre)
            self._last_place, self._last_s = place, driver.kiosk.now_s


def by_keyboard(driver, names):
    for name in names:
        kind, _, rest = name.partition(":")
        if kind == "pile" and ":" in rest:
            walk_to(driver, name)
            driver.press(key.ENTER)
        else:
            driver.type({"stock": " ", "waste": "w", "foundation": "h"}.get(kind, rest))


def walk_to(driver, name):
    controls = driver.window.controls
    for _ in range(40):
        here = controls.focus.among(controls.targets)
        if here.name == name:
            return
        (x, y), (to_x, to_y) = (driver.window.targets()[each].centre for each in (here.name, name))
        if abs(to_x - x) > 1:
            driver.press(key.RIGHT if to_x > x else key.LEFT)
        else:
            driver.press(key.DOWN if to_y > y else key.UP)
    pytest.fail(f"The arrows never reached {name}.")


def win(driver, gesture):
    whim, draws, first = Random(0), 0, game_of(driver)
    while not (game := game_of(driver)).won and game.id == first.id:
        move = solitaire_move(game, draws, whim)
        draws = draws + 1 if move == "draw" else 0
        gesture(driver, route(move))
        driver.wait_until(lambda game=game: game_of(driver).step == game.step + 1, move)


@pytest.mark.parametrize("gesture", [ByTapping(), by_keyboard], ids=["tapping", "keyboard"])
def test_a_whole_deal_is_won(open_kiosk, gesture):
    driver = open_kiosk(seed=WINNABLE)
    driver.tap("guest", "solitaire:house", "tap_mode", "tap_selects")
    driver.wait_until(lambda: not driver.latest.you.preferences.tap_moves_card)
    win(driver, gesture)
    driver.wait_for_text("You won!")
    driver.tap("new_deal")
    driver.wait_for_text("0 of 52 home")


def test_a_flurry_of_taps_all_count_and_the_stock_comes_round_in_the_same_order(open_kiosk):
    driver = open_kiosk(seed=WINNABLE)
    driver.tap("guest", "solitaire:house", "stock")
    driver.wait_until(lambda: game_of(driver).step == 1)
    first_three = game_of(driver).board.waste
    for _ in range(9):
        driver.tap_at(driver.window.targets()["stock"].centre)
    driver.wait_until(lambda: game_of(driver).step == 10)
    assert game_of(driver).board.waste == first_three


def test_a_refused_move_shows_the_dealers_reason_and_play_goes_on(open_kiosk):
    driver = open_kiosk(seed=WINNABLE)
    driver.tap("guest", "solitaire:house")
    driver.wait_for_screen("solitaire")
    pile = next(number for number in range(1, 8) if f"t{number}>f" not in game_of(driver).moves)
    by_dragging(driver, (f"pile:{pile}", "foundation:H"))
    driver.tap_at(driver.window.targets()["stock"].centre)
    driver.wait_for_text("A foundation goes up from the ace")
    driver.wait_until(lambda: game_of(driver).step == 1)


def test_a_tournament_is_opened_and_won_by_dragging(open_kiosk):
    driver = open_kiosk(QUICK_TOURNAMENTS, seed=WINNABLE)
    driver.tap("guest", "open_tournament", "preset:house", "deals:2", "open")
    driver.wait_for_screen("race")
    driver.tap("give_up", "confirm_give_up")
    driver.wait_until(lambda: driver.window.screen_name == "race" and driver.latest.view.deal == 2)
    win(driver, by_dragging)
    assert (driver.window.screen_name, driver.latest.view.phase) == ("race", "finished")
    driver.wait_for_screen("podium")
    assert {"You win!", "1 won · 52 home"} <= set(driver.texts)
    driver.tap("to_lobby")
    driver.wait_for_screen("lobby")


def test_the_wall_leaves_blackjack_for_a_race_and_ends_on_its_podium(open_kiosk):
    wall = open_kiosk(wall=True)
    wall.wait_for_screen("blackjack")
    with Client(wall.dealer.data) as racer:
        name = racer.do(PlayAsGuest()).you.name
        racer.do(StartNow(racer.do(OpenTournament(deals=1)).view.id))
        game = racer.until(lambda update: update.own.game)
        wall.wait_for_text("Deal 1 of 1")
        faces = {element.face for element in wall.window.scene if isinstance(element, PlayingCard)}
        assert faces == {"back", *(pile.face_up[0] for pile in game.board.piles)}
        assert wall.window.targets() == {}
        racer.do(MoveCards(game.id, game.step, "draw"))
        racer.do(GiveUp(game.id))
        wall.wait_for_text(f"{name} wins!")
