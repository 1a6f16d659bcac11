"""The manual's examples run, and its tables leave nothing out."""

import importlib
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from cardhall_server.settings.schema import Settings
from cardhall_shared import protocol
from cardhall_shared.blackjack import events, side_bets
from cardhall_shared.commands.main import cardhall
from tests.support.processes import DealerProcess

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def quoted_in(name):
    return {word for text in re.findall("`([^`\n]+)`", page(name)) for word in re.findall(r"\w+", text)}


def test_the_example_client_plays(tmp_path):
    with DealerProcess(tmp_path / "hall") as dealer:
        said = subprocess.check_output(
            [sys.executable, "-c", example("protocol", "python"), dealer.data], timeout=60
        )
    assert re.fullmatch(rb"\w+ \w+ turned \['\w\w', '\w\w', '\w\w'\]\n", said)


def test_the_example_record_and_settings_are_right(command, tmp_path):
    for name, language, reader in (
        ("records", "json", "replay"),
        ("settings", "toml", "config"),
        ("tournaments", "toml", "config"),
    ):
        (tmp_path / name).write_text(example(name, language))
        ran = command(reader, tmp_path / name)
        assert (ran.status, ran.err) == (0, "")


PROTOCOL = [
    importlib.import_module(each.name)
    for each in pkgutil.walk_packages(protocol.__path__, f"{protocol.__name__}.")
]


@pytest.mark.parametrize("module", [events, side_bets, *PROTOCOL], ids=lambda module: module.__name__)
def test_the_protocol_page_names_every_message_and_key(module):
    kinds = [
        each
        for name, each in vars(module).items()
        if isinstance(each, type(msgspec.Struct)) and name[0] != "_" and name not in ("Asked", "Tagged")
    ]
    own = [kind for kind in kinds if kind.__module__ == module.__name__]
    words = {word for kind in own for word in (kind.__struct_config__.tag, *kind.__struct_fields__) if word}
    assert words - quoted_in("protocol") - quoted_in("protocol-admin") == set()


def test_the_manual_names_every_setting_and_command():
    keys = set(re.findall(r'"(\w+)":', msgspec.json.encode(Settings()).decode()))
    assert (
        keys
        - quoted_in("settings")
        - quoted_in("rules")
        - set(re.findall(r"\w+", example("settings", "toml")))
        == set()
    )
    assert set(cardhall.list_commands(None)) - quoted_in("commands") == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", path.read_text())
    assert [target for target in targets if not (path.parent / target).exists()] == []
