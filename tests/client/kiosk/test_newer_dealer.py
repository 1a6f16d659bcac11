"""What a kiosk and a wall show when the dealer is newer than they are."""

from unittest.mock import create_autospec

import msgpack
import pytest

from cardhall_client.kiosk.kiosk import Kiosk
from cardhall_client.kiosk.sound.player import Sounds
from cardhall_client.kiosk.ui.geometry import canvas_for
from cardhall_client.link.link import TOO_OLD
from cardhall_shared.protocol import actions
from tests.bench._frames import Cable
from tests.client.kiosk.scenes import targets, texts

CANVAS = canvas_for(1280, 720)


def under_a_newer_dealer(end, *unknown_views):
    """A screen whose dealer sends a view from a later release in place of each of these."""
    cable = Cable(end)
    take = end.take

    def take_newer(frame):
        message = msgpack.unpackb(frame)
        if message.get("view", {}).get("type") in unknown_views:
            message["view"]["type"] = "PokerView"
        take(msgpack.packb(message))

    end.take = take_newer
    return Kiosk(cable, create_autospec(Sounds)(), quit_=None, idle_s=60)


def scene_after(seconds, hall, kiosk):
    for _ in range(2 * seconds):
        hall.wait(0.5)
        kiosk.update(1 + hall.now_ms / 1000)
    return kiosk.compose(CANVAS)[1]


def test_a_kiosk_says_that_it_cannot_read_a_room_and_leads_back_to_the_lobby(hall):
    end = hall.guest()
    kiosk = under_a_newer_dealer(end, "TableView")
    assert TOO_OLD not in texts(scene_after(1, hall, kiosk))
    kiosk.send(actions.Sit(end.view.tables[0].id))
    scene = scene_after(1, hall, kiosk)
    assert TOO_OLD in texts(scene)
    assert (list(targets(scene)), kiosk.pending) == (["to_lobby"], 0)
    targets(scene)["to_lobby"].action()
    assert TOO_OLD not in texts(scene_after(1, hall, kiosk))
    assert kiosk.screen_name == "lobby"


def test_a_wall_says_so_too_and_offers_nothing(hall):
    kiosk = under_a_newer_dealer(hall.kiosk("wall"), "TableView", "LobbyView")
    hall.seated().bet()
    scene = scene_after(2, hall, kiosk)
    assert TOO_OLD in texts(scene)
    assert not targets(scene)


@pytest.mark.parametrize("unknown_views", [["TableView"], ["TableView", "LobbyView"]])
def test_a_player_who_walks_away_from_the_notice_is_signed_out_once(hall, unknown_views):
    end = hall.guest()
    kiosk = under_a_newer_dealer(end, *unknown_views)
    kiosk.send(actions.Sit(end.view.tables[0].id))
    before = hall.store.load().kiosks[0].number
    scene_after(100, hall, kiosk)
    (stored,) = hall.store.load().kiosks
    assert (stored.player, stored.number) == (None, before + 2)
