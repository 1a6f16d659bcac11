"""The dealer that `play` keeps running as a child process."""

import subprocess
import sys
import threading
from pathlib import Path


class OwnDealer:
    """The child stops when its standard input closes, so it never outlives this process."""

    def __init__(self, data: Path) -> None:
        self._command = [
            sys.executable,
            "-P",
            "-m",
            "cardhall_shared",
            "serve",
            "--for-play",
            f"--data={data}",
        ]
        self._starting = threading.Lock()
        self._wanted = True

    def __enter__(self) -> None:
        if not self._start():
            raise SystemExit(self._process.wait() or 1)  # it has said why
        threading.Thread(target=self._keep_running, daemon=True).start()

    def __exit__(self, *exception: object) -> None:
        with self._starting:
            self._wanted = False
        assert self._process.stdin is not None
        self._process.stdin.close()
        self._process.wait()

    def _start(self) -> bool:
        self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout is not None
        return self._process.stdout.readline().startswith(b"ready")

    def _keep_running(self) -> None:
        # Status 0 means that it was asked to stop, as by Ctrl-C.
        while self._process.wait():
            with self._starting:
                if not (self._wanted and self._start()):
                    return
