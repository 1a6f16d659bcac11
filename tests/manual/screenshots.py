"""Remakes the manual's screenshots from the running product: `./run screenshots [FOLDER]`."""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.support.decks import winnable
from tests.support.processes import DealerProcess, seeded_dealer
from tests.support.screens import ScreenProcess, make_move

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"
SEED, LINE = winnable()
SETTINGS = """
house_bots = 3
tournaments = { break_seconds = 20, podium_seconds = 10 }
programme = [{ name = "Friday knockout", format = "knockout", days = ["friday"], at = "20:00" }]
"""
SIZE = "1280x720"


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
    kiosk.tap("bet")
    kiosk.until(lambda shown: "stand" in shown.targets)
    save(kiosk, "blackjack")
    kiosk.tap("stand")
    kiosk.until(lambda shown: "bet" in shown.targets)
    save(kiosk, "blackjack-settled")
    save(wall, "wall-blackjack")
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")

    kiosk.tap("solitaire:house")
    for move in LINE[:30]:
        make_move(kiosk, move)
    save(kiosk, "solitaire")
    kiosk.tap("back", until=lambda shown: shown.screen == "lobby")

    kiosk.tap("open_tournament")
    kiosk.tap("deals:2", until=lambda _: True)
    save(kiosk, "tournament-setup")
    kiosk.tap("open")
    kiosk.shows("waiting_room")
    save(kiosk, "waiting-room")
    kiosk.tap("start_now")
    for deal, last_screen in enumerate(("standings", "podium")):
        kiosk.shows("race")
        for move in LINE[: 8 if deal else 45]:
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
    save(kiosk, "review")
    wall.shows("wall_interval")
    save(wall, "wall-programme")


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


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
