"""Many clients on bad links. Each scene runs as a program of its own, on the clients' machine."""

import pytest

from tests.support.lan import Lan


@pytest.mark.parametrize(
    "scene",
    [
        pytest.param("lossy_lan", id="paired_kiosks_lose_nothing_to_20_percent_loss_or_a_partition"),
        pytest.param("party", id="forty_guests_on_lossy_links_some_suspended_all_reach_the_same_podium"),
    ],
)
def test_bad_links(scene, tmp_path):
    with Lan() as lan:
        host, guests = lan.machine("host", 1), lan.machine("guests", 2)
        guests.play_scene(f"tests.system.{scene}", tmp_path, host.namespace, guests.namespace, host.address)
