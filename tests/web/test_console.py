"""A night run from the console, in a real browser."""

import re

from playwright.sync_api import expect

from cardhall_client.link.connect import connect_to
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, disputes, orders, turns
from tests.support.clients import AttendedClient, Client, pairing_code
from tests.support.console import FormFiller, answer_to, console_page
from tests.support.processes import wait_for
from tests.web.playing import PATIENT, dealer_of

_FAULTS = """() => [...document.querySelectorAll("button, .button, select, summary, input:not(#note-read)")]
  .filter((each) => each.checkVisibility() && !each.closest(".tick"))
  .map((each) => [each.textContent || each.name, each.getBoundingClientRect()])
  .filter(([, box]) => box.height < 43.9 || box.left < 0 || box.right > visualViewport.width)
  .map(([name]) => name)"""


def order(page, within, *buttons):
    """Any further button is on the page that asks first. Returns what the console then says."""
    for name in buttons:
        with page.expect_navigation():
            page.locator(within).get_by_role("button", name=name, exact=True).first.tap()
        within = "main"
    return page.locator(".note").inner_text()


def created(site, **terms):
    return answer_to(site.admin, actions.CreateTournament(actions.Terms(**terms), 600)).tournament


def test_tonight_is_live_and_runs_the_night_from_a_phone(open_site, tmp_path):
    site = open_site("[tournaments]\ncall_seconds = 600")
    page = console_page(site, "night")
    page.fill("#announcement", "<b>Quiz</b> at nine")
    cup = created(site, name="Friday Cup", deals=1, turns=True)
    for name in "Ann", "Bob", "Cy":
        site.admin.do(turns.AddToQueue(cup, name))
    waiting = page.locator("#queues li .grow")
    expect(waiting).to_contain_text(["Ann", "Bob", "Cy"])
    assert page.evaluate(_FAULTS) == []

    assert order(page, "#announce", "Announce") == "It is on every screen."
    expect(page.locator("q")).to_have_text("<b>Quiz</b> at nine")
    order(page, "#events", "Add 5 min")
    expect(page.locator("#events")).to_contain_text(re.compile("Starts in 1[0-5]:"))
    order(page, "#queues li:has-text('Cy')", "Call")
    expect(waiting).to_contain_text(["Cy", "Ann", "Bob"])
    order(page, "#queues", "Skip", "Skip")
    expect(waiting).to_contain_text(["Ann", "Bob", "Cy"])
    order(page, "#walls", "Friday Cup")
    order(page, "#hall", "Stop reactions")
    hall = site.admin.until(lambda update: update.view.hall.reactions_off and update).view.hall
    assert hall.wall == cup

    with Client(connection=connect_to(f"127.0.0.1:{site.dealer.port}", tmp_path / "bar", "kiosk")) as bar:
        page.get_by_text("Pair a kiosk").tap()
        page.fill("#pair-name", "Back Bar")
        page.fill("#pair-code", "12")
        order(page, "#pairing", "Pair")
        expect(page.locator(".note.refusal")).to_be_visible()
        page.fill("#pair-code", pairing_code(bar.connection))
        assert order(page, "#pairing", "Pair").startswith("Paired.")
        expect(page.locator("#screens .person")).to_have_text(bar.do(actions.PlayAsGuest()).you.name)
    expect(page.locator("#problems")).to_contain_text("Back Bar is not connected.")
    assert order(page, "#hall", "Close the hall", "Close the hall") == "The hall is closed"
    site.admin.until(lambda update: update.view.hall.closed)

    boss = FormFiller(site, "all", "Boss")
    assert "Remove this screen?" in boss.send("/staff/remove-kiosk").words
    boss.send("/staff/remove-kiosk")
    expect(page.locator("#problems .problem")).to_have_count(0)


def test_starting_an_event_asks_first_only_if_nobody_has_entered(site):
    race = created(site, name="Late race")
    sam = FormFiller(site, "night")
    assert "Nobody has entered Late race" in sam.send("/staff/event", 'value="start"').words
    with AttendedClient(site.data) as ann:
        ann.do(actions.PlayAsGuest())
        ann.do(actions.JoinTournament(race))
        wait_for(lambda: "1 player" in sam.get("/staff").words, "the console to hear of it")
        assert "It is starting." in sam.send("/staff/event", 'value="start"').words
        wait_for(lambda: "This deal ends in" in sam.get("/staff").words, "the deal")
        sam.send("/staff/event", 'value="pause"')
        ann.until(lambda update: update.view.paused)


def test_a_dispute_is_settled_and_an_account_is_put_right(open_site):
    site = open_site(PATIENT, dealer_of("TS TH 7D 9C"))
    with AttendedClient(site.data) as ann:
        table = ann.do(actions.CreateAccount("Ann", "2468")).view.tables[0].id
        ann.do(actions.Bet(table, ann.do(actions.Sit(table)).view.round, chips(20)))
        ann.until(lambda update: update.own.moves)
        ann.do(actions.Decide(table, ann.update.own.decision, "stand"))
        ann.until(lambda update: update.own.most_bet)
        ann.do(actions.SignOut())

    page = console_page(site)
    page.locator(".bar").get_by_role("link", name="Players").tap()
    page.get_by_role("searchbox").fill("nn")
    page.get_by_role("button", name="Find").tap()
    page.wait_for_url("**text=nn")
    page.get_by_role("link", name="Ann").tap()
    expect(page.locator("#hands")).to_contain_text("17 loses to 19")
    assert [each.get_attribute("src") for each in page.locator("#hands img").all()] == [
        f"/art/{card}.svg" for card in ("TS", "7D", "TH", "9C")
    ]
    assert page.evaluate(_FAULTS) == []
    order(page, "#hands", "Refund 20")
    page.fill("#amount", "lots")
    assert order(page, "#grants", "Grant").startswith("Type a number of chips")
    expect(page.locator("#amount")).to_have_value("lots")
    page.fill("#amount", "1,500")
    order(page, "#grants", "Grant")
    expect(page.locator("#chips")).to_have_text("2,500 chips")
    order(page, "#grants", "Undo")
    expect(page.locator("#chips")).to_have_text("1,000 chips")

    page.fill("#new-name", "Annie")
    order(page, "#account", "Rename")
    order(page, "#account", "New PIN", "Make a code")
    expect(page.locator("#pin-code")).to_be_in_viewport()
    code = page.locator("#pin-code b").inner_text().replace(" ", "")
    assert site.kiosk().do(disputes.SetPinWithCode("Annie", code, "1357")).you.name == "Annie"
    assert order(page, "#account", "Ban", "Ban") == "Annie is banned."
    page.get_by_role("link", name="Card by card").tap()
    expect(page.locator(".story")).to_contain_text("19")


def test_banning_a_guest_leads_back_to_a_page_that_is_still_there(site):
    name = site.kiosk().do(actions.PlayAsGuest()).you.name
    sam = FormFiller(site, "night").get("/staff/player?name=" + name.replace(" ", "+"))
    assert "need a device with all rights" in sam.words
    sam.send("/staff/ban").send("/staff/ban")
    assert f"{name} is banned." in sam.words
    assert 'role="alert"' not in sam.html


def test_a_finished_result_is_corrected_and_put_back(site):
    race = created(site, name="Late race", deals=1)
    with AttendedClient(site.data) as ann, AttendedClient(site.data) as bob:
        for racer, name in (ann, "Ann"), (bob, "Bob"):
            racer.do(actions.CreateAccount(name, "2468"))
            racer.do(actions.JoinTournament(race))
        site.admin.do(actions.ControlTournament(race, "start"))
        for racer in ann, bob:
            racer.do(actions.GiveUp(racer.until(lambda update: update.own.game).id))
        ann.until(lambda update: update.view.phase == "finished")
    boss = FormFiller(site, "all", "Boss").get("/staff/player?name=Ann")
    assert "Ann loses their place." in boss.send("/staff/disqualify").words
    boss.send("/staff/disqualify")
    assert answer_to(site.admin, disputes.ReadPlayer("Ann")).report.results[0].rows[0].disqualified
    assert "Ann has their place back." in boss.send("/staff/reinstate").words
    log = answer_to(site.admin, orders.ReadLog()).report.entries
    assert [(each.by, each.order) for each in log[:2]] == [("Boss", "Reinstate"), ("Boss", "Disqualify")]
