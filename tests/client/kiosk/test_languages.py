import ast
import re
from string import Formatter

import pytest

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.typesetting import font
from cardhall_client.text.catalogues import use_language
from cardhall_client.text.words import _, chips_text, ngettext
from tests.support.phrases import CLIENT, TRANSLATED, phrases, read_catalogue

MEND = "Run `.venv/bin/python -m tests.support.phrases`, then fill in each empty msgstr in locale/{code}.po."


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_phrase_and_refusal_is_translated_and_nothing_else_is(code):
    wanted = set(phrases())
    assert {"Play now", "That name is taken.", "A PIN is 4 to 8 digits.", "That pile is empty."} <= wanted
    done = {
        each.id for each in read_catalogue(code) if each.id and all(forms(each.string)) and not each.fuzzy
    }
    assert (wanted - done, done - wanted) == (set(), set()), MEND.format(code=code)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_keeps_its_placeholders_and_can_be_drawn(code):
    messages = [message for message in read_catalogue(code) if message.id]
    for message in messages:
        for text in filter(None, forms(message.string)):
            wanted = placeholders(forms(message.id)[-1])
            assert placeholders(text) == wanted, f"In locale/{code}.po, give {text!r} exactly {wanted}."
    face = font(theme.SANS, 20)
    letters = {letter for message in messages for text in forms(message.string) for letter in text} - {"\n"}
    assert [each for each in letters if bytes(face.getmask(each)) == bytes(face.getmask("\uffff"))] == []


def test_no_words_reach_the_screen_untranslated():
    """Outside `_()`, comments and errors, a capital before small letters is taken for a word on screen."""
    proper_names = {"Cardhall", "English", "Español"}

    def bare_words(node):
        match node:
            case ast.Call(ast.Name("_" | "ngettext") | ast.Attribute(ast.Name("logger"))):
                pass
            case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert() | ast.Assign([ast.Name("__all__")]):
                pass
            case ast.Constant(str(text)) if re.match(r"[A-Z][a-zñ]+($|[ .,:!?])", text):
                yield text
            case _:
                for field, value in ast.iter_fields(node):
                    for child in value if isinstance(value, list) else [value]:
                        if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                            yield from bare_words(child)

    paths = [path for folder in ("kiosk", "text", "art") for path in (CLIENT / folder).rglob("*.py")]
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in paths]
    assert {text for tree in trees for text in bare_words(tree)} == proper_names, "Wrap the others in _()."


def test_spanish_has_its_own_plurals_and_numbers_and_an_unknown_language_is_english():
    use_language("es")
    assert (ngettext("{count} player", "{count} players", 2), chips_text(123_455)) == (
        "{count} jugadores",
        "12.345,5",
    )
    use_language("xx")
    assert (_("Play now"), chips_text(123_455)) == ("Play now", "12,345.5")


def test_a_language_chosen_at_the_door_stays_with_the_account_and_not_with_the_kiosk(open_kiosk, monkeypatch):
    monkeypatch.setattr(theme, "DOUBLE_TAP_S", 0)
    driver = open_kiosk()

    def fill_in(*entries):
        for entry in entries:
            driver.type(entry)
            driver.enter("next")

    driver.tap("language:es", "sign_in")
    fill_in("ana", "2468")
    driver.wait_for_text("No hay ninguna cuenta con ese nombre.")
    driver.tap("previous", "previous", "create")
    fill_in("ana", "2468", "2468")
    driver.wait_until(lambda: driver.latest.you and driver.latest.you.preferences.language == "es")
    driver.tap("done")
    driver.wait_for_text("Play now")

    driver.tap("sign_in")
    fill_in("ana", "2468")
    driver.wait_for_text("Torneos")
    driver.tap("settings", "language:en")
    driver.wait_for_text("Two colours")
