"""Throwaway Debian machines: a folder from debootstrap, booted with its own systemd by systemd-nspawn.

A machine has no way out to any real network. So its packages, Debian's and Python's, are fetched beforehand,
with the settings of the machine that runs the test.
"""

import os
import pty
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
# What even the smallest install from Debian's own disc has, and sudo.
STANDARD = "systemd,systemd-sysv,dbus,libpam-systemd,iproute2,procps,sudo,tzdata"
PLAIN_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
    "LANG": "C.UTF-8",
    "HOME": "/root",
}

# In a mount namespace of its own, so that no mount is ever seen, or deleted through, from outside.
# It asks nothing of a systemd out here, as there may be none.
BOOT = """
echo $$ >"$1/cgroup.procs"
mount -t tmpfs none /run
umount --lazy /sys/fs/cgroup
mount -t cgroup2 none /sys/fs/cgroup
SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 exec systemd-nspawn --quiet --boot --directory "$2" --private-network \\
    --register=no --keep-unit --console=passive --link-journal=no --timezone=off --resolv-conf=off \\
    </dev/null >"$2.log" 2>&1
"""


def run(*command, **options):
    return subprocess.run(command, check=True, **options)


def wait_for(condition, what, seconds=120):
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up, f"waited in vain for {what}"
        time.sleep(0.5)
    return found


def make_image(image, suite):
    """Debian with nothing of Cardhall's installed, but with all that the installers will ask for at hand."""
    if not (image / "etc/debian_version").exists():
        bootstrap = ["debootstrap", "--variant=minbase", f"--include={STANDARD}", suite, image]
        run("unshare", "--mount", *bootstrap, stdout=subprocess.DEVNULL)
    shutil.copy("/etc/resolv.conf", image / "etc/resolv.conf")
    proxies = subprocess.check_output(["apt-config", "dump", "Acquire::http::Proxy"], text=True)
    (image / "etc/apt/apt.conf.d/90test").write_text(proxies + 'Acquire::Retries "0";\n')
    packages = [name for path in ROOT.glob("deploy/*/packages") for name in path.read_text().split()]
    apt = ["chroot", image, "apt-get", "-qq"]
    run(*apt, "update", env=PLAIN_ENVIRONMENT)
    run(*apt, "install", "-y", "--download-only", "--no-install-recommends", *packages, env=PLAIN_ENVIRONMENT)

    candidate = subprocess.check_output(["chroot", image, "apt-cache", "show", "python3"], text=True)
    python = ".".join(candidate.split("\nVersion: ")[1].split(".")[:2])
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    run(*pip, "--python-version", python, "-r", ROOT / "deploy/locks/kiosk.txt", "-d", image / "srv/wheels")
    (image / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /srv/wheels\n")
    (image / "etc/hosts").write_text("127.0.0.1 localhost\n")
    (image / "etc/machine-id").write_text("")


class Machine:
    def __init__(self, image, root):
        self.root = root
        self.name = root.name
        self._cgroup = _own_cgroup() / f"cardhall-{self.name}-{os.getpid()}"
        run("cp", "--archive", "--reflink=auto", image, root)
        self._nspawn = None
        self._init = None

    def boot(self):
        self._cgroup.mkdir()
        self._nspawn = subprocess.Popen(
            ["unshare", "--mount", "sh", "-ec", BOOT, "boot", self._cgroup, self.root], env=PLAIN_ENVIRONMENT
        )
        self._init = wait_for(self._find_init, f"{self.name} to start", 60)
        states = ("running", "degraded")
        wait_for(lambda: self.ask("systemctl is-system-running") in states, f"{self.name} to boot")

    def _find_init(self):
        assert self._nspawn.poll() is None, f"cannot boot here: {self.root.with_suffix('.log').read_text()}"
        found = subprocess.run(
            ["pgrep", "-xP", str(self._nspawn.pid), "systemd"], capture_output=True, text=True
        )
        return found.stdout.strip()

    def shut_down(self):
        if self._nspawn is None:
            return
        self._nspawn.terminate()
        try:
            self._nspawn.wait(60)
        except subprocess.TimeoutExpired:
            os.kill(int(self._init), signal.SIGKILL)
            self._nspawn.wait()
        self._nspawn = None
        for folder, _, _ in os.walk(self._cgroup, topdown=False):
            Path(folder).rmdir()

    def command(self, script):
        return ["nsenter", "--all", "--target", self._init, "bash", "-euc", script]

    def run(self, script, status=0, typed=""):
        """Returns all that the script printed. A `status` of None takes any."""
        ran = subprocess.run(
            self.command(script),
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=PLAIN_ENVIRONMENT,
            timeout=1200,
        )
        assert status in (None, ran.returncode), f"{self.name}: {script}\nexit {ran.returncode}\n{ran.stdout}"
        return ran.stdout.strip()

    def converse(self, script, answers):
        """At a terminal, types each answer once its question has appeared. Returns all that was shown."""
        ours, theirs = pty.openpty()
        command = ["setsid", "--ctty", "--wait", *self.command(script)]
        with subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=PLAIN_ENVIRONMENT
        ) as process:
            os.close(theirs)
            shown, answered_at, answers = b"", 0, list(answers)
            with os.fdopen(ours, "r+b", buffering=0) as terminal, suppress(OSError):  # as a terminal ends
                while select.select([terminal], [], [], 600)[0]:
                    shown += terminal.read(4096)
                    if answers and answers[0][0].encode() in shown[answered_at:]:
                        terminal.write(answers.pop(0)[1].encode() + b"\n")
                        answered_at = len(shown)
        assert (process.returncode, answers) == (0, []), shown.decode()
        return shown.decode()

    def ask(self, script):
        return self.run(script, status=None)

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def copy_clone(self, inside):
        for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
            (copy := self.path(inside) / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy)

    def copy_commit(self, commit, inside):
        self.path(inside).mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        run("tar", "--extract", "--directory", self.path(inside), input=archive)

    def cable_to(self, other):
        ends = ["eth0", "netns", self._init, "type", "veth", "peer", "eth0", "netns", other._init]
        run("unshare", "--net", "ip", "link", "add", *ends)
        for number, machine in enumerate((self, other), 1):
            machine.run(f"ip address add 10.74.21.{number}/24 dev eth0; ip link set eth0 up")


def _own_cgroup():
    mount = subprocess.check_output(["findmnt", "-nfo", "TARGET", "-t", "cgroup2"], text=True).strip()
    own = Path("/proc/self/cgroup").read_text().split("0::/")[1].strip()
    return Path(mount) / own
