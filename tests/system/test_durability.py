import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardhall_shared.protocol import actions
from cardhall_shared.protocol.messages import Ping, Pong
from tests.soak.kills import kill_repeatedly
from tests.support.load import Load
from tests.support.processes import DealerProcess, skip_unless_allowed
from tests.support.raw import RawClient
from tests.support.web import PhoneConnection

MOVES = 10
MOVE_THEN_PING = "RDN" + "RN"
# Stocking deals would add syncs of its own to the trace.
QUIET_DEALER = """
from cardhall_server.model import deal_pool
from cardhall_shared.commands.main import main

deal_pool.DealPool.next_job = lambda self: None
{fault}
main()
"""
SENDS_FIRST = """
from cardhall_server.runtime import dealer
from cardhall_server.runtime import loop

run = loop.Loop.run

def run_sending_first(self):
    def commit(_, hall):
        self._hand_over(dealer.Outcome(*hall.conclude()))
        if hall.changes:
            self._dealer._store.commit(hall.changes)
            hall.changes.clear()
        return dealer.Outcome()

    dealer.Dealer._commit = commit
    run(self)

loop.Loop.run = run_sending_first
"""


def test_a_dealer_or_gateway_killed_under_load_loses_and_doubles_nothing(tmp_path):
    load, _ = kill_repeatedly(tmp_path, 5)
    assert load.moves >= 600
    by_phones = [
        load.acknowledged[each.update.you.id] for each in load.bots if isinstance(each, PhoneConnection)
    ]
    assert sum(map(len, by_phones)) >= 100


def draw_and_ping(dealer):
    with RawClient(dealer) as player:
        player.hello()
        player.do(actions.PlayAsGuest())
        game = player.do(actions.PlaySolitaire()).view.game
        for step in range(MOVES):
            answer = player.do(actions.MoveCards(game.id, step, "draw"))
            # Without a ping between moves, a late sync would pass for the next move's early one.
            player.send(Ping(player.epoch, answer.serial))
            player.receive(Pong)


def syncs_and_sends(tmp_path, fault=""):
    """The dealer's system calls as a player moves: `R` a read, `D` the end of a sync, `N` a send."""
    trace = tmp_path / "trace"
    # Each sync is slowed, so that a send which did not wait for it would be sure to get ahead.
    strace = ["strace", "-f", "-yy", "-o", trace, "-e", "trace=fdatasync,fsync,sendto,recvfrom"]
    strace += ["-e", "inject=fdatasync,fsync:delay_enter=50000"]
    command = [*strace, sys.executable, "-c", QUIET_DEALER.format(fault=fault)]
    dealer = DealerProcess(tmp_path / "hall", "solitaire.winnable_only = false", command).start()
    traced = Path(f"/proc/{dealer.process.pid}/task/{dealer.process.pid}/children").read_text()
    try:
        draw_and_ping(dealer)
    finally:
        os.kill(int(traced), signal.SIGKILL)
        dealer.process.communicate()
    calls = ""
    for line in trace.read_text().splitlines():
        calls += "D" * bool(re.search(r"sync(\(\d+<.*-wal>| resumed>)\) += 0", line))
        calls += "R" * bool(re.search(r"recvfrom\(\d+<TCP", line))
        calls += "N" * bool(re.search(r"sendto\(\d+<TCP", line))
    # The last read may be of the player hanging up.
    return re.sub("R+", "R", calls).rstrip("R")


def test_the_system_calls_show_a_finished_sync_between_each_move_and_its_answer(tmp_path):
    assert syncs_and_sends(tmp_path).endswith(MOVE_THEN_PING * MOVES)


def test_the_system_calls_would_show_a_send_that_came_first(tmp_path):
    calls = syncs_and_sends(tmp_path, SENDS_FIRST)
    assert calls.count("D") >= MOVES
    assert not calls.endswith(MOVE_THEN_PING * MOVES)


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    skip_unless_allowed(
        ["mount", "-t", "tmpfs", "-o", "size=16m,mode=700", "tmpfs", disk], "mount a small disk"
    )
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_full_disk_stops_play_and_loses_nothing_and_play_goes_on_once_there_is_room(small_disk):
    with DealerProcess(small_disk) as dealer, Load(small_disk) as load:
        load.play(10)
        with pytest.raises(OSError, match="No space"):
            (small_disk / "clutter").write_bytes(bytes(16 * 2**20))
        load.play_until(lambda: "disk is full" in dealer.log.read_text(), "the disk to fill")
        load.check_against_disk()
        (small_disk / "clutter").unlink()
        load.play(300)
        load.come_to_rest()
        assert load.check_against_disk() == 0
    assert "Traceback" not in dealer.log.read_text()
