"""The tests' own environment has every package, so it would hide one that a plain install lacks."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
WITH_ARCADE = {"pillow", "pyglet"}  # which pins them


def names_in(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in requirements}


def required(*extras):
    optional = [each for extra in extras for each in PROJECT["optional-dependencies"][extra]]
    return names_in(PROJECT["dependencies"] + optional)


def imported_in(folder):
    source = "\n".join(path.read_text() for path in (ROOT / folder).rglob("*.py"))
    found = set(re.findall(r"(?m)^ *(?:from (?=[\w.]+ import )|import )(\w+)", source))
    return {
        each for each in found - sys.stdlib_module_names if not each.startswith(("cardhall_", "_typeshed"))
    }


def test_whatever_is_imported_is_required():
    providers = packages_distributions()
    for folder, at_hand in {
        "shared": required(),
        "server": required(),
        "client/cardhall_client/web": required("web"),
        "client": required("web", "kiosk") | WITH_ARCADE,
    }.items():
        assert {each for each in imported_in(folder) if not names_in(providers[each]) & at_hand} == set(), (
            folder
        )


def test_whatever_is_required_is_locked():
    for lock, extras in {
        "dealer": (),
        "web": ("web",),
        "kiosk": ("web", "kiosk"),
        "test": ("web", "kiosk"),
    }.items():
        locked = names_in(re.findall(r"(?m)^\S+==", (ROOT / f"deploy/locks/{lock}.txt").read_text()))
        assert required(*extras) - locked == set(), lock
