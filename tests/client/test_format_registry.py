"""A client knows each format of tournament in one module, and nothing else asks which one it has."""

import ast
from typing import get_args

from cardhall_client.text.formats import FORMATS
from cardhall_shared.tournament.standings import Format
from tests.support.phrases import CLIENT


def asks_which_format(node):
    match node:
        case ast.Compare(left=subject) | ast.Match(subject=subject):
            return ast.unparse(subject).endswith((".format", "['format']", "format_"))
        case ast.MatchClass(kwd_attrs=names):
            return "format" in names
    return False


def test_every_format_on_the_wire_is_registered():
    assert tuple(FORMATS) == get_args(Format)


def test_nobody_compares_a_formats_name():
    found = [
        f"{path.relative_to(CLIENT)}:{node.lineno}"
        for path in CLIENT.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if asks_which_format(node)
    ]
    assert found == []
