"""Finds every phrase that a kiosk may show. Run it to bring the catalogues into step with the code:

.venv/bin/python -m tests.support.phrases

Then fill in the new entries; a test fails until you do. For another language, copy a catalogue, change its
`Language` and `Plural-Forms` headers, and add it to `LANGUAGES`.
"""

import ast
import importlib
import re
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from cardhall_client.text.catalogues import CATALOGUES
from cardhall_client.text.languages import LANGUAGES

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "client/cardhall_client"
TRANSLATED = [code for code in LANGUAGES if code != "en"]

# In these, a sentence that is not for a log or an exception is for a player. Elsewhere only a refusal is.
# hall.py turns away kiosks that are set up wrongly, in English, for whoever set them up.
# overlaps.py warns the operator.
_SPEAKING_TO_PLAYERS = re.compile(
    r"/(hall/(?!hall|overlaps)|rooms/|blackjack/|solitaire/|link/link|web/|protocol/wire|protocol/turns|protocol/web"
    r"|protocol/settings|logos\.py)"
)
_SOURCES = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]
_SENTENCE = re.compile(r"[A-Z{].* .*[.?!]")


def phrases():
    """Each is a string, or a singular and a plural."""
    on_screens = [
        found[2] for found in extract_from_dir(CLIENT, _SOURCES, {"**.js": {"parse_template_string": True}})
    ]
    sources = [*ROOT.glob("server/**/*.py"), *ROOT.glob("shared/**/*.py"), CLIENT / "link/link.py"]
    sources.append(CLIENT / "web/refusals.py")
    from_dealer = [sentence for path in sorted(sources) for sentence in _sentences_in(path)]
    return list(dict.fromkeys([*on_screens, *from_dealer]))


def read_catalogue(code):
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        return pofile.read_po(source)


def _sentences_in(path):
    module = ".".join(path.relative_to(ROOT).with_suffix("").parts[1:])

    def visit(node, is_spoken):
        match node:
            case ast.Call(func=ast.Name("Refused"), args=[reason]):
                yield from visit(reason, True)
            case ast.Raise(exc=ast.Call() as error):
                yield from visit(error, False)
            case ast.Expr(ast.Constant()) | ast.Assert() | ast.Call(ast.Attribute(ast.Name("_log"))):
                pass
            case ast.Call(ast.Attribute(ast.Attribute(attr="problems"), "note")):  # for the operator
                pass
            case ast.Constant(str()) | ast.JoinedStr():
                if is_spoken and _SENTENCE.fullmatch(ast.unparse(node).removeprefix("f")[1:-1]):
                    yield _rendered(node, module)
            case _:
                for child in ast.iter_child_nodes(node):
                    yield from visit(child, is_spoken)

    return visit(
        ast.parse(path.read_text(encoding="utf-8")), bool(_SPEAKING_TO_PLAYERS.search(path.as_posix()))
    )


def _rendered(node, module):
    """An f-string over constants is a fixed sentence too."""
    try:
        return eval(ast.unparse(node), dict(vars(importlib.import_module(module))))
    except NameError:
        raise AssertionError(
            f"{module}, line {node.lineno}: a sentence for a player is looked up whole, so it cannot vary."
        ) from None


def main():
    template = Catalog()
    for phrase in phrases():
        template.add(phrase)
    for code in TRANSLATED:
        catalogue = read_catalogue(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags.clear()
        with (CATALOGUES / f"{code}.po").open("wb") as target:
            pofile.write_po(target, catalogue, width=110, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    main()
