import gzip
import json
import sys
from xml.etree import ElementTree

from playwright.sync_api import expect

from cardhall_client.web.pictures import PICTURES
from cardhall_shared.cards import DECK
from tests.support.web import fetch
from tests.web.playing import screen, tap

UPGRADED = """
from cardhall_client.web import edition
from cardhall_shared.commands.main import main
edition.EDITION = "newer"
main()
"""


def test_every_picture_is_svg_and_no_two_cards_look_alike():
    drawn = {name: draw() for name, draw in PICTURES.items()}
    assert {ElementTree.fromstring(each).tag for each in drawn.values()} == {
        "{http://www.w3.org/2000/svg}svg"
    }
    assert len({drawn[card] for card in DECK}) == 52
    assert (drawn["AS"] == drawn["AS-four"], drawn["AD"] == drawn["AD-four"]) == (True, False)


def test_files_come_compressed_and_only_from_the_package(site):
    deck = [fetch(f"{site.url}/art/{card}.svg", {"Accept-Encoding": "gzip"}) for card in DECK]
    assert gzip.decompress(deck[0].body) == fetch(f"{site.url}/art/{DECK[0]}.svg").body
    assert sum(len(card.body) for card in deck) < 100_000

    words = fetch(f"{site.url}/words/es.json")
    spanish = json.loads(words.body)
    assert (spanish["decimal"], spanish["phrases"]["Hit"]) == (",", "Pedir")
    assert spanish["phrases"]["{count} player"] == ["{count} jugador", "{count} jugadores"]
    assert fetch(f"{site.url}/words/es.json", {"If-None-Match": words.headers["ETag"]}).status == 304

    for path in ("static/%2e%2e/app.py", "static/..%2fapp.py", "static/%00", "art/ZZ.svg", "words/xx.json"):
        assert fetch(f"{site.url}/{path}").status == 404


def test_a_browser_loads_both_pages_and_their_art(site):
    for page in (site.phone(), site.wall()):
        assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--felt')") == "#10583e"
        load = (
            "async name => { const art = new Image(); art.src = name; await art.decode(); return art.height }"
        )
        assert page.evaluate(load, "/art/QH.svg") == 140


def test_a_mistyped_address_leads_to_the_page_that_was_meant_or_to_the_ways_in(site):
    for typed, meant in (("Wall", "/wall"), ("wall/?language=es", "/wall?language=es"), ("STAFF.", "/staff")):
        assert fetch(f"{site.url}/{typed}").headers["Location"] == meant
    lost = fetch(f"{site.url}/walls", {"Accept-Language": "es"})
    assert (lost.status, "default-src" in lost.headers["Content-Security-Policy"]) == (404, True)
    assert '<a class="button" href="/">Jugar</a>' in lost.body.decode()


def test_pages_that_were_left_open_through_an_upgrade_load_its_scripts(site):
    phone, wall = site.phone(reduced_motion="reduce"), site.wall(size=(640, 360), reduced_motion="reduce")
    tap(phone, "guest")
    expect(screen(phone, "lobby")).to_be_visible()
    expect(wall.locator("[data-scene]")).to_be_attached()
    for page in (phone, wall):
        page.evaluate("document.body.className = 'old'")
    site.gateway.stop()
    site.gateway.command = [sys.executable, "-c", UPGRADED]
    site.gateway.start()
    expect(phone.locator('body:not(.old) [data-screen="lobby"]')).to_be_visible()
    expect(wall.locator("body:not(.old) [data-scene]")).to_be_attached()


def test_a_page_that_lost_a_file_on_the_way_loads_again_by_itself(site):
    page = site.phone("/results", reduced_motion="reduce")
    for path, lost, whole in (
        ("/", "dom.js", '[data-screen="welcome"]'),
        ("/wall", "theme.css", "[data-scene]"),
    ):
        page.route(f"**/{lost}", lambda request: request.abort(), times=1)
        page.goto(path)
        page.wait_for_event("load")
        expect(page.locator(whole)).to_be_attached()
