import io
import struct
import wave

import pytest
from PIL import Image, ImageChops, ImageStat

from cardhall_client.art.chips import DENOMINATIONS, chip_top
from cardhall_client.art.deck import ASPECT, INDEX_STRIP, card_back, card_blank, card_face, card_slot
from cardhall_client.kiosk.sound.synthesis import RECIPES, wav
from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.painting import paint
from cardhall_shared.cards import DECK, RANKS, SUITS


def in_grey(image):
    return image.convert("L").tobytes()


@pytest.mark.parametrize("width", [24, 77, 190, 401])
def test_everything_card_shaped_is_one_size_with_rounded_corners(width):
    for drawing in (card_face("QH"), card_back((230, 180, 60)), card_blank(), card_slot()):
        picture = paint(drawing, width)
        assert (picture.mode, picture.size) == ("RGBA", (width, round(width * ASPECT)))
        assert picture.getpixel((0, 0))[3] < picture.getpixel((width // 2, width // 2))[3]


def test_the_top_strip_alone_tells_every_card_apart():
    strips = {
        in_grey(paint(card_face(card), 100).crop((0, 0, 100, round(100 * INDEX_STRIP)))) for card in DECK
    }
    assert len(strips) == 52


def test_the_left_of_a_card_in_a_fan_tells_its_rank():
    assert len({in_grey(paint(card_face(rank + "S"), 100).crop((0, 0, 30, 28))) for rank in RANKS}) == 13


def test_a_court_figure_is_the_same_either_way_up():
    figure = paint(card_face("KS"), 100).convert("L").crop((8, 32, 92, 132))
    difference = ImageChops.difference(figure, figure.transpose(Image.Transpose.ROTATE_180))
    assert ImageStat.Stat(difference).mean[0] < 2


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_the_four_colour_deck_gives_each_suit_an_ink_of_its_own(four_colour, inks):
    assert len({paint(card_face("A" + suit, four_colour), 100).getpixel((50, 82)) for suit in SUITS}) == inks


def test_chips_differ_in_more_than_colour():
    def lettering(value):
        middle = paint(chip_top(value), 80).convert("L").crop((24, 28, 56, 52))
        return middle.point(lambda level: 255 * (level > 200)).tobytes()

    assert len({lettering(value) for value in DENOMINATIONS}) == len(DENOMINATIONS)


def test_the_felt_darkens_towards_its_corners():
    cloth = felt(300, 200).convert("L")
    assert cloth.getpixel((0, 0)) + 30 < cloth.getpixel((150, 100))


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_audible_and_starts_and_ends_without_a_click(name):
    with wave.open(io.BytesIO(wav(name))) as sound:
        levels = struct.unpack(f"={sound.getnframes()}h", sound.readframes(sound.getnframes()))
    assert 3_000 < max(map(abs, levels)) < 30_000
    assert abs(levels[0]) < 100 and abs(levels[-1]) < 100
