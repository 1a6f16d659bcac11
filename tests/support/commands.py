"""Runs the `cardhall` command in this process, which is much quicker than starting one."""

import json
import sys
from dataclasses import dataclass

import pytest

from cardhall_shared.commands.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """A user's mistake gives one line and exit status 2."""
        assert (self.status, self.err.count("\n")) == (2, 1), self
        return self.err


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardhall", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run
