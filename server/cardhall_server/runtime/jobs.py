"""Slow work, done in threads so that the loop never waits for it."""

import queue
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import partial

from cardhall_server.model.deal_pool import ProveDeal
from cardhall_server.model.jobs import BackupTried, Job, JobDone, MakeBackup, ReadSettings, SettingsRead
from cardhall_server.model.pins import HashPin
from cardhall_server.runtime.prover import Prover
from cardhall_server.settings.schema import Settings
from cardhall_server.store import backups
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder

_PROVER_LINGERS_S = 0.5


class JobRunner:
    def __init__(self, folder: Folder, read_settings: Callable[[], Settings], started_with: Settings) -> None:
        self._folder = folder
        self._read_settings = read_settings
        self._started_with = started_with
        # A thread each, so that signing in never waits behind the solver or a backup.
        self._answering, self._proving, self._backing_up = self._threads = [
            ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
            for name in ("answering", "proving", "backing-up")
        ]
        self._prover = Prover()
        self._deal_wanted = threading.Event()
        self._backup: subprocess.Popen[str] | None = None
        self._done: queue.SimpleQueue[JobDone] = queue.SimpleQueue()
        # The loop polls `bell`. A socket, because that is all that can be polled on every system.
        self.bell, self._bell_pull = socket.socketpair()
        self.bell.setblocking(False)

    def start(self, job: Job) -> None:
        match job:
            case HashPin():
                self._answering.submit(self._run, job.run)
            case ReadSettings():
                self._answering.submit(self._run, partial(self._reread, job))
            case ProveDeal():
                self._deal_wanted.set()
                self._proving.submit(self._prove, job)
            case MakeBackup():
                self._backing_up.submit(self._run, partial(self._back_up, job))

    def take_done(self) -> list[JobDone]:
        with suppress(BlockingIOError):
            self.bell.recv(4096)
        return [self._done.get() for _ in range(self._done.qsize())]

    def ring(self) -> None:
        with suppress(OSError):
            self._bell_pull.send(b"!")

    def close(self) -> None:
        self._deal_wanted.set()
        if self._backup:
            self._backup.terminate()
        for thread in self._threads:
            thread.shutdown(cancel_futures=True)
        self._prover.close()
        self.bell.close()
        self._bell_pull.close()

    def _run(self, work: Callable[[], JobDone]) -> None:
        self._done.put(work())
        self.ring()

    def _prove(self, job: ProveDeal) -> None:
        """Once the pool of deals is full, the prover's process ends and gives back its memory."""
        self._deal_wanted.clear()
        self._run(partial(self._prover.run, job))
        if not self._deal_wanted.wait(_PROVER_LINGERS_S):
            self._prover.close()

    def _reread(self, job: ReadSettings) -> SettingsRead:
        try:
            settings = self._read_settings()
        except (UserError, OSError) as error:
            advice = "The old settings stay in force. Mend the file before the dealer next starts."
            return SettingsRead(job, None, f"{error} {advice}")
        if (settings.port, settings.lan) == (self._started_with.port, self._started_with.lan):
            return SettingsRead(job, settings)
        return SettingsRead(job, settings, "A change to port or lan waits until the dealer is restarted.")

    def _back_up(self, job: MakeBackup) -> BackupTried:
        arguments = self._folder.path, date.fromordinal(job.day), job.keep
        command = [sys.executable, "-P", "-m", backups.__name__, *map(str, arguments)]
        try:
            self._backup = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, errors="replace")
        except OSError as error:
            return BackupTried(job, f"{error.strerror}.")
        said = self._backup.communicate()[1].splitlines() or ["it was stopped."]
        return BackupTried(job, said[-1] if self._backup.returncode else "")
