"""Runs the release's bots, wall and admin against today's dealer: `./run soak release [SECONDS]`.

The release is installed from git history, with its own locked packages, into the user's cache folder. Its
bots play for SECONDS before the dealer is killed, and as long again after. The soak fails if any of them
drops a message, complains, or stops following the hall.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from tests.support.processes import CARDHALL, DealerProcess, cardhall_json, virtual_screen, wait_for

RELEASE = "f41cea4"
ROOT = Path(__file__).parents[2]
HOME = user_cache_path("cardhall") / f"release-{RELEASE}"
PYTHON = HOME / "venv" / "bin" / "python"
COMMAND = PYTHON.with_name("cardhall")
PROBE = HOME / "tests" / "support" / "probe.py"
ALOUD = [PYTHON, "-I", Path(__file__).with_name("_released_command.py")]

SETTINGS = """
[tournaments]
countdown_seconds = 3
break_seconds = 1
podium_seconds = 2
"""
BOTS = ["--blackjack", 4, "--solitaire", 3, "--blackjack-tournament", 3, "--think-ms", 100]
ORDERS = ["status", "kiosks", "players", "mute", "unmute", "close-table Double Deck", "reload"]
ORDERS += ["open-table Double Deck", "report", "log"]


def install():
    if (HOME / "installed").exists() and PYTHON.exists():
        return
    git = ["git", "-C", ROOT, "archive", RELEASE]
    source = subprocess.run(git, capture_output=True) if shutil.which("git") else None
    if source is None or source.returncode:
        sys.exit(
            f"This soak needs git, and commit {RELEASE} in this copy's history. "
            "Run it in a full clone; in a shallow one, first run `git fetch --unshallow`."
        )
    print(f"Installing {RELEASE} in {HOME}", flush=True)
    HOME.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x", "-C", HOME], input=source.stdout, check=True)
    subprocess.run([sys.executable, "-m", "venv", "--clear", HOME / "venv"], check=True)
    pip = [PYTHON, "-I", "-m", "pip", "--disable-pip-version-check", "install", "--quiet", "--no-compile"]
    subprocess.run([*pip, "--require-hashes", "-r", HOME / "deploy" / "locks" / "kiosk.txt"], check=True)
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", HOME], check=True)
    (HOME / "installed").touch()


class Released:
    """The release's commands, at one dealer. Anything that they write to standard error is a failure."""

    def __init__(self, data):
        self.data = data
        self._complaints = data.with_name("complaints")
        self._wall_state = data.with_name("wall.json")
        self._watched = data.with_name("watched.jsonl")

    @contextmanager
    def _running(self, script, *arguments, **options):
        command = [*ALOUD, script, *map(str, arguments), "--data", self.data]
        with self._complaints.open("a") as log, subprocess.Popen(command, stderr=log, **options) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def watching(self):
        """Keeps a wall in a real window, and `admin watch`."""
        with ExitStack() as stack:
            on_screen = {**os.environ, "DISPLAY": stack.enter_context(virtual_screen("640x360"))}
            stack.enter_context(self._running(PROBE, self._wall_state, "wall", env=on_screen))
            lines = stack.enter_context(self._watched.open("w"))
            stack.enter_context(self._running(COMMAND, "admin", "watch", "--json", stdout=lines))
            yield

    def command(self, *arguments):
        return self._running(COMMAND, *arguments, "--json", stdout=subprocess.PIPE)

    def result_of(self, process):
        printed, _ = process.communicate()
        self.check()
        assert process.returncode == 0
        return json.loads(printed)

    def admin(self, *arguments):
        with self.command("admin", *arguments) as process:
            return self.result_of(process)

    def check(self):
        assert not (complaints := self._complaints.read_text()), complaints[:2000]

    def until(self, condition, what):
        return wait_for(lambda: self.check() or condition(), what, pause_s=0.1)

    def wall(self):
        return json.loads(self._wall_state.read_text()) if self._wall_state.exists() else {"texts": []}

    def wall_view(self):
        return (self.wall().get("update") or {}).get("view", {})

    def until_shown(self, words):
        self.until(lambda: any(words in text for text in self.wall()["texts"]), f"{words!r} on the wall")
        self.until(lambda: words in self._watched.read_text(), f"{words!r} in `admin watch`")


def play(released, seconds):
    """Returns the bots' moves. The wall must follow their table from one round to the next."""
    with released.command("bots", *BOTS, "--seconds", seconds) as bots:
        released.admin("wall", "Main Floor")
        first = released.until(lambda: released.wall_view().get("round"), "a table on the wall")
        released.until(lambda: released.wall_view().get("round", 0) > first, "the wall's next round")
        released.admin("wall", "auto")
        report = released.result_of(bots)
    assert report["moves"] and report["rounds"], report
    assert "The dealer stopped answering." not in report["error_reasons"], report
    return report["moves"]


def show_every_format(released):
    for format_ in ("race", "knockout", "open", "blackjack"):
        name = f"Old {format_}"
        number = released.admin("tournament", "create", "--format", format_, "--name", name)["tournament"]
        released.admin("wall", number)
        released.until_shown(name)
        released.admin("tournament", "cancel", number)


def main(seconds=20):
    install()
    with (
        tempfile.TemporaryDirectory() as folder,
        DealerProcess(Path(folder) / "hall", SETTINGS, command=CARDHALL) as dealer,
    ):
        released = Released(dealer.data)
        with released.watching():
            released.until(released.wall_view, "the wall")
            moves = play(released, seconds)
            dealer.kill()
            dealer.start()
            released.admin("announce", "Back again")
            released.until_shown("Back again")
            moves += play(released, seconds)
            show_every_format(released)
            for order in ORDERS:
                released.admin(*order.split())
        released.check()
        stored = cardhall_json("audit", "--data", dealer.data)["moves"]
        assert stored == moves, f"The bots saw {moves} moves acknowledged, and the dealer stored {stored}."
        assert "Traceback" not in dealer.log.read_text(), dealer.log.read_text()
    print(f"The bots of {RELEASE} made {moves:,} moves, all of them stored, and the audit passes.")
    print("Its wall and admin followed the hall through a restart. None of them dropped a message.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
