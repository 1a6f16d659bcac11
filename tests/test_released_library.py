"""A script written against release 0.1.0 can still import and call all that it could."""

import importlib
import inspect
import json
from pathlib import Path

import pytest

from tests.fixtures.make_library import describe

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "released_library.json").read_text())


def read(parameters):
    return list(inspect.signature(eval(f"lambda {parameters}: None")).parameters.values())


def takes_every_call(old, new):
    """Each parameter keeps its name, position and default, and any new one may be left out."""
    if old is None or new is None:
        return old is None
    new = read(new)
    added = {each.name: each for each in new}
    for position, was in enumerate(read(old)):
        now = added.pop(was.name, None)
        if now is None or was.default not in (was.empty, now.default):
            return False
        stayed = new.index(now) == position or was.kind in (was.KEYWORD_ONLY, was.VAR_KEYWORD)
        if not stayed or now.kind not in (was.kind, now.POSITIONAL_OR_KEYWORD):
            return False
    return all(
        each.default is not each.empty or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        for each in added.values()
    )


def test_all_that_the_release_offered_is_where_it_was_and_takes_the_same_calls():
    broken = []
    for path, released in RELEASED.items():
        module = importlib.import_module(path)
        today = describe(module, [name for name in released if hasattr(module, name)])
        for name, old in released.items():
            if name not in today:
                broken.append(f"{path}.{name} is gone")
            elif not takes_every_call(old, today[name]):
                broken.append(f"{path}.{name} took ({old}), and now takes ({today[name]})")
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize("new", ["a, b=1, d=2, *, c=3", "a=0, b=1, c=3", "a, b=1, *, d=2, c=3, **more"])
def test_a_function_may_gain_what_a_caller_can_leave_out(new):
    assert takes_every_call("a, b=1, *, c=3", new)


@pytest.mark.parametrize(
    "new", [None, "a", "x, b=1", "a, b", "a, b=2", "a, x=0, b=1", "a, *, b=1", "a, /, b=1", "a, b=1, *, c"]
)
def test_a_change_that_would_break_a_caller_is_noticed(new):
    assert not takes_every_call("a, b=1", new)
