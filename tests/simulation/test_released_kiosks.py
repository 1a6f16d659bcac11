"""Every simulated world, and every test's `Hall`, reads each message as a released kiosk would."""

import msgpack
import pytest

from tests.simulation.world import Watcher, World
from tests.support.released import WouldBeDropped, read_as_released


class Kinds(Watcher):
    def __init__(self):
        self.seen = set()

    def sent(self, key, frame):
        message = read_as_released(frame)
        parts = message, getattr(message, "view", None), getattr(message, "own", None)
        self.seen.update(type(part).__name__ for part in parts)


def test_a_released_kiosk_can_read_every_view_that_the_simulation_sends():
    views = {"LobbyView", "TableView", "SoloView", "TournamentView", "StatusView"}
    owns = {"LobbyOwn", "SeatOwn", "BackerOwn", "EntrantOwn", "SpectatorOwn"}
    wanted, kinds = {"Welcome", "Pong", *views, *owns}, Kinds()
    for number in range(4, 8):
        world = World(number, kinds)
        while world.now_ms < 60_000 and not wanted <= kinds.seen:
            world.step()
    assert wanted - kinds.seen == set()


@pytest.mark.parametrize(
    "plant",
    [
        lambda update: update["view"]["rules"].update(five_card_charlie=False),
        lambda update: update["view"].update(phase="dancing"),
        lambda update: update["view"].pop("shoe"),
        lambda update: update.update(events=[{"type": "Waved"}]),
        lambda update: update.update(role="phone"),
    ],
    ids=["a new rule", "a new phase", "a lost key", "a new event", "a new role"],
)
def test_what_a_released_kiosk_would_drop_is_caught(hall, plant):
    kiosk = hall.seated()
    update = msgpack.unpackb(kiosk.frames[-1])
    kiosk.take(msgpack.packb({**update, "a_new_key": 1}))
    plant(update)
    with pytest.raises(WouldBeDropped):
        kiosk.take(msgpack.packb(update))
