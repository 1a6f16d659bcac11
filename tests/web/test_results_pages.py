from datetime import datetime, timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

from cardhall_shared.protocol.actions import Disqualify
from cardhall_shared.protocol.orders import ShowOnWall
from tests.support.hall import Hall
from tests.support.nights import accounts, race
from tests.support.web import fetch

NAME = "=<i>Cup</i> & co"


@pytest.fixture
def site(open_site, tmp_path):
    """After two nights of a league. Its `last` is the second night's number."""
    began_at = datetime.now().replace(hour=12) - timedelta(days=8)
    (data := tmp_path / "hall-1").mkdir()
    hall = Hall(data / "hall.sqlite3", began_at=began_at)
    admin, players = hall.kiosk("admin"), accounts(hall, "Ann Bob Zoë Dan")
    for homes in ((4, 3, 2, 0), (1, 3, 4, 0)):
        last = race(hall, admin, players, homes, NAME)
        hall.wait(31)
        hall.restart(down_for_ms=86_400_000)
    hall.store.close()
    dates = f"starts = {began_at.date()}\nends = {began_at.date() + timedelta(days=60)}"
    site = open_site(f'[[leagues]]\nname = "Winter <b>"\n{dates}\nevents = ["{NAME}"]\n')
    site.last = last
    return site


def names(page):
    return page.locator("tbody th bdi")


def test_a_phone_goes_from_the_list_to_a_league_and_an_event_which_print_and_follow_a_correction(site):
    page = site.phone("/results")
    page.get_by_role("heading", name="Winter <b>").click()
    expect(names(page)).to_have_text(["Ann", "Zoë", "Bob"])
    expect(page.locator(".moved")).to_have_text(["=", "▲2", "▼1"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("link", name="Won by Zoë").click()
    expect(page.locator("h1")).to_have_text(NAME)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    site.admin.do(Disqualify(site.last, "Zoë"))
    page.goto(f"{page.url}?language=es")
    expect(names(page)).to_have_text(["Bob", "Ann", "Dan", "Zoë"])
    expect(page.locator(".unplaced small")).to_have_text(["No jugó", "Descalificación"])
    page.emulate_media(media="print")
    expect(page.locator("nav")).to_be_hidden()
    page.emulate_media(media="screen")
    page.goto("/")
    page.locator("[data-name=guest]").click()
    page.get_by_role("button", name="Leaders").click()
    expect(page.locator(".league li b.clipped")).to_have_text(["Ann", "Bob", "Zoë"])


def test_the_wall_shows_each_players_emblem_in_a_league_and_among_the_winners(site):
    site.admin.do(ShowOnWall("notices"))
    page = site.wall(size=(960, 540))
    expect(page.locator(".league .lines li img.emblem")).to_have_count(3)
    expect(page.locator(".leaders .lines li", has_text="Zoë").first.locator("img.emblem")).to_be_visible()


def test_the_csvs_match_export_and_admin_and_a_wrong_number_is_not_found(site, command):
    admin = partial(command, "admin", "--data", site.data)
    sheet = fetch(f"{site.url}/results/events/{site.last}.csv")
    assert sheet.body.decode() == command("export", "--data", site.data, "--csv", "--event", site.last).out
    assert (sheet.headers.get_content_type(), f",'{NAME}," in sheet.body.decode()) == ("text/csv", True)
    table = [
        line.split(",") for line in fetch(f"{site.url}/results/leagues/1.csv").body.decode().splitlines()[1:]
    ]
    (league,) = admin("league", "winter <b>", "--json").json_lines[0]["leagues"]
    assert [(row[4], int(row[6])) for row in table] == [
        (row["name"], row["points"]) for row in league["rows"]
    ]
    assert "▲2" in admin("league").out
    for flags, winner in [((), "Bob"), (("--undo",), "Zoë")]:
        assert admin("tournament", "disqualify", site.last, "zoë", *flags).status == 0
        assert admin("results", "--json").json_lines[0]["events"][0]["rows"][0]["name"] == winner
    assert "Did not play" in admin("results", site.last).out
    for path in ("events/999999", "leagues/2.csv", "events/" + "9" * 30, "events/-1"):
        missing = fetch(f"{site.url}/results/{path}")
        assert (missing.status, "Content-Security-Policy" in missing.headers) == (404, True)


def test_admin_says_that_a_new_league_has_no_results(open_site, command):
    site = open_site('[[leagues]]\nname = "Next"\nstarts = 2099-01-01\nends = 2099-02-01\nevents = ["Cup"]\n')
    assert command("admin", "--data", site.data, "league").out.splitlines()[1:] == ["No results yet."]
