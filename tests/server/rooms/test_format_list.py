import ast
from pathlib import Path
from typing import get_args

import cardhall_server
from cardhall_server.rooms.formats import FORMATS
from cardhall_shared.tournament.standings import Format


def comparisons_of_formats(source):
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare)
        and any(isinstance(part, ast.Constant) and part.value in FORMATS for part in ast.walk(node))
    ]


def test_every_format_on_the_wire_has_a_whole_class_of_its_own():
    assert set(FORMATS) == set(get_args(Format))
    assert len(set(FORMATS.values())) == len(FORMATS)
    assert [each for each in FORMATS.values() if each.__abstractmethods__] == []


def test_nothing_in_the_dealer_asks_which_format_it_has():
    assert comparisons_of_formats('terms.format in ("race", "open")')
    sources = Path(cardhall_server.__file__).parent.rglob("*.py")
    assert [found for path in sources for found in comparisons_of_formats(path.read_text("utf-8"))] == []
