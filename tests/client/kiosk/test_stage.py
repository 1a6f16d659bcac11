"""The stage, by the pixels that it draws. Time is given to it, so nothing here waits."""

import pytest

from cardhall_client.art import theme
from cardhall_client.kiosk.render.stage import Stage
from cardhall_client.kiosk.ui.felt import felt
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Label, Motion, Panel, PlayingCard, Veil

HERE, THERE = Rect(100, 100, 200, 280), Rect(1200, 600, 200, 280)


@pytest.fixture
def stage(window):
    window.stage = Stage(window.ctx, window.get_framebuffer_size())
    return window.stage


def show(stage, at_s, *scene):
    stage.show(Art(felt), scene, at_s)
    stage.advance(at_s)


def is_white(window, rect):
    middle = (round(side * window.stage.textures.scale) for side in rect.centre)
    return min(window.screenshot().getpixel(tuple(middle))) > 200


def card(rect, face="2C", **motion):
    return PlayingCard(face, rect, Motion("card", **motion))


def test_a_card_flies_to_its_new_place_and_a_late_frame_skips_ahead(window, stage):
    show(stage, 0, card(HERE))
    show(stage, 1, card(THERE))
    assert (is_white(window, HERE), is_white(window, THERE)) == (True, False)
    stage.advance(60)
    assert (is_white(window, HERE), is_white(window, THERE), stage.is_still) == (False, True, True)


def test_with_reduced_motion_a_card_is_there_at_once(window, stage):
    stage.animate = False
    show(stage, 0, card(THERE, origin=HERE.centre, delay_s=5))
    assert is_white(window, THERE)


def test_a_card_shows_its_back_until_it_has_turned_over(window, stage):
    show(stage, 0, card(HERE, "back"))
    show(stage, 1, card(HERE))
    assert not is_white(window, HERE)
    stage.advance(1 + theme.FLIP_S)
    assert is_white(window, HERE)


def test_a_card_that_has_left_is_gone_for_good(window, stage):
    show(stage, 0, card(HERE, exit=Point(*THERE.centre)))
    show(stage, 1)
    assert is_white(window, HERE)
    stage.advance(60)
    assert not is_white(window, HERE) and not is_white(window, THERE)


def test_a_veil_covers_text_and_cards_in_flight(window, stage):
    show(stage, 0, Label("██", THERE, theme.HUGE), card(HERE))
    show(stage, 1, Label("██", THERE, theme.HUGE), card(THERE.moved(-600, 0)), Veil())
    assert max(high for _low, high in window.screenshot().getextrema()) < 100


def test_the_same_scene_is_not_drawn_twice(stage):
    scene = (Panel(HERE), Label("Still", HERE), card(THERE))
    show(stage, 0, *scene)
    stage.draw()
    show(stage, 1, *scene)
    assert not stage.dirty
    show(stage, 2, *scene, Label("Changed", THERE))
    assert stage.dirty


def test_a_card_in_flight_passes_over_its_neighbours_and_lands_in_its_own_place(window, stage):
    cover = Panel(Rect(400, 0, 1400, 1080), theme.NIGHT)
    show(stage, 0, card(HERE), cover)
    show(stage, 1, card(THERE), cover)
    stage.advance(1 + 0.99 * theme.FLY_S)
    assert is_white(window, THERE)
    stage.advance(60)
    assert not is_white(window, THERE)


def test_an_element_that_is_listed_twice_is_drawn_twice_and_removed_twice(window, stage):
    mist = Panel(HERE, theme.faded(theme.WHITE, 150))
    whites = []
    for copies in (1, 2, 2, 1, 3, 0):
        show(stage, 0, *[mist] * copies, Label(str(len(whites)), THERE))
        whites.append(is_white(window, HERE))
    assert whites == [False, True, True, False, True, False]


def test_a_card_that_comes_back_while_it_is_leaving_stays(window, stage):
    staying = card(HERE, exit=THERE.centre)
    show(stage, 0, staying)
    show(stage, 1)
    show(stage, 1.1, staying)
    stage.advance(60)
    assert is_white(window, HERE)


def test_a_card_that_waits_for_its_cue_costs_no_frames(stage):
    show(stage, 0, card(THERE, origin=HERE.centre, delay_s=5))
    stage.draw()
    stage.advance(4)
    assert (stage.dirty, stage.is_still) == (False, False)


def test_a_tall_panel_is_one_even_colour(window, stage):
    show(stage, 0, Panel(Rect(100, 100, 900, 900), theme.BUTTON, shadow=True))
    inside = window.screenshot().crop([round(side * stage.textures.scale) for side in (120, 120, 980, 980)])
    assert [colour for _count, colour in inside.getcolors()] == [theme.BUTTON[:3]]


def test_the_atlas_stays_its_size_however_many_different_cards_have_been_shown(window, stage):
    atlas = stage.textures.atlas
    room_px = atlas.width * atlas.height
    for width in range(500, 620):
        show(stage, 0, PlayingCard("blank", Rect(0, 0, width, 1.4 * width)), card(THERE))
    assert atlas.width * atlas.height < 1.3 * room_px
    assert is_white(window, THERE)


def test_more_letters_than_the_buffer_first_had_room_for_are_all_drawn(window, stage):
    show(stage, 0, *[Label("x" * 50, HERE._replace(width=1500))] * 60, card(THERE))
    assert is_white(window, THERE)


def test_a_card_stays_right_though_every_texture_is_forgotten_and_the_atlas_repacked(window, stage):
    kept = [Label("Kept", HERE), card(THERE)]
    show(stage, 0, *kept)
    before = window.screenshot()
    for width in range(500, 540):
        show(stage, 0, PlayingCard("blank", Rect(0, 0, width, 1.4 * width)), *kept)
        stage.draw()
    show(stage, 0, *kept)
    assert window.screenshot() == before
