"""With the fonts that the installers bring, which `./run test` installs too."""

import pytest
from PIL import Image

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.shaping import draw_line, shape
from cardhall_client.kiosk.ui.typesetting import font_file, text_width, wrapped
from cardhall_client.text.blackjack import round_in_brief
from cardhall_client.text.staff_orders import done_text
from cardhall_server.settings.file import check_text
from cardhall_shared.fonts import font_warning
from cardhall_shared.protocol.orders import SetTableOpen
from cardhall_shared.screen_text import is_showable

FONT = font_file(theme.SANS_BOLD)
HIEROGLYPH = "\U00013460"


def glyphs(text):
    return [(glyph.font, glyph.number) for glyph in shape(text, FONT).glyphs]


def one_by_one(letters):
    return [glyph for letter in letters for glyph in glyphs(letter)]


@pytest.mark.parametrize(
    ("written", "left_to_right"),
    [
        ("שלום", "םולש"),
        ("שלום 2026 Bar", "Bar 2026 םולש"),
        ("Bar אב 🍺 גד now", "Bar דג 🍺 בא now"),
        ("אב (Bar) 21", "21 (Bar) בא"),
        ("אב · 5 to 500", "בא · 5 to 500"),
        ("Ann · אב 2! · Deal 1", "Ann · !2 בא · Deal 1"),
        ("אב · גד", "דג · בא"),
        ("אב · ", "בא · "),
    ],
)
def test_text_is_set_in_reading_order(written, left_to_right):
    assert glyphs(written) == one_by_one(left_to_right)


def inked(text):
    """Without spaces, and the marks of direction that are set as such."""
    return [glyph for glyph in glyphs(text) if glyph not in glyphs(" ")]


@pytest.mark.parametrize(
    ("written", "room", "left_to_right"),
    [
        ("אבגדהוזחטי Bar אב!", "אבגדהוזחטי", "!באBar"),
        ("אבגדהוזחטי 21!", "אבגדהוזחטי", "!21"),
        ("Last orders at אב now!", "Last orders at", "באnow!"),
        ("אבגדהוזחטי · 5 to 50", "אבגדהוזחטי ·", "5to50"),
    ],
)
def test_a_second_line_keeps_the_direction_of_the_first(written, room, left_to_right):
    _first, second = wrapped(written, theme.BODY_BOLD, text_width(room, theme.BODY_BOLD))
    assert inked(second) == one_by_one(left_to_right)


def test_a_name_that_runs_leftward_leaves_the_sentence_round_it_alone():
    assert inked(done_text(SetTableOpen("אב 2", open=True), None)) == one_by_one("2באisopen.")
    assert inked(round_in_brief("אב!", 0))[11:14] == one_by_one("!בא")


def test_chinese_fills_its_lines_and_keeps_its_punctuation_attached():
    room = text_width("最后点单", theme.BODY_BOLD)
    lines = wrapped("🍺 最后点单时间，谢「大家」", theme.BODY_BOLD, room)
    assert lines == ["🍺 最后", "点单时", "间，谢", "「大家」"]


def test_arabic_joins_and_an_emoji_of_several_parts_is_one_picture():
    assert set(glyphs("ببب")) != set(glyphs("ب"))
    assert [len(glyphs(each)) for each in ("👨\u200d👩\u200d👧", "🇪🇸", "👍🏽")] == [1, 1, 1]


@pytest.mark.parametrize("text", ["🍺", "最后点单", "ラスト", "마지막", "مرحبا", "हिन्दी", "ไทย"])
def test_other_scripts_leave_ink_and_no_boxes(text):
    draw_line(image := Image.new("RGBA", (200, 60)), shape(text, FONT), 5, 45, 40, theme.WHITE)
    left, _top, right, _bottom = image.getbbox()
    assert right - left == pytest.approx(shape(text, FONT).width_em * 40, abs=16)
    assert (all(number for _font, number in glyphs(text)), font_warning(text)) == (True, None)


def test_the_operator_is_told_which_letters_have_no_font():
    (warning,) = check_text(f'[[tables]]\nname = "🍺 {HIEROGLYPH}"').warnings
    assert (warning.key, f"has {HIEROGLYPH} (U+13460);" in warning.message) == ("tables[1].name", True)


def test_joiners_may_be_shown_but_nothing_that_steers_a_terminal():
    assert all(map(is_showable, ["👨\u200d👩", "می\u200cخواهم", "The\xa0Crown", "\U0001faef"]))
    assert not any(map(is_showable, ["a\x1b[2J", "a\nb", "a\u202eb", "a\u2028b", "\udcff"]))
