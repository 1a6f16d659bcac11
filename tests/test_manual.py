"""The manual's examples run, and its tables leave nothing out."""

import doctest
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


def examples(name, language):
    return re.findall(f"```{language}\n(.*?)```", page(name), re.DOTALL)


def quoted_in(name):
    return {word for text in re.findall("`([^`\n]+)`", page(name)) for word in re.findall(r"\w+", text)}


def test_the_example_client_plays(tmp_path):
    with DealerProcess(tmp_path / "hall") as dealer:
        said = subprocess.check_output(
            [sys.executable, "-c", examples("protocol", "python")[0], dealer.data], timeout=60
        )
    assert re.fullmatch(rb"\w+ \w+ turned \['\w\w', '\w\w', '\w\w'\]\n", said)


def test_the_librarys_examples_print_what_the_page_says(tmp_path):
    with DealerProcess(tmp_path / "hall") as dealer:
        ran = doctest.testfile(
            str(ROOT / "docs" / "library.md"), module_relative=False, globs={"data": dealer.data}
        )
    assert ran.attempted and not ran.failed


def test_every_module_of_the_library_is_there():
    tables = re.findall(r"Modules of `(\w+)`(.*?)\n\n", page("library"), re.DOTALL)
    assert tables
    for package, rows in tables:
        for name in re.findall("`([a-z_.]+)`", rows):
            importlib.import_module(f"{package}.{name}")


@pytest.mark.parametrize(
    ("name", "language", "reader"),
    [("records", "json", "replay"), ("settings", "toml", "config"), ("operating", "toml", "config")],
)
def test_the_example_records_and_settings_are_right(command, tmp_path, name, language, reader):
    assert examples(name, language)
    for text in examples(name, language):
        (tmp_path / name).write_text(text)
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
    assert words - quoted_in("protocol") == set()


def test_the_manual_names_every_setting_and_command():
    keys = set(re.findall(r'"(\w+)":', msgspec.json.encode(Settings()).decode()))
    assert (
        keys
        - quoted_in("settings")
        - quoted_in("rules")
        - set(re.findall(r"\w+", examples("settings", "toml")[0]))
        == set()
    )
    assert set(cardhall.list_commands(None)) - quoted_in("admin") == set()


def anchors(path):
    prose = re.sub("```.*?```", "", path.read_text(), flags=re.DOTALL)
    headings = re.findall("^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, source):
    name, _, anchor = link.partition("#")
    target = source.parent / name if name else source
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_and_anchor_leads_somewhere(path):
    links = re.findall(r"\]\((?!https:)([^)]+)", path.read_text())
    assert [link for link in links if not leads_somewhere(link, path)] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in readme] == []


def test_every_page_that_the_code_points_to_is_there():
    folders = ("shared", "server", "client", "deploy", "tests")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    lost = [
        (path, name)
        for path in files
        if not {"__pycache__", "node_modules"} & set(path.parts)
        for name in re.findall(rb"docs/[\w-]+\.md", path.read_bytes())
        if not (ROOT / name.decode()).exists()
    ]
    assert lost == []
