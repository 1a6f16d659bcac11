"""What a process costs, with all its threads and children. Linux only."""

import os
import time
from contextlib import suppress
from pathlib import Path


def family(pid):
    parents = {}
    for entry in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError):
            parents[int(entry)] = int(_stat(entry)[1])
    found = [pid]
    for member in found:
        found += [child for child, parent in parents.items() if parent == member]
    return found


def cpu_seconds(pid):
    return _total(pid, lambda member: own_cpu_seconds(member) + _ended_children_seconds(member))


def own_cpu_seconds(pid):
    """To the nanosecond, from the clock that `clock_getcpuclockid` would name."""
    return time.clock_gettime((~pid << 3) | 2)


def main_thread_seconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def memory_mb(pid):
    """Resident, so a library that two of the processes share is counted twice."""
    return _total(pid, lambda member: field(member, "status", "VmRSS")) / 1024


def bytes_written(pid):
    """To files: sockets and pipes are not counted."""
    return _total(pid, lambda member: field(member, "io", "write_bytes"))


def field(pid, file, name):
    lines = Path(f"/proc/{pid}/{file}").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith(f"{name}:")), 0)


def is_running(pid):
    """Whether it is on a core, or waiting for one or for the disk."""
    with suppress(OSError):
        return _stat(pid)[0] in "RD"
    return False


def machine_seconds():
    """The CPU time that everything on this machine has used."""
    user, nice, system, _, _, hard, soft = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + hard + soft) / os.sysconf("SC_CLK_TCK")


def _total(pid, measure):
    total = 0
    for member in family(pid):
        with suppress(OSError):
            total += measure(member)
    return total


def _ended_children_seconds(pid):
    return sum(map(int, _stat(pid)[13:15])) / os.sysconf("SC_CLK_TCK")


def _stat(pid):
    """The fields after the command's name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
