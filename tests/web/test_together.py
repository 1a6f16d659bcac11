"""Players drawing each other in on phones."""

from playwright.sync_api import expect

from cardhall_shared.protocol import actions, orders
from tests.support.clients import AttendedClient
from tests.web.playing import PATIENT, fill, fits, named, screen, seated, shows, tap

SETTINGS = f"house_bots = 0\n{PATIENT}\n[tournaments]\ncountdown_seconds = 600\npodium_seconds = 600"


def friend(site):
    ann = site.kiosk(kind=AttendedClient)
    ann.do(actions.CreateAccount("Ann", "4821"))
    return ann


def test_a_phone_chooses_an_emblem_trades_reactions_and_is_called_to_a_race_and_its_rematch(open_site):
    site = open_site(SETTINGS)
    page, ann = seated(site), friend(site)
    ann.do(actions.Sit(ann.update.view.tables[0].id))
    tap(page, "menu", "emblem", "shape:gem")
    expect(named(page, "shape:gem")).to_have_attribute("aria-pressed", "true")
    tap(page, "colour:teal")
    fits(page)
    tap(page, "done", "react", "react:luck")
    (seen,) = ann.until(lambda update: update.reactions)
    assert (seen.player.emblem, seen.kind) == ("gem-teal", "luck")
    ann.do(actions.React("love"))
    expect(page.locator(".seat", has_text="Ann").get_by_alt_text("Thank you")).to_be_visible()

    race = ann.do(actions.OpenTournament(deals=1)).view.id
    expect(named(page, "join_next")).to_contain_text("Race with Ann")
    fits(page)
    site.admin.do(orders.AllowReactions(False))
    expect(named(page, "react")).to_have_count(0)
    tap(page, "join_next")
    expect(named(page, "join_next")).to_contain_text("You are in")
    ann.do(actions.StartNow(race))
    ann.do(actions.GiveUp(ann.until(lambda update: update.own.game).id))
    tap(page, "give_up", "leave")
    shows(page, rematch="Rematch")
    expect(page.locator('.nameplate img[src*="gem-teal"]')).to_be_visible()
    ann.do(actions.Rematch(race))
    shows(page, rematch="Join the rematch")
    fits(page)
    tap(page, "rematch")
    expect(screen(page, "race")).to_be_visible()


def test_a_guest_makes_an_account_for_an_open_event_and_is_offered_no_second_attempt(open_site):
    site = open_site(SETTINGS)
    site.admin.do(actions.CreateTournament(actions.Terms(format="open", deals=1)))
    event = f"tournament:{site.admin.answers[-1].tournament}"
    page = site.phone(reduced_motion="reduce")
    tap(page, "guest", "tab:tournaments", "new_tournament")
    for name in ("preset:easy", "deals:1"):
        expect(named(page, name)).to_have_attribute("aria-pressed", "true")
    tap(page, "back", f"{event}:watch", "account")
    fill(page, name="Bob", pin="4821", again="4821")
    tap(page, "join", "start_now", "give_up", "leave")
    expect(named(page, "prospects")).to_contain_text("Your attempt is over.")
    tap(page, "back")
    expect(named(page, f"{event}:join")).to_have_text("Attempt used")
    expect(named(page, f"{event}:join")).to_be_disabled()
