"""Solitaire alone in a browser, with the faults that players report of other solitaire games."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import SEED, Fingers, named, on_screen, play_to_the_last_move, second_tab
from tests.support.processes import seeded_dealer


def dealt(site, page):
    named(page, "guest").click()
    on_screen(page, "lobby")
    tab = second_tab(site, page)
    tab.do("PlaySolitaire")
    on_screen(page, "solitaire")
    return Fingers(page), tab


def step_of(tab):
    return tab.update["view"]["game"]["step"]


def reach_step(tab, step):
    tab.until(lambda _: step_of(tab) == step, f"step {step}")


@pytest.fixture
def site(open_site):
    return open_site(command=seeded_dealer(SEED))


def test_a_finger_plays_by_tap_and_drag_and_is_told_why_a_move_is_refused(site):
    page = site.phone(reduced_motion="reduce")
    fingers, tab = dealt(site, page)
    toast = page.locator(".toast")

    # A triple tap sends the three of clubs to the four of hearts, and leaves the five beneath alone.
    fingers.tap("t4", "t4", "t4")
    fingers.shows("t5", "3 of clubs")
    fingers.shows("t4", "5 of spades")
    assert not toast.count()

    # The card follows the finger. It lands on the pile that takes it, though it is more over the next.
    (x, y), (left, level), (right, _) = fingers.at("t7"), fingers.at("t3"), fingers.at("t4")
    fingers.carry((x, y), (0.6 * left + 0.4 * right, level + 150))
    expect(fingers.card("4D")).to_contain_class("held")
    expect(fingers.card("5S")).to_contain_class("lit")
    assert fingers.card("4D").bounding_box()["y"] > level + 100
    fingers.touch("End")
    fingers.lies_at("4D", "t4")
    fingers.shows("t7", "Queen of hearts")

    fingers.drag("t2", "t3")
    expect(toast).to_have_text("Piles go down by one, in alternating colours.")
    fingers.lies_at("TS", "t2")

    fingers.drag("t6", "t4")
    fingers.shows("t6", "5 of hearts")
    fingers.tap("t4:2")
    expect(toast).to_have_text("House rule: move the top card, or all the face-up cards.")
    fingers.lies_at("4D", "t4:2")

    fingers.drag("t4:3", "fS")
    expect(toast).to_have_text("Cards go home one at a time.")
    fingers.lies_at("5S", "t4:3")

    fingers.tap("t3")
    expect(toast).to_have_text("That card has nowhere to go.")

    # Dragged off the edge, or taken away by the system, a card comes back, and the page has not moved.
    for ending in ("End", "Cancel"):
        fingers.carry(fingers.at("t1"), (-40, 700))
        fingers.touch(ending)
        fingers.lies_at("AD", "t1")
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop]") == [0, 0, 1, 0]

    # A face-down card cannot be picked up.
    x, y = fingers.at("t7")
    fingers.carry((x, y - 55), (x - 100, y + 100))
    assert not page.locator(".held").count()
    fingers.touch("End")
    reach_step(tab, 3)


def test_moves_made_while_the_dealer_is_slow_show_at_once_and_none_is_dropped(site):
    page = site.phone(reduced_motion="reduce")
    fingers, tab = dealt(site, page)
    with site.dealer.frozen():
        fingers.tap("t1", "stock", "stock")
        fingers.drag("t4", "t5")
        fingers.lies_at("AD", "fD")
        fingers.lies_at("3C", "t5")
    reach_step(tab, 4)
    fingers.shows("w", "4 of spades")

    # Round the stock and back again by fast undos, its order is the same.
    fingers.tap(*["stock"] * 8)
    reach_step(tab, 12)
    fingers.lies_at("2C", "w")
    fingers.tap(*["undo"] * 13)
    reach_step(tab, 24)
    fingers.lies_at("AD", "t1")
    fingers.shows("stock", "24 cards")
    fingers.tap("stock")
    fingers.lies_at("2C", "w")
    expect(page.locator(".board [data-card]")).to_have_count(52)


def test_a_laptop_plays_by_mouse_and_keyboard_with_hints_and_reset(site):
    page = site.laptop(reduced_motion="reduce")
    fingers, tab = dealt(site, page)
    page.mouse.move(*fingers.at("t4"))
    page.mouse.down()
    page.mouse.move(*fingers.at("t5"), steps=2)
    page.mouse.up()
    fingers.shows("t4", "Pile 4: 5 of spades, on 2 face-down cards")

    page.keyboard.type("74 ")
    fingers.shows("t4", "4 of diamonds")
    expect(named(page, "spoken")).to_have_text("Waste: 2 of clubs")
    named(page, "t5").focus()
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    fingers.shows("t6", "5 of hearts")
    expect(named(page, "t6")).to_be_focused()

    page.keyboard.press("i")
    expect(page.locator(".ring").first).to_be_visible()
    expect(named(page, "spoken")).to_contain_text("Hint: ")

    named(page, "menu").click()
    named(page, "tap_mode").click()
    named(page, "t1").click()
    expect(named(page, "t1")).to_have_attribute("aria-pressed", "true")
    named(page, "fS").click()
    fingers.shows("fD", "Ace of diamonds")

    named(page, "reset").click()
    named(page, "same_deal").click()
    reach_step(tab, 0)
    fingers.lies_at("AD", "t1")


def test_the_last_cards_fly_home_whatever_the_finger_does(site):
    page = site.phone()
    fingers, tab = dealt(site, page)
    tab.close()
    last = play_to_the_last_move(site, page, tab.update["view"]["game"]["id"])
    middle = fingers.at("t4")
    fingers.make(last)
    fingers.carry(middle, (100, 500))
    fingers.touch("End")
    expect(page.locator(".victory")).to_contain_text("You won!")
    expect(page.locator(".board .wreathed")).to_have_count(52)
    named(page, "new_deal").tap()
    fingers.shows("stock", "24 cards")


def test_a_dead_end_says_so_until_it_is_undone(open_site):
    site = open_site(command=seeded_dealer(b"deal 45"))
    page = site.phone(reduced_motion="reduce", language="es")
    fingers, _ = dealt(site, page)
    fingers.tap(*["stock"] * 7)
    fingers.shows("stock", "3 cartas")
    assert named(page, "hint").is_visible()
    fingers.tap("stock")
    expect(page.get_by_role("alert").filter(has_text="No quedan jugadas")).to_be_visible()
    named(page, "undo").tap()
    expect(named(page, "hint")).to_be_visible()


def test_the_longest_pile_fits_and_can_be_read_at_every_size(site):
    page = site.phone(reduced_motion="reduce")
    dealt(site, page)
    for width, height in ((360, 640), (360, 560), (640, 360), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        card, strip, right, foot = page.evaluate(
            """async () => {
                const { Plan, ROOM_TO_PLAY } = await import("/static/solitaire/plan.js");
                const box = document.querySelector(".board").getBoundingClientRect();
                const plan = new Plan(box.width, box.height, { pileRoom: ROOM_TO_PLAY, stockRight: true });
                const pile = [...Array(19).keys()].map((id) => ({ id, face: id < 6 ? "back" : "KS" }));
                const [under, top] = plan.rects("t7", pile).slice(-2);
                return [top.width, top.y - under.y, box.x + top.x + top.width, box.y + top.y + top.height];
            }"""
        )
        assert card >= 44
        assert strip >= 0.27 * card
        assert right <= width and foot <= height
