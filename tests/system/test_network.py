import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.processes import skip_unless_allowed

# From the range kept for documentation. The two namespaces have no other route, and none to this machine.
DEALER, KIOSKS = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def lan():
    def ip(*words):
        subprocess.run(["ip", *words], check=True)

    dealer, kiosks = f"cardhall-{os.getpid()}-dealer", f"cardhall-{os.getpid()}-kiosks"
    with ExitStack() as cleanup:
        for name in (dealer, kiosks):
            skip_unless_allowed(["ip", "netns", "add", name], "make a network namespace")
            cleanup.callback(ip, "netns", "delete", name)
            skip_unless_allowed(["ip", "-n", name, "link", "show"], "enter a network namespace")
        ip("-n", dealer, "link", "add", "lan", "type", "veth", "peer", "name", "lan", "netns", kiosks)
        for name, address in ((dealer, DEALER), (kiosks, KIOSKS)):
            ip("-n", name, "address", "add", f"{address}/24", "dev", "lan")
            ip("-n", name, "link", "set", "lan", "up")
            ip("-n", name, "link", "set", "lo", "up")
        yield dealer, kiosks


def test_paired_kiosks_lose_nothing_to_20_percent_loss_or_a_partition(lan, tmp_path):
    dealer, kiosks = lan
    scene = [sys.executable, "-m", "tests.system.lossy_lan", tmp_path, dealer, kiosks, DEALER]
    done = subprocess.run(
        ["ip", "netns", "exec", kiosks, *scene], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
