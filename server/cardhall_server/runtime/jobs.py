"""Slow work, done in threads so that the loop never waits for it."""

import queue
import socket
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import partial

from cardhall_server.model.deal_pool import ProveDeal
from cardhall_server.model.house_edges import WorkOutEdge
from cardhall_server.model.jobs import (
    BackupTried,
    Job,
    JobDone,
    MakeBackup,
    ReadHistory,
    ReadSettings,
    SettingsRead,
    UseFiles,
)
from cardhall_server.model.pins import HashPin
from cardhall_server.runtime.edge_worker import EdgeWorker
from cardhall_server.runtime.hall_files import FolderFiles
from cardhall_server.runtime.prover import Prover
from cardhall_server.settings.schema import Settings
from cardhall_server.store.backup_files import backups_folder
from cardhall_server.store.backups import save_daily_backup
from cardhall_server.store.database import read_history
from cardhall_server.store.scratch import sweep
from cardhall_shared.child import Worker
from cardhall_shared.errors import UserError
from cardhall_shared.folder import Folder
from cardhall_shared.machine import give_way

_READ_AT_START = ("port", "lan", "web", "web_port", "web_url", "web_certificate", "web_key")
_NICENESS = 5  # the tables come first, but someone is waiting for these too


class JobRunner:
    def __init__(self, folder: Folder, read_settings: Callable[[], Settings], started_with: Settings) -> None:
        self._folder = folder
        self._read_settings = read_settings
        self._started_with = started_with
        # A thread each, so that signing in never waits behind a report, the solver or a backup.
        self._threads = [
            ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
            for name in ("answering", "reading", "filing", "proving", "reckoning", "backing-up")
        ]
        self._answering, self._reading, self._filing, self._proving, self._reckoning, self._backing_up = (
            self._threads
        )
        if sys.platform == "linux":  # elsewhere, a niceness is the whole process's
            for thread in self._answering, self._reading:
                thread.submit(give_way, _NICENESS)
        self._files = FolderFiles(folder, self._reread)
        self._edges = EdgeWorker()
        self._prover = Prover()
        self._backup = Worker()
        self._backing_up.submit(self._sweep)
        self._done: queue.SimpleQueue[JobDone] = queue.SimpleQueue()
        # The loop polls `bell`. A socket, because that is all that can be polled on every system.
        self.bell, self._bell_pull = socket.socketpair()
        self.bell.setblocking(False)

    def start(self, job: Job) -> None:
        match job:
            case HashPin():
                self._answering.submit(self._run, job.run)
            case ReadSettings():
                self._filing.submit(self._run, partial(self._reread, job))
            case UseFiles():
                self._filing.submit(self._run, partial(self._files.run, job))
            case WorkOutEdge():
                self._reckoning.submit(self._run, partial(self._edges.run, job))
            case ReadHistory():
                self._reading.submit(self._run, partial(read_history, self._folder.database, job))
            case ProveDeal():
                self._proving.submit(self._run, partial(self._prover.run, job))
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
        self._backup.stop()
        self._edges.stop()
        for thread in self._threads:
            thread.shutdown(cancel_futures=True)
        self._sweep()
        self._prover.close()
        self.bell.close()
        self._bell_pull.close()

    def _run(self, work: Callable[[], JobDone]) -> None:
        self._done.put(work())
        self.ring()

    def _reread(self, job: ReadSettings) -> SettingsRead:
        try:
            settings = self._read_settings()
        except (UserError, OSError) as error:
            advice = "The old settings stay in force, even through a restart."
            return SettingsRead(job, None, f"{error} {advice}")
        changed = [
            key for key in _READ_AT_START if getattr(settings, key) != getattr(self._started_with, key)
        ]
        if not changed:
            return SettingsRead(job, settings)
        keys = "port or lan" if {"port", "lan"} >= set(changed) else " or ".join(changed)
        return SettingsRead(job, settings, f"A change to {keys} waits until the dealer is restarted.")

    def _sweep(self) -> None:
        """Of what a backup left, if it was stopped half way."""
        sweep(backups_folder(self._folder), is_ours=True)

    def _back_up(self, job: MakeBackup) -> BackupTried:
        day = str(date.fromordinal(job.day))
        error = self._backup.submit(save_daily_backup, self._folder, day, job.keep).exception()
        self._sweep()
        return BackupTried(job, str(error or ""))
