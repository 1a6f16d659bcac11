"""The dealer's writing of hall.toml."""

import json
import tomllib
from pathlib import Path

import pytest

from cardhall_server.settings.editing import edit
from cardhall_server.settings.file import check_text, read_settings
from cardhall_server.settings.saving import Draft
from cardhall_shared.errors import Refused, UserError
from cardhall_shared.folder import Folder
from cardhall_shared.logos import logo_name
from tests.support.pictures import picture

EXAMPLE = (Path(__file__).parents[3] / "deploy/hall.toml").read_text()
FRIDAY = {"name": "Friday", "days": ["friday"], "at": "8pm", "skip": ["25 Dec 2026"]}
WINTER = {"name": "Winter", "starts": "2027-01-08", "ends": "2027-03-26", "events": ["Friday"]}
LAYOUTS = {
    "example": EXAMPLE,
    "empty": "",
    "inline": 'tables = [{ name = "A" }, { name = "B" }]  # both\nphones.most = 9\n',
    "apart": '[[tables]]\nname = "A"\n# about phones\n[phones]\nmost = 9\n[[tables]]\nname = "B" # last',
    "capitals": 'lan = False # no\n[[tables]]\nname = "A"\nrules.surrender = TRUE\n[[tables]]\nname = "B"\n',
}
CHANGES = [
    ("name", 'The "Crown" #1', lambda new: new.name == 'The "Crown" #1'),
    ("phones", {"most": "1,000"}, lambda new: new.phones.most == 1000),
    ("tables[1]", {"rules": {"decks": "1"}}, lambda new: new.tables[0].rules.decks == 1),
    ("tables[2].rules.blackjack_pays", "6 to 5", lambda new: new.tables[1].rules.blackjack_pays == "6:5"),
    ("tables[]", {"name": "New", "rules": {"decks": 2}}, lambda new: new.tables[-1].rules.decks == 2),
    ("tables[1]", None, lambda new: new.tables[0].name in ("B", "Double Deck")),
    ("programme[]", FRIDAY, lambda new: new.programme[0].at == "20:00"),
    ("leagues[]", WINTER, lambda new: new.leagues[0].ends.month == 3),
]


def edited(text, key, value):
    reading = edit(text, key, json.dumps(value))
    assert reading.mistakes == []
    return reading.value


@pytest.fixture
def folder(tmp_path):
    (folder := Folder(tmp_path)).settings.write_text(EXAMPLE)
    return folder


def draft(folder, revision=None):
    return Draft(folder, folder.settings, revision)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("key", "value", "holds"), CHANGES, ids=[each[0] for each in CHANGES])
def test_a_change_takes_effect_and_comments_stay_however_the_file_is_laid_out(layout, key, value, holds):
    before = LAYOUTS[layout]
    after = edited(before, key, value)
    assert holds(check_text(after).value)
    lines = [line for line in before.splitlines() if line.startswith("#") or ("#" in line and value)]
    assert [line for line in lines if line[line.rindex("#") :] not in after] == []


def test_a_change_touches_only_its_own_line():
    after = edited(EXAMPLE, "tables[2].min_bet", "25")
    assert after == EXAMPLE.replace("min_bet = 10\n", "min_bet = 25\n")


def test_what_is_typed_loosely_is_written_plainly():
    (event,) = tomllib.loads(edited("", "programme[]", FRIDAY))["programme"]
    assert (event["at"], str(event["skip"][0])) == ("20:00", "2026-12-25")


def test_adding_a_table_keeps_the_usual_three():
    usual = check_text("").value.tables
    assert check_text(edited("", "tables[]", {"name": "New"})).value.tables[:3] == usual


def test_the_only_table_cannot_be_removed():
    for text in ('[[tables]]\nname = "A"\n', 'tables = [{name = "A"}]'):
        assert [str(each) for each in edit(text, "tables[1]", "null").mistakes] == [
            "tables: this needs at least one item"
        ]


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("tables[9].name", '"A"', "there is no setting"),
        ("name[1]", '"A"', "there is no setting"),
        ("nmae", '"A"', "did you mean name?"),
        ("name", "{", "is not JSON"),
        ("tables[1]", '{"min_bet": 900}', "tables[1].min_bet: min_bet (900) is above"),
        ("logo", '"../keys/dealer"', "cannot be typed"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(folder, key, value, said):
    with pytest.raises(UserError) as raised:
        draft(folder).change(key, value, None)
    assert said in str(raised.value)
    assert folder.settings.read_text() == EXAMPLE


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n")])
def test_a_file_keeps_its_line_ends_and_its_mode(folder, encoding, end):
    folder.settings.write_text(EXAMPLE, encoding, newline=end)
    folder.settings.chmod(0o640)
    draft(folder).change("name", '"Café"', None)
    assert folder.settings.read_bytes() == EXAMPLE.replace("Cardhall", "Café").replace("\n", end).encode()
    assert folder.settings.stat().st_mode & 0o777 == 0o640


def test_a_save_over_a_newer_edit_is_refused(folder):
    seen = draft(folder)
    folder.settings.write_text(by_hand := EXAMPLE + "# mine\n")
    with pytest.raises(Refused, match="Someone else"):
        draft(folder, seen.revision)
    with pytest.raises(Refused, match="Someone else"):
        seen.change("name", '"Late"', None)
    assert folder.settings.read_text() == by_hand


def test_one_save_can_be_undone_unless_the_file_was_edited_since(folder):
    draft(folder).change("tables[1]", "null", None)
    assert draft(folder).undoable == "tables[1]"
    draft(folder).undo(None)
    assert (folder.settings.read_text(), draft(folder).undoable) == (EXAMPLE, None)
    draft(folder).change("name", '"One"', None)
    folder.settings.write_text('name = "Two"')
    with pytest.raises(Refused, match="edited since"):
        draft(folder).undo(None)


def test_a_barred_setting_is_changed_neither_by_a_save_nor_by_an_undo(folder):
    with pytest.raises(Refused, match="own machine"):
        draft(folder).change("", '{"name": "A", "history_days": 1}', ["name"])
    draft(folder).change("history_days", "0", None)
    with pytest.raises(Refused, match="own machine"):
        draft(folder).undo(["name"])


def test_only_the_logo_and_the_one_before_it_are_kept(folder):
    pictures = [picture(size=(size, size)) for size in (8, 9, 10)]
    for each in pictures:
        draft(folder).change_logo(each)
    assert {path.read_bytes() for path in folder.logos.iterdir()} == set(pictures[1:])
    draft(folder).undo(None)
    assert read_settings(folder.settings).logo == logo_name(pictures[1])


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a whole"),
        (b"<svg></svg>", "not a whole"),
        (picture("GIF"), "not a whole"),
        (picture()[:-20], "not a whole"),
        (picture("JPEG")[:-20], "not a whole"),
        (picture(size=(2049, 4)), "smaller picture"),
        (picture("JPEG", (4, 2049)), "smaller picture"),
        (picture() + bytes(256 * 1024), "smaller picture"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_a_modest_picture_is_refused(folder, data, said):
    with pytest.raises(Refused, match=said):
        draft(folder).change_logo(data)
    assert not list(folder.logos.glob("*"))
