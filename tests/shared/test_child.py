import os
import subprocess
import sys
import time

import pytest

from cardhall_shared.child import KeptRunning, Worker
from tests.support.processes import children, wait_for


@pytest.fixture
def worker():
    yield (worker := Worker(niceness=3, linger_s=60))
    worker.stop()


def test_one_process_takes_call_after_call_and_gives_way(worker):
    assert worker.submit(os.getpid).result() == worker.submit(os.getpid).result() != os.getpid()
    assert worker.submit(os.nice, 0).result() == min(os.nice(0) + 3, 19)


def test_the_work_has_no_input_and_what_it_prints_spoils_no_answer(worker):
    assert worker.submit(os.read, 0, 1).result() == b""
    assert worker.submit(os.write, 1, b"noise").result() == 5


def test_trouble_with_a_file_comes_back_as_it_was_raised(worker, tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        worker.submit(os.stat, tmp_path / "missing").result()


def test_a_worker_that_dies_or_is_stopped_fails_its_call_and_is_replaced(worker):
    others = children()
    assert isinstance(worker.submit(os._exit, 1).exception(), ChildProcessError)
    endless = worker.submit(time.sleep, 600)
    worker.stop()
    assert isinstance(endless.exception(), ChildProcessError) and children() <= others
    assert worker.submit(abs, -2).result() == 2


@pytest.mark.parametrize("ending", ["os.kill(os.getpid(), 9)", "sys.exit()"])
def test_a_busy_worker_ends_quietly_with_its_parent(ending):
    parent = f"""
import os, sys, time
from cardhall_shared.child import Worker
worker = Worker(linger_s=600)
print(worker.submit(abs, -7).result(), flush=True)
worker.submit(time.sleep, 600)
time.sleep(0.05)
{ending}
"""
    # The child shares standard error, so this returns only once both have gone.
    done = subprocess.run([sys.executable, "-c", parent], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("7\n", "")


def test_a_file_in_the_current_folder_is_not_taken_for_a_module(worker, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert worker.submit(abs, -2).result() == 2


def test_a_command_that_cannot_start_says_why_and_its_status_is_ours(capfd):
    others = children()
    with pytest.raises(SystemExit) as stopped, KeptRunning("juggle"):
        pass
    assert stopped.value.code == 2 and "juggle" in capfd.readouterr().err
    wait_for(lambda: children() <= others)
