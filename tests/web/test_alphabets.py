"""Names and text in other alphabets, on phones, the wall and the console."""

import json

from playwright.sync_api import expect

from cardhall_shared.protocol import orders
from tests.support.console import FormFiller, console_page
from tests.support.processes import cardhall
from tests.web.playing import fill, fits, tap

HEBREW = "הבר של Dan!"
# Of the first and the last letter, in each element that holds just that text.
LEFT_EDGES = """(text) => [...document.querySelectorAll("body *")].filter((each) => each.checkVisibility())
  .flatMap((each) => [...each.childNodes]).filter((node) => node.nodeValue === text)
  .map((node) => [0, text.length - 1].map((at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  }))"""


def test_every_kind_of_page_sets_a_hebrew_line_from_the_right(open_site):
    site = open_site(f'name = "{HEBREW}"')
    site.admin.do(orders.Announce(HEBREW, 10))
    site.expected_errors.append("404")
    page = console_page(site, open_page=site.laptop)
    for path in ("/staff", "/", "/wall", "/results", "/no-such-page"):
        page.goto(path)
        expect(page.get_by_text(HEBREW, exact=True).filter(visible=True).first).to_be_visible()
        edges = page.evaluate(LEFT_EDGES, HEBREW)
        assert edges, path
        assert all(first > last for first, last in edges), path


def test_a_phone_and_the_console_show_the_spelling_that_a_kiosk_needs(site):
    page = site.phone()
    tap(page, "create")
    fill(page, name="Ольга", pin="1357", again="1357")
    expect(page.locator(".toast")).to_contain_text("The menu shows the spelling.")
    tap(page, "menu")
    expect(page.get_by_role("dialog")).to_contain_text("At a kiosk, sign in as olga")
    fits(page)
    assert "signs in as olga" in FormFiller(site, "all").get("/staff/players?text=olg").words


def test_admin_set_takes_any_script_and_names_what_has_no_font(site):
    def said(name):
        return cardhall("admin", "--data", site.data, "set", "name", name).stdout

    assert said("می\u200cخانه 👨\u200d🍳") == "Saved, and in force.\n"
    assert "no font on this machine has \U00013460 (U+13460)" in said("Bar \U00013460")


def test_text_that_is_pasted_with_unseen_marks_is_announced_as_if_typed(site):
    def announce(text):
        return cardhall("admin", "--data", site.data, "announce", text, "--json")

    pasted = f"\u202b{HEBREW}\u202c\u200b"
    assert json.loads(announce(pasted).stdout)["message"] == HEBREW
    assert "take out U+202E" in announce("a\u202eb").stderr
    for order in (("set", "name"), ("tournament", "create", "--name")):
        assert cardhall("admin", "--data", site.data, *order, pasted).returncode == 0
    console = FormFiller(site, "all").get("/staff").send("/staff/announce", text=f"{pasted} 2", minutes="5")
    assert f"{HEBREW} 2 Take it down" in console.words
