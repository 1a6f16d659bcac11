"""Setting the hall up from a phone, against a real dealer and its real hall.toml."""

import tomllib
from datetime import date
from io import BytesIO

import pytest
import segno
from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect

from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.edge_cache import cached_edge_percent
from cardhall_shared.protocol import orders
from tests.support.console import FormFiller, answer_to, console_page
from tests.support.phrases import ROOT
from tests.support.pictures import picture
from tests.support.web import fetch

EXAMPLE = (ROOT / "deploy/hall.toml").read_text()


@pytest.fixture
def site(open_site):
    return open_site(EXAMPLE)


def saved(site):
    return tomllib.loads(text_of(site))


def text_of(site):
    return (site.data / "hall.toml").read_text()


def save(page, ticks=(), **typed):
    for key, text in typed.items():
        page.fill(f"#{key}", text)
    for label in ticks:
        page.get_by_label(label, exact=True).click()
    with page.expect_navigation():
        page.click(".saving button")


def upload(page, data):
    page.set_input_files("#picture", {"name": "logo.png", "mimeType": "image/png", "buffer": data})
    with page.expect_navigation():
        page.click("text=Use this picture")


def test_a_table_shows_its_edge_and_its_mistakes_and_a_save_can_be_undone(site):
    # Worked out here first, as on a busy machine the dealer's child gets no time. It finds them in the cache.
    rules = Rules(decks=2, dealer_hits_soft_17=False, penetration=0)
    fair, mean = (cached_edge_percent(replace(rules, blackjack_pays=pays)) for pays in ("3:2", "6:5"))
    page = console_page(site)
    page.goto("/staff/setup/tables/2")
    expect(page.locator(".edge")).to_have_text(f"House edge {fair:.2f}%")
    page.select_option("[name='rules.blackjack_pays']", "6:5")
    expect(page.locator(".edge")).to_have_text(f"House edge {mean:.2f}%")

    save(page, name=" ", min_bet="600", ticks=["Pairs"])
    expect(page.locator("#about-name")).to_have_text("Fill this in.")
    save(page, name="ñ" * 25)
    expect(page.locator("#about-name")).to_have_text("This is longer than 24 letters.")
    save(page, name="<b>Snug")
    expect(page.locator("#about-min_bet")).to_contain_text(
        "“Smallest bet” (600) is above “Largest bet” (500)"
    )
    expect(page.locator("#min_bet")).to_be_focused()
    save(page, name="High Roller", max_bet="1,000")
    expect(page.locator("#about-name")).to_contain_text("Two tables are named")
    assert text_of(site) == EXAMPLE

    save(page, name="<b>Snug")
    expect(page.locator(".menu li").nth(1)).to_contain_text("<b>SnugBets 600 to 1,000 · House edge 1.")
    assert saved(site)["tables"][1] == {
        "name": "<b>Snug",
        "min_bet": 600,
        "max_bet": 1000,
        "side_bets": ["pairs"],
        "rules": {"decks": 2, "dealer_hits_soft_17": False, "blackjack_pays": "6:5"},
    }
    assert text_of(site).count("#") == EXAMPLE.count("#")
    site.kiosk().until(lambda update: "<b>Snug" in [each.name for each in update.view.tables])

    page.click("button:text-is('Undo')")
    page.click("text=Undo it")
    expect(page.locator(".menu")).to_contain_text("Double Deck")
    assert text_of(site) == EXAMPLE


def test_a_save_that_was_undone_can_be_made_again_after_going_back(site, console_with_back):
    page = console_with_back
    page.add_init_script("onpageshow = (event) => (window.kept = event.persisted)")
    page.goto("/staff/setup/venue")
    save(page, name="The Crown")
    page.click("button:text-is('Undo')")
    with page.expect_navigation():
        page.click("text=Undo it")
    assert text_of(site) == EXAMPLE

    page.evaluate("history.go(-3)")
    page.wait_for_function("() => window.kept")
    page.evaluate("document.querySelector('.saving button').click()")
    page.wait_for_function("() => !window.kept")
    assert saved(site)["name"] == "The Crown"


def test_a_save_over_a_newer_edit_is_refused_and_then_keeps_both(site, command):
    page = console_page(site)
    page.goto("/staff/setup/tables/3")
    command("admin", "--data", site.data, "set", "tables[3].max_bet", "3000")
    command("admin", "--data", site.data, "unset", "tables[1]")
    theirs = text_of(site)
    save(page, min_bet="75")
    expect(page.get_by_role("alert")).to_contain_text("Someone else has changed the settings")
    assert text_of(site) == theirs
    save(page)
    assert [(each["min_bet"], each["max_bet"]) for each in saved(site)["tables"]] == [(10, 500), (75, 3000)]

    page.goto("/staff/setup/venue")
    (site.data / "hall.toml").write_text(f"name = \n{theirs}")
    save(page, name="The Crown")
    expect(page.get_by_role("alert")).to_contain_text("must be mended first")
    expect(page.locator("#name")).to_have_value("The Crown")
    (site.data / "hall.toml").write_text(theirs)
    save(page)
    save(page, accent="#40c0ff")
    assert (saved(site)["name"], saved(site)["accent"]) == ("The Crown", "#40c0ff")

    page.goto("/staff/setup/tables/1")
    command("admin", "--data", site.data, "unset", "tables[1]")
    save(page, min_bet="15")
    expect(page.get_by_role("alert")).to_contain_text("yours is added as a new one")
    save(page)
    assert [(each["name"], each["min_bet"]) for each in saved(site)["tables"]] == [
        ("High Roller", 50),
        ("Double Deck", 15),
    ]


def test_a_week_is_planned_and_printed(site):
    page = console_page(site)
    page.goto("/staff/setup/programme")
    page.click("#friday .button")
    expect(page.locator("#stack")).to_be_hidden()
    page.select_option("#format", "blackjack")
    save(page, name="Friday Cup", at="21:00", stack="2000", skip="01/02/2027")
    expect(page.locator("#about-skip")).to_contain_text("can be read in two ways")
    save(page, skip="25 Dec 2099\n2099-12-18, 2099-12-11")
    expect(page.locator("#friday .event")).to_have_text("21:00 Friday Cup")
    skipped = [date(2099, 12, day) for day in (25, 18, 11)]
    friday = {"name": "Friday Cup", "days": ["friday"], "at": "21:00", "skip": skipped}
    assert saved(site)["programme"] == [{**friday, "format": "blackjack", "stack": 2000}]

    page.goto("/staff/setup/leagues/new")
    save(page, name="Winter", starts="2099-01-08", ends="2099-03-26")
    expect(page.locator("#about-events")).to_have_text("Choose at least one.")
    save(page, ticks=["Friday Cup"], events="Gala")
    assert saved(site)["leagues"][0]["events"] == ["Friday Cup", "Gala"]

    # Another format drops the old one's terms, and another name stays in the league.
    page.goto("/staff/setup/programme/1")
    page.select_option("#format", "knockout")
    save(page, name="Last Standing")
    renamed = {"name": "Last Standing", "id": "Friday Cup", "format": "knockout"}
    assert saved(site)["programme"] == [{**friday, **renamed}]

    page.goto("/staff/setup/poster")
    expect(page.locator(".bill")).to_contain_text("Last Standing Knockout21:00")
    expect(page.locator(".poster footer")).to_contain_text(f"{site.url.removeprefix('http://')}/results")
    code = segno.make_qr(f"{site.url}/results").svg_data_uri(light="#fff", omitsize=True)
    expect(page.locator(".poster footer img")).to_have_attribute("src", code)
    assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1

    page.goto("/staff/setup/hours/new")
    save(page)
    expect(page.locator("#about-days")).to_have_text("Choose at least one.")
    save(page, ticks=["Friday"], closes="20:00")
    page.goto("/staff/setup/hours/new")
    save(page, dates="2099-12-24")
    assert saved(site)["opening_hours"] == [
        {"days": ["friday"], "opens": "17:00", "closes": "20:00"},
        {"dates": [date(2099, 12, 24)], "opens": "17:00", "closes": "23:00"},
    ]
    expect(page.goto("/staff/setup/programme").frame.locator("#friday")).to_contain_text("Not held")
    expect(page.goto("/staff/setup/poster").frame.locator(".bill")).not_to_contain_text("Last Standing")

    page.goto("/staff/setup/hours/1")
    page.click("button:text-is('Remove')")
    page.click("button.danger")
    expect(page.locator(".menu li")).to_have_count(1)
    page.goto("/staff/setup/phones")
    save(page, idle_hours="1,5")
    assert saved(site)["phones"] == {"most": 500, "idle_hours": 1.5, "per_address": 4, "tournaments": 10}


def test_a_logo_reaches_phones_and_walls_and_what_is_no_modest_picture_is_refused(site):
    page = console_page(site)
    page.goto("/staff/setup/logo")
    for data, said in ((b"<svg onload=x>", "not a whole PNG"), (picture() + bytes(3 << 20), "up to 256 kB")):
        upload(page, data)
        expect(page.get_by_role("alert")).to_contain_text(said)
    Image.effect_noise((480, 480), 100).save(file := BytesIO(), "PNG")
    assert len(file.getvalue()) > 200_000
    upload(page, file.getvalue())
    assert fetch(f"{site.url}/logo/{saved(site)['logo']}").body == file.getvalue()
    for screen in (site.phone(), site.wall()):
        expect(screen.locator("img[src^='/logo/']").first).to_have_js_property("naturalWidth", 480)
    page.click("button:text-is('Remove')")
    expect(page.locator("img.logo")).to_have_count(0)
    assert "logo" not in saved(site)


def test_a_form_sent_twice_adds_once_and_only_all_rights_may_send_it(site):
    sam, night = FormFiller(site, "all"), FormFiller(site, "night", "Jo")
    path, table = "/staff/setup/tables", {"name": "Snug", "min_bet": "1", "max_bet": "9"}
    rules = {"decks": "6", "blackjack_pays": "3:2", "double_on": "any", "max_hands": "4", "penetration": "1"}
    form = {**sam.get(f"{path}/new").hidden(path), **table, **{f"rules.{key}": rules[key] for key in rules}}
    own = {key: night.hidden("/staff/announce")[key] for key in ("proof", "stamp")}
    assert "Set up" not in night.words
    assert "Main Floor" not in night.post(path, {**form, **own}).get(path).words
    assert FormFiller(site).post(path, form).status == 403
    assert text_of(site) == EXAMPLE
    assert "Saved, and in force." in sam.post(path, form).post(path, form).words
    log = answer_to(site.admin, orders.ReadLog()).report.entries
    changes = [(each.by, "refused" in each.detail) for each in log if each.order == "ChangeSetting"]
    assert (changes, len(saved(site)["tables"])) == ([("Sam", False), ("Jo", True)], 4)


def test_a_device_cannot_undo_what_only_the_dealers_machine_may_set(site, command):
    sam = FormFiller(site, "all")
    command("admin", "--data", site.data, "set", "name", "The Crown")
    form = {**sam.get("/staff/setup").hidden("/staff/setup/undo"), "confirmed": "yes"}
    command("admin", "--data", site.data, "set", "history_days", "900")
    assert "Someone else has changed" in sam.post("/staff/setup/undo", form).words
    revision = sam.get("/staff/setup/venue").hidden()["revision"]
    assert "only on the dealer's own" in sam.post("/staff/setup/undo", {**form, "revision": revision}).words
    assert saved(site)["history_days"] == 900
    command("admin", "--data", site.data, "undo-set")
    assert (saved(site)["name"], saved(site)["history_days"]) == ("The Crown", 365)
