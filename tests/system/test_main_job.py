"""The whole product: a real dealer, two kiosks and a wall, played with real pointer events."""

from contextlib import ExitStack

import pytest

from cardhall_shared.chips import chips
from cardhall_shared.protocol import views
from tests.support.decks import winnable
from tests.support.processes import DealerProcess, cardhall_json, seeded_dealer
from tests.support.screens import ScreenProcess, make_move

SEED, LINE = winnable()
TO_FIRST_HOME = LINE[: next(n for n, move in enumerate(LINE, start=1) if move.endswith(">f"))]
# No clock should decide anything here, however slow the machine.
SETTINGS = """
blackjack = { betting_seconds = 600, decision_seconds = 600, insurance_seconds = 600 }
tournaments = { countdown_seconds = 600, podium_seconds = 600 }
"""


@pytest.fixture
def venue(tmp_path):
    with ExitStack() as running:
        dealer = running.enter_context(DealerProcess(tmp_path / "hall", SETTINGS, seeded_dealer(SEED)))
        screens = [
            running.enter_context(ScreenProcess(tmp_path, name, role, "--data", dealer.data, size="960x540"))
            for name, role in (("ann", "kiosk"), ("bob", "kiosk"), ("wall", "wall"))
        ]
        yield dealer, *screens


def play_a_round(*players):
    for player in players:
        player.tap("bet")

    def make_one_decision():
        for player in players:
            shown = player.shown
            for move in {"decline", "stand"} & shown.targets.keys():
                player.tap(move, until=lambda now, before=shown: now.update.own != before.update.own)

    players[0].until(lambda shown: make_one_decision() or shown.update.view.round == 2, "the round's end")


def test_two_kiosks_share_a_table_then_race_to_a_podium_while_the_wall_watches(venue):
    dealer, ann, bob, wall = venue
    for kiosk in (ann, bob):
        kiosk.tap("guest")
        table = kiosk.shows("lobby").update.view.tables[1]
        kiosk.tap(f"table:{table.id}:sit")
    play_a_round(ann, bob)
    on_wall = wall.until(
        lambda shown: getattr(shown.update and shown.update.view, "round", 0) == 2
    ).update.view
    paid = {spot.player.id: spot.net for spot in on_wall.spots}
    assert (on_wall.id, len(paid)) == (table.id, 2)
    for kiosk in (ann, bob):
        you = kiosk.until(lambda shown: shown.update.view.round == 2).update.you
        assert you.chips == chips(1000) + paid[you.id]

    # A kiosk that is killed comes back to its seat.
    seat = bob.update.own
    bob.kill()
    bob.start()
    # Killed so soon after the round, it may be told the result again, as it might have missed it.
    if bob.until(lambda shown: shown.screen in ("blackjack", "missed")).screen == "missed":
        bob.tap("close")
    assert bob.shows("blackjack").update.own == seat

    for kiosk in (ann, bob):
        kiosk.tap("back", until=lambda shown: shown.screen == "lobby")
    ann.tap("open_tournament")
    ann.tap("preset:house", until=lambda _: True)
    ann.tap("open")
    bob.tap(f"tournament:{ann.shows('waiting_room').update.view.id}:join")
    ann.tap("start_now")
    assert ann.shows("race").update.own.game.board == bob.shows("race").update.own.game.board
    for move in TO_FIRST_HOME:
        make_move(bob, move)
    leader = wall.until(lambda shown: sum(shown.update.view.boards[0].board.foundations)).update.view.boards[
        0
    ]
    assert leader.player.id == bob.update.you.id
    for kiosk in (ann, bob):
        kiosk.tap("give_up")
        kiosk.tap("confirm_give_up")
    podiums = [
        ann.shows("podium"),
        bob.shows("podium"),
        wall.until(lambda s: s.update.view.phase == "finished"),
    ]
    for podium in podiums:
        assert isinstance(podium.update.view, views.TournamentView)
        ranking = [(each.place, each.player.id, each.score.home) for each in podium.update.view.standings]
        assert ranking == [(1, bob.update.you.id, 1), (2, ann.update.you.id, 0)]
    assert len(wall.screenshot().getcolors(1 << 24)) > 1000
    ann.tap("done", until=lambda shown: "leave" in shown.targets)
    ann.tap("leave", until=lambda shown: shown.update.you is None)
    audit = cardhall_json("audit", "--data", dealer.data)
    assert (audit["ok"], audit["games"]) == (True, 3)
