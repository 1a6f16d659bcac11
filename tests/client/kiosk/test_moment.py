"""A screen is not laid out while its `moment` stands still, so nothing on it may change meanwhile."""

from unittest.mock import create_autospec

import pytest

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.kiosk.window import LOOK_EVERY_S
from cardhall_shared.cards import DECK, rank
from tests.bench._frames import FRAMES_A_SECOND, SIZE, Cable, full_table, race_on_the_wall
from tests.support.hall import Hall, stack_shoes

LOOKS = 600


def dawdler(hall):
    """Bets, and then lets the clock play the hand, which brings a toast."""
    player = hall.seated()
    player.bet()
    return player, lambda frame: None


def kept_waiting(hall):
    """Another player is slow to bet, so nothing changes but the clock."""
    player, _slow = hall.seated(), hall.seated()
    player.bet()
    return player, lambda frame: None


@pytest.mark.parametrize("scenario", [full_table, dawdler, kept_waiting, race_on_the_wall])
def test_a_busy_screen_mostly_stands_still_and_then_has_nothing_new_to_show(scenario, monkeypatch):
    stack_shoes(monkeypatch, " ".join([card for card in DECK if rank(card) >= 10] * 6))
    hall = Hall(blackjack={"betting_seconds": 60})
    end, play = scenario(hall)
    kiosk = Kiosk(Cable(end), create_autospec(Sounds)(), quit_=None, idle_s=3600)
    frames_a_look, before, spared = round(LOOK_EVERY_S * FRAMES_A_SECOND), (None, None), 0
    for look in range(LOOKS):
        hall.wait(LOOK_EVERY_S)
        for frame in range(look * frames_a_look, (look + 1) * frames_a_look):
            play(frame)
        news = kiosk.update(1 + hall.now_ms / 1000)
        now = kiosk.moment, kiosk.compose(canvas_for(*SIZE))
        if not news and now[0] == before[0]:
            assert now[1] == before[1]
            spared += 1
        before = now
    assert spared > LOOKS / 3
