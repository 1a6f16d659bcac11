"""A LAN of network namespaces on one switch. It has no route to this machine, so nothing can leave it."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.support.processes import CARDHALL, QUICK_DEALER, skip_unless_allowed


def address(number):
    """From the range kept for documentation."""
    return f"192.0.2.{number}"


class Machine:
    def __init__(self, namespace):
        self.namespace = namespace
        self.within = ["ip", "netns", "exec", namespace]
        self.dealer_command = [*self.within, *QUICK_DEALER]

    def ip(self, *words):
        subprocess.run(["ip", "-n", self.namespace, *words], check=True)

    def take_address(self, number):
        self.ip("address", "flush", "dev", "lan")
        self.ip("address", "add", f"{address(number)}/24", "dev", "lan")
        self.address = address(number)

    def drop(self, match):
        """The packets from the LAN that this nftables match picks. None lets them all in."""
        rule = f"iifname lan {match} counter drop" if match else ""
        chain = f"chain in {{ type filter hook input priority 0; {rule}\n}}"
        self._run("nft", "-f", "-", input=f"flush ruleset; table ip faults {{ {chain}\n}}")

    def lose(self, percent):
        self.drop(f"numgen random mod 100 <= {percent - 1}" if percent else None)

    @property
    def packets_dropped(self):
        return int(self._run("nft", "list", "ruleset").partition("packets ")[2].split()[0])

    def cardhall(self, *arguments, statuses=(0,)):
        return self._run(*CARDHALL, *arguments, statuses=statuses, env={**os.environ, "DISPLAY": ""})

    def play_scene(self, module, *arguments):
        """Runs a module of the tests on this machine."""
        return self._run(sys.executable, "-m", module, *arguments, cwd=Path(__file__).parents[2])

    def _run(self, *command, statuses=(0,), **options):
        done = subprocess.run([*self.within, *map(str, command)], capture_output=True, text=True, **options)
        assert done.returncode in statuses, done.stdout + done.stderr
        return done.stdout


class Lan(ExitStack):
    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.push(self)
            self._switch = self._namespace("switch")
            bridge = ["link", "add", "switch", "up", "type", "bridge", "mcast_snooping", "0"]
            skip_unless_allowed(["ip", "-n", self._switch.namespace, *bridge], "make a bridge")
            skip_unless_allowed([*self._switch.within, "nft", "list", "ruleset"], "filter packets")
            on_failure.pop_all()
        return self

    def machine(self, name, number=None):
        """With no number it has no address yet."""
        machine = self._namespace(name)
        self._switch.ip(
            "link", "add", name, "type", "veth", "peer", "name", "lan", "netns", machine.namespace
        )
        self._switch.ip("link", "set", name, "master", "switch", "up")
        machine.ip("link", "set", "lo", "up")
        machine.ip("link", "set", "lan", "up")
        if number:
            machine.take_address(number)
        return machine

    def _namespace(self, name):
        namespace = f"cardhall-{os.getpid()}-{name}"
        skip_unless_allowed(["ip", "netns", "add", namespace], "make a network namespace")
        self.callback(subprocess.run, ["ip", "netns", "delete", namespace], check=True)
        return Machine(namespace)
