"""Taking turns from a phone's browser."""

from playwright.sync_api import expect

from cardhall_client.link.connect import connect_locally
from cardhall_server.store.database import reading
from cardhall_shared.folder import Folder
from cardhall_shared.protocol import actions, turns
from tests.support.clients import AttendedClient
from tests.support.console import FormFiller
from tests.support.fingers import named, on_screen


def test_a_phone_puts_its_name_down_sees_its_place_and_plays_without_waiting(open_site):
    site = open_site("[tournaments]\ncall_seconds = 600\nbreak_seconds = 600")
    connection = connect_locally(site.data, "kiosk")
    connection.declare("turns")
    site.admin.do(actions.CreateTournament(actions.Terms("Friday Cup", deals=1, turns=True), 600))
    event = site.admin.answers[-1].tournament
    for name in "Ann", "Bob":
        site.admin.do(turns.AddToQueue(event, name))
    with AttendedClient(connection=connection) as kiosk:
        page = site.phone(reduced_motion="reduce")
        named(page, "guest").tap()
        named(page, "join_next").tap()
        expect(named(page, "your_turn")).to_contain_text("Number 3 in the queue · about 10 min")
        named(page, "take_name_off").tap()
        page.get_by_role("button", name="Leave", exact=True).tap()
        expect(named(page, "your_turn")).to_have_count(0)
        named(page, "join_next").tap()
        expect(named(page, "your_turn")).to_contain_text("Number 3")
        site.admin.do(actions.ControlTournament(event, "start"))
        expect(named(page, "your_turn")).to_contain_text("No need to wait")
        site.admin.do(turns.CallPlayer(event, named(page, "name").inner_text()))
        expect(named(page, "your_turn")).to_contain_text("It is your turn!")
        named(page, "take_turn").tap()
        expect(named(page, "start_now")).to_be_visible()
        named(page, "start_now").tap()
        on_screen(page, "race")
        assert kiosk.update.turns.held.call.player.name == "Ann"


def test_the_console_can_keep_heats_small(open_site):
    site = open_site()
    console = FormFiller(site, "all")

    def create(**typed):
        return console.get("/staff/new-event?format=blackjack").send(
            "/staff/new-event", starts_in=600, **typed
        )

    assert "Only an event that is played by turns" in create(heat_size=2).words
    assert '<option value="2" selected' in console.html
    for size in "", 2:
        create(turns="true", heat_size=size)
    with reading(Folder(site.data).database) as store:
        made = [each.terms for each in store.load().rooms if getattr(each, "queue", None)]
    assert [terms.heat_size for terms in made] == [None, 2]
