"""Real processes: the `cardhall` command, a dealer and a virtual screen."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardhall_server.settings.schema import DEFAULT_TABLES
from cardhall_shared.edge_cache import cached_edge_percent

CARDHALL = [sys.executable, "-m", "cardhall_shared"]

_WITHOUT_PROOFS = """
from cardhall_server.model.deal_pool import DealTried
from cardhall_server.runtime import loop, prover
from cardhall_shared.commands.main import main
prover.Prover.run = lambda self, job: DealTried(job, {grades}[job.seed[0] % len({grades})])
{shuffle}
main()
"""
# A new dealer spends seconds proving deals. This one passes them all: use CARDHALL where the proof matters.
QUICK_DEALER = [sys.executable, "-c", _WITHOUT_PROOFS.format(grades=["easy", "medium", "hard"], shuffle="")]


def seeded_dealer(seed):
    """The product has no way to fix a shuffle, so this replaces a quick dealer's source of seeds."""
    shuffle = f"loop._entropy = lambda purpose: {seed!r}"
    return [sys.executable, "-c", _WITHOUT_PROOFS.format(grades=["medium"], shuffle=shuffle)]


def wait_for(condition, what="a condition", seconds=60, pause_s=0.01):
    """Returns the condition's first true value. The limit is only there to end a test that has hung."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause_s)
    return value


def children():
    """The ids of this process's children."""
    found = set()
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if stat.read_text().rpartition(")")[2].split()[1] == str(os.getpid()):
                found.add(int(stat.parent.name))
    return found


def skip_unless_allowed(command, what):
    """Runs a command that needs more rights than an ordinary user has."""
    try:
        done = subprocess.run(command, capture_output=True, text=True)
    except FileNotFoundError:
        pytest.skip(f"Cannot {what}: there is no {command[0]}.")
    if done.returncode:
        pytest.skip(f"Cannot {what}: {done.stderr.strip()}")


def cardhall(*arguments, **options):
    command = [*CARDHALL, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


def cardhall_json(*arguments, **options):
    done = cardhall(*arguments, "--json", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


class DealerProcess:
    """`cardhall serve` on loopback. Started again, it takes the port that it had before."""

    def __init__(self, data, settings="", command=QUICK_DEALER):
        self.data = data
        self.port = 0
        self.process = None
        self.command = command
        self.log = data.with_name(f"{data.name}.log")
        data.mkdir(mode=0o700, exist_ok=True)
        (data / "hall.toml").write_text(settings)
        # The dealer's own worker gives way to everything, so on a busy machine it would take minutes.
        for table in DEFAULT_TABLES:
            cached_edge_percent(replace(table.rules, penetration=0))

    def start(self):
        command = [*self.command, "serve", "--data", str(self.data), "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        line = self.process.stdout.readline()
        assert line.startswith("ready"), self.log.read_text()
        self.port = int(line.split(",")[0].rpartition(":")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @contextmanager
    def frozen(self):
        """It answers nothing meanwhile."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate()
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()


@contextmanager
def virtual_screen(size="1280x720", *flags):
    """Yields the DISPLAY of a new Xvfb."""
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{size}x24", "-nolisten", "tcp", *flags]
    server = subprocess.Popen([*command, "-noreset"], pass_fds=[write_end], stderr=subprocess.DEVNULL)
    os.close(write_end)
    try:
        with os.fdopen(read_end) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start."
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
