"""The one way to run a child process: `Worker` calls functions; `KeptRunning` and `KeptTrying` run commands.

A child's standard input is a pipe from its parent, which closes however the parent ends. The child then
sends itself SIGTERM, so it never outlives the parent. Standard error is shared. Ctrl-C is the parent's alone.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NoReturn, TypeVar, cast

from cardhall_shared.errors import UserError
from cardhall_shared.machine import give_way

T = TypeVar("T")

_WORKER = "--worker"
_TO_STOP_S = 10  # for a child that handles SIGTERM
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.25, 30


class Worker:
    """Calls functions in a process that ends after `linger_s` idle. Let one call end before the next."""

    def __init__(self, niceness: int = 10, linger_s: float = 0) -> None:
        self._niceness, self._linger_s = niceness, linger_s
        self._lock = threading.RLock()
        self._child: _Child | None = None
        self._superseded = threading.Event()  # of the latest call

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        """Never waits. A `UserError` or `OSError` comes back, and a death is a `ChildProcessError`."""
        call, future = pickle.dumps((work, arguments)), Future[T]()
        with self._lock:
            self._superseded.set()
            self._superseded = threading.Event()
            try:
                if self._child is None or self._child.process.poll() is not None:
                    self._end_child()
                    self._child = _Child(_WORKER, str(self._niceness))
            except OSError as error:
                future.set_exception(error)
            else:
                terms = self._child, call, future, self._superseded
                threading.Thread(target=self._see_through, args=terms, daemon=True).start()
        return future

    def stop(self) -> None:
        """At once, even in mid-call. A later call gets a new process."""
        with self._lock:
            self._superseded.set()
            self._end_child()

    def _see_through(
        self, child: "_Child", call: bytes, future: Future[Any], superseded: threading.Event
    ) -> None:
        try:
            child.input.write(call)
            child.input.flush()
            answer, error = pickle.load(child.output)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            answer, error = None, ChildProcessError("it was stopped.")
            self._stop_unless(superseded)
        if error:
            future.set_exception(error)
        else:
            future.set_result(answer)
        superseded.wait(self._linger_s)
        self._stop_unless(superseded)

    def _stop_unless(self, superseded: threading.Event) -> None:
        with self._lock:
            if not superseded.is_set():
                self.stop()

    def _end_child(self) -> None:
        if self._child:
            self._child.process.kill()
            self._child.close()
            self._child = None


class KeptRunning:
    """Runs `cardhall ARGUMENTS` for the length of a `with`, and again if it crashes.

    The command prints one line when it is ready, and stops on SIGTERM. One that cannot start is not retried.
    """

    def __init__(self, *arguments: str) -> None:
        self._arguments = arguments
        self._starting = threading.Lock()
        self._wanted = True

    def __enter__(self) -> str:
        """Waits for that line, and returns it."""
        if not (line := self._start()):
            raise SystemExit(self._child.close() or 1)  # it has said why
        threading.Thread(target=self._keep_running, daemon=True).start()
        return line

    def __exit__(self, *exception: object) -> None:
        with self._starting:
            self._wanted = False
        self._child.close()

    def _start(self) -> str:
        self._child = _Child(*self._arguments)
        return self._child.output.readline().decode(errors="replace").strip()

    def _keep_running(self) -> None:
        # Status 0 means that it was asked to stop.
        while self._child.process.wait():
            with self._starting:
                self._child.close()
                if not (self._wanted and self._start()):
                    return


class KeptTrying:
    """Like `KeptRunning`, for a command that its parent can do without, and so never waits for.

    However it ends, it is started again, after a pause that doubles while it keeps ending early.
    """

    def __init__(self, *arguments: str, on_ready: Callable[[str], None]) -> None:
        self._arguments, self._on_ready = arguments, on_ready
        self._starting, self._unwanted = threading.Lock(), threading.Event()
        self._child: _Child | None = None
        self._said = ""
        self._thread = threading.Thread(target=self._keep_trying, daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *exception: object) -> None:
        with self._starting:
            self._unwanted.set()
            if self._child:
                self._child.process.terminate()
        self._thread.join(_TO_STOP_S)

    def _keep_trying(self) -> None:
        pause_s = 0.0
        while not self._unwanted.wait(pause_s):
            began_s, cause = time.monotonic(), self._run_once()
            has_lasted = time.monotonic() - began_s > _LONGEST_PAUSE_S
            pause_s = _FIRST_PAUSE_S if has_lasted or not pause_s else min(2 * pause_s, _LONGEST_PAUSE_S)
            if not self._unwanted.is_set():
                logging.warning(
                    "`%s` ended (%s), and starts again in %g s.", self._arguments[0], cause, pause_s
                )

    def _run_once(self) -> str:
        with self._starting:
            try:
                self._child = child = _Child(*self._arguments)
            except OSError as error:
                return str(error)
            if self._unwanted.is_set():
                child.process.terminate()
        for line in child.output:
            # After a restart, the same line is no news.
            if (said := line.decode(errors="replace").strip()) != self._said:
                self._said = said
                with suppress(OSError):
                    self._on_ready(said)
        return f"status {child.close()}"


class _Child:
    def __init__(self, *arguments: str) -> None:
        # -P keeps the user's own files, in the current folder, from being imported.
        command = [sys.executable, "-P", "-m", __name__, *arguments]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0
        )
        self.input, self.output = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)

    def close(self) -> int:
        """Asks it to stop, and waits for its exit status."""
        with suppress(OSError):
            self.input.close()
        status = self.process.wait()
        self.output.close()
        return status


def _be_the_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.environ.pop("NOTIFY_SOCKET", None)  # systemd watches only the parent
    calls: SimpleQueue[Any] = SimpleQueue()
    # On Windows, whatever touches a pipe that another thread is reading hangs: a new process, or a library
    # as it loads (CPython issue 78961). So the pipe must not stay standard input.
    follower = threading.Thread(target=_follow_parent, args=(_set_aside(0, "rb"), calls), daemon=True)
    if sys.argv[1] == _WORKER:
        give_way(int(sys.argv[2]))  # first, as Linux keeps a niceness for each thread
        follower.start()
        _answer(calls, _set_aside(1, "wb"))
    else:
        from cardhall_shared.commands.main import main  # a worker does without Click's memory

        follower.start()
        main()


def _set_aside(descriptor: int, mode: str) -> IO[bytes]:
    """Takes a standard stream for our own, and leaves the null device in its place."""
    stream = os.fdopen(os.dup(descriptor), mode)
    with open(os.devnull, mode) as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), descriptor)
    return stream


def _follow_parent(pipe: IO[bytes], calls: SimpleQueue[Any]) -> NoReturn:
    try:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(pipe))
    finally:
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGTERM)  # there, `kill` would skip the handler
        else:
            os.kill(os.getpid(), signal.SIGTERM)  # which also wakes the main thread
        time.sleep(_TO_STOP_S)
        os._exit(1)


def _answer(calls: SimpleQueue[Any], pipe: IO[bytes]) -> None:
    with suppress(BrokenPipeError):
        while True:
            work, arguments = calls.get()
            try:
                outcome = pickle.dumps((work(*arguments), None))
            except (UserError, OSError) as error:
                outcome = pickle.dumps((None, error))
            pipe.write(outcome)
            pipe.flush()


if __name__ == "__main__":
    _be_the_child()
