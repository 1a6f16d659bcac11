"""The ways in, the lobby and the page's bad news, in a real browser against a real dealer."""

from playwright.sync_api import expect

from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders
from tests.web.playing import PATIENT, dealer_of, fill, fits, named, screen, seated, shows, table_button, tap

MARKUP = "<img src=x id=planted>"


def test_a_guest_who_leaves_is_offered_an_account_which_keeps_chips_and_settings(open_site):
    site = open_site(PATIENT, dealer_of("TS 9H KD 8C"))
    page = seated(site)
    tap(page, "bet", "stand")
    shows(page, chips="1,005")
    tap(page, "back", "menu", "sign_out")
    expect(page.get_by_role("dialog")).to_contain_text("You have 1,005 chips.")
    tap(page, "keep")
    expect(screen(page, "create_account")).to_contain_text(f"{limits.SHORTEST_PIN} to {limits.LONGEST_PIN}")
    fill(page, name=" Robin ", pin="1357", again="1358")
    shows(page, complaint="Those PINs differ. Choose one again.")
    fits(page)
    fill(page, again="1357")
    shows(page, name="Robin")

    tap(page, "menu", "settings", "four_colour:true", "language:es")
    shows(page, done="Listo")
    fits(page)
    tap(page, "done", "menu", "sign_out", "language:en", "sign_in")
    fill(page, name="robin", pin="0000")
    shows(page, complaint="That is not the PIN for this name.")
    fill(page, pin="1357")
    shows(page, chips="1.005")
    expect(page.locator("article").first).to_contain_text("De 5 a 500 · 6 barajas")
    expect(page.locator('img[src="/art/QD-four.svg"]')).to_be_attached()


def test_an_account_moves_from_a_kiosk_by_its_code_and_is_on_the_leaderboard(open_site):
    site = open_site(PATIENT, dealer_of("AS 9H KD 8C"))
    kiosk, page = site.kiosk(), site.phone(reduced_motion="reduce")
    table = kiosk.do(actions.CreateAccount("Robin", "1357")).view.tables[0].id
    kiosk.do(actions.Bet(table, kiosk.do(actions.Sit(table)).view.round, 100))
    kiosk.do(actions.GoToLobby())
    kiosk.do(actions.ShowMoveCode())
    tap(page, "sign_in", "way:true")
    fits(page)
    fill(page, code=kiosk.answers[-1].code)
    shows(page, name="Robin", chips="1,015")
    tap(page, "tab:leaderboards")
    expect(page.locator(".boards .mine")).to_have_text("1Robin+15")
    fits(page)


def test_the_lobby_keeps_still_under_a_finger_and_what_people_type_stays_text(open_site):
    programme = f'programme = [{{ name = "{MARKUP}", days = ["monday", "thursday"], at = "03:33" }}]'
    site = open_site(f'name = "{MARKUP}"\ntables = [{{ name = "{MARKUP}" }}]\n{programme}')
    page, events = site.phone(reduced_motion="reduce"), []
    expect(page.get_by_role("heading")).to_have_text(MARKUP)
    fits(page)
    tap(page, "guest")
    expect(page.locator("article h3")).to_have_text(MARKUP)
    for terms in (
        actions.Terms(MARKUP, kiosks_only=True),
        actions.Terms("Late"),
        actions.Terms("All day", "open"),
    ):
        site.admin.do(actions.CreateTournament(terms))
        events.append(site.admin.answers[-1].tournament)
    site.admin.do(orders.Announce(MARKUP))
    shows(page, bulletin=MARKUP)
    tap(page, "tab:tournaments")
    expect(named(page, f"tournament:{events[2]}:account")).to_be_enabled()
    expect(page.get_by_role("button", name="Kiosks only")).to_be_disabled()
    fits(page)

    watch = [named(page, f"tournament:{event}:watch") for event in events]
    before = [each.bounding_box() for each in watch]
    site.admin.do(actions.ControlTournament(events[0], "cancel"))
    expect(watch[0]).to_be_disabled()
    assert [each.bounding_box() for each in watch] == before

    tap(page, "join_next")
    expect(named(page, "join_next")).to_contain_text("You are in")
    tap(page, "tab:blackjack")
    table_button(page, "watch").click()
    expect(page.get_by_role("heading")).to_have_count(1)
    expect(page.get_by_role("heading")).to_have_text(MARKUP)
    assert page.locator("#planted").count() == 0


def test_a_phone_is_told_when_the_hall_is_closed_or_full_when_it_is_removed_and_when_phones_are_off(
    open_site,
):
    site = open_site("phones = { most = 1 }")
    page = site.phone(reduced_motion="reduce")
    tap(page, "guest")
    name = named(page, "name").inner_text()
    site.admin.do(orders.SetHallOpen(False))
    expect(screen(page, "closed")).to_contain_text("Keep my chips")
    fits(page)
    site.admin.do(orders.SetHallOpen(True))
    expect(table_button(page, "sit")).to_be_enabled()
    latecomer = site.phone()
    expect(latecomer.locator("body")).to_contain_text("The hall has all the phones that it can take.")
    fits(latecomer)
    latecomer.close()

    site.admin.do(orders.RemovePhone(name))
    expect(named(page, "link_notice")).to_contain_text("This phone is no longer in the hall.")
    fits(page)
    tap(page, "again")
    expect(screen(page, "welcome")).to_be_visible()
    site.admin.do(orders.AllowPhones(False))
    expect(named(page, "link_notice")).to_contain_text("Phones are turned off just now.")
