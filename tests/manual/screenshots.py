"""Remakes the manual's screenshots from the running product: `./run screenshots [FOLDER]`."""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from cardhall_shared import bots
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.views import TableView
from tests.manual.animation import film_a_race, save_animation
from tests.manual.phones import picture_of_phones
from tests.support.clients import Client
from tests.support.decks import winnable
from tests.support.processes import DealerProcess, seeded_dealer, wait_for
from tests.support.screens import ScreenProcess, make_move

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"
SEED, LINE = winnable()
SETTINGS = """
house_bots = 3
tournaments = { break_seconds = 20, podium_seconds = 30 }
programme = [{ name = "Friday knockout", format = "knockout", days = ["friday"], at = "20:00" }]
"""
SIZE = "1280x720"
PLAY_S = 180
STAFF_PIN = "246810"
FIELD = ("Amara", "Bruno", "Chen", "Dalia", "Emil", "Farah", "Gus", "Hana", "Ines", "Jonas", "Kofi", "Lucia")


def tour(kiosk, wall, save):
    kiosk.shows("welcome")
    save(kiosk, "welcome")
    kiosk.tap("create")
    for letter in "robin":
        kiosk.tap(f"key:{letter}", until=lambda _: True)
    save(kiosk, "sign-in")
    kiosk.tap("next", until=lambda shown: "key:a" not in shown.targets)
    for _ in ("the PIN", "the PIN again"):
        for digit in "1357":
            kiosk.tap(f"key:{digit}", until=lambda _: True)
        kiosk.tap("next")

    kiosk.tap(f"table:{kiosk.update.view.tables[0].id}:sit")
    kiosk.tap("chip:25", until=lambda _: True)
    bet_until_there_is_a_choice(kiosk)
    save(kiosk, "blackjack")
    kiosk.tap("stand")
    kiosk.until(lambda shown: "bet" in shown.targets)
    save(kiosk, "blackjack-settled")
    save(wall, "wall-blackjack")
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")

    play_with_the_coach(kiosk, save)

    kiosk.tap("solitaire:house")
    for move in LINE[:30]:
        make_move(kiosk, move)
    save(kiosk, "solitaire")
    for move in LINE[30:]:
        make_move(kiosk, move)
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")

    kiosk.tap("open_tournament")
    for choice in ("preset:house", "deals:2"):
        kiosk.tap(choice, until=lambda _: True)
    save(kiosk, "tournament-setup")
    kiosk.tap("open")
    kiosk.shows("waiting_room")
    save(kiosk, "waiting-room")
    kiosk.tap("start_now")
    for deal, last_screen in enumerate(("standings", "podium")):
        kiosk.shows("race")
        for move in LINE if deal else LINE[:45]:
            make_move(kiosk, move)
        if not deal:
            save(kiosk, "race")
            save(wall, "wall-race")
            kiosk.tap("give_up")
            kiosk.tap("confirm_give_up")
        kiosk.shows(last_screen)
        save(kiosk, last_screen)
    save(wall, "wall-podium")
    kiosk.tap("to_lobby")
    save(kiosk, "lobby")

    kiosk.tap("past_games")
    listed = kiosk.until(lambda shown: any(name.startswith("game:") for name in shown.targets)).targets
    save(kiosk, "past-games")
    kiosk.tap([name for name in listed if name.startswith("game:")][1])
    kiosk.tap("last", until=lambda _: True)
    kiosk.until(lambda shown: not any("going over" in text for text in shown.texts))
    save(kiosk, "review")
    wall.shows("wall_interval")
    save(wall, "wall-programme")
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")

    kiosk.tap("my_page")
    kiosk.says("Trophies")
    save(kiosk, "player")
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")


def bet_until_there_is_a_choice(kiosk):
    """The shoe may bring a blackjack first, or an offer of insurance."""
    while True:
        offered = kiosk.until(lambda shown: {"bet", "decline", "stand"} & set(shown.targets)).targets
        if "stand" in offered:
            return
        kiosk.tap("decline" if "decline" in offered else "bet")


def play_with_the_coach(kiosk, save):
    """Enough rounds to fill the player's own page."""
    table = next(each for each in kiosk.update.view.tables if each.side_bets)
    kiosk.tap(f"table:{table.id}:sit")
    kiosk.tap("coach", until=lambda shown: shown.update.you.preferences.coach)
    for target in ("chip:100", "side:pairs", "side:three_card"):
        kiosk.tap(target, until=lambda _: True)
    is_saved = False
    for _ in range(7):
        round_ = kiosk.update.view.round
        kiosk.tap("bet")
        while True:
            update = kiosk.until(lambda shown: {"bet", "decline", "stand"} & set(shown.targets)).update
            if update.view.round > round_:
                break
            if not is_saved and "stand" in update.own.moves:
                kiosk.until(lambda shown: not any("Working out" in text for text in shown.texts))
                save(kiosk, "coach")
                is_saved = True
            if update.own.moves:
                move = bots.blackjack_move(update.view, update.own.moves)
                kiosk.tap(move, until=lambda shown, own=update.own: shown.update.own != own)
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")


def play_some_heats(wall, admin, field, save):
    terms = actions.Terms("Saturday blackjack", "blackjack")
    admin.do(actions.CreateTournament(terms, 120))
    number = admin.until(lambda update: [each.id for each in update.view.tournaments if each.blackjack])[0]
    for player, name in zip(field, FIELD, strict=True):
        player.do(actions.CreateAccount(name, "1357"))
        player.do(actions.JoinTournament(number))
    save(wall, "wall-waiting")
    admin.do(actions.ControlTournament(number, "start"))
    wall.says("The heats")

    def play_on():
        """A table with no house bot to wait for would be over before the others had begun."""
        for index, player in enumerate(field):
            view, own = (update := player.update).view, update.own
            if isinstance(view, TableView) and own and view.round < 5:
                if own.most_bet:
                    player.ask(actions.Bet(view.id, view.round, min(chips(25 + 15 * index), own.most_bet)))
                elif own.moves:
                    player.ask(actions.Decide(view.id, own.decision, bots.blackjack_move(view, own.moves)))
        return all(each.round >= 3 for each in wall.update.view.standings)

    wait_for(play_on, "the third round", PLAY_S)
    save(wall, "wall-heats")


def open_the_staff_menu(kiosk, admin, save):
    admin.do(orders.SetStaffPin(STAFF_PIN))
    kiosk.tap("done")
    kiosk.tap("staff")
    for digit in STAFF_PIN:
        kiosk.tap(f"key:{digit}", until=lambda _: True)
    kiosk.tap("next", until=lambda shown: shown.screen == "staff")
    save(kiosk, "staff")


def main(folder):
    # The manual keeps only those that it shows. Another folder gets them all.
    pages = "".join(page.read_text() for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")))

    def save(screen, name):
        if folder == IMAGES and f"images/{name}.png" not in pages:
            return
        time.sleep(2)  # for cards in flight to land
        screen.screenshot().save(folder / f"{name}.png", optimize=True)

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as running:
        scratch = Path(running.enter_context(tempfile.TemporaryDirectory()))
        dealer = running.enter_context(DealerProcess(scratch / "hall", SETTINGS, seeded_dealer(SEED)))
        kiosk, wall = [
            running.enter_context(ScreenProcess(scratch, role, role, "--data", dealer.data, size=SIZE))
            for role in ("kiosk", "wall")
        ]
        tour(kiosk, wall, save)
        admin = running.enter_context(Client(dealer.data, "admin"))
        field = [running.enter_context(Client(dealer.data)) for _ in FIELD]
        open_the_staff_menu(kiosk, admin, save)
        play_some_heats(wall, admin, field, save)
    picture_of_phones().save(folder / "phones.png", optimize=True)
    save_animation(film_a_race(), folder / "race.gif")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
