"""Every format of tournament in a browser, from its waiting room to its podium."""

import pytest
from playwright.sync_api import expect

from cardhall_shared.protocol import actions
from tests.support.clients import AttendedClient
from tests.support.fingers import SEED, Fingers, named, on_screen, play_to_the_last_move, second_tab
from tests.support.processes import seeded_dealer

# The tests cut each of these short themselves.
SLOW_CLOCKS = """
[tournaments]
countdown_seconds = 600
break_seconds = 600
podium_seconds = 600
"""


@pytest.fixture
def site(open_site):
    return open_site(SLOW_CLOCKS, seeded_dealer(SEED))


def in_the_lobby(site, **options):
    page = site.phone(**{"reduced_motion": "reduce"} | options)
    named(page, "guest").tap()
    named(page, "tab:tournaments").tap()
    return page


def announced(site, **terms):
    site.admin.do(actions.CreateTournament(actions.Terms(**terms), 600))
    return site.admin.answers[-1].tournament


def entrant(site, tournament, name=None):
    kiosk = site.kiosk(kind=AttendedClient)
    kiosk.do(actions.CreateAccount(name, "4821") if name else actions.PlayAsGuest())
    kiosk.do(actions.JoinTournament(tournament))
    return kiosk


def order(site, tournament, command):
    site.admin.do(actions.ControlTournament(tournament, command))


def finish_deal(kiosk, *moves):
    kiosk.until(lambda update: update.own.standing.state == "playing" and update.own.game, "a deal")
    for move in moves:
        game = kiosk.update.own.game
        kiosk.do(actions.MoveCards(game.id, game.step, move))
    kiosk.do(actions.GiveUp(kiosk.update.own.game.id))


def give_up(page):
    named(page, "give_up").tap()
    named(page, "leave").tap()


def test_a_phone_races_a_kiosk_through_a_reload_and_a_pause_to_the_podium(site):
    page = in_the_lobby(site)
    named(page, "new_tournament").tap()
    named(page, "preset:house").tap()
    named(page, "deals:2").tap()
    named(page, "open").tap()
    on_screen(page, "waiting")
    race = site.kiosk().update.view.tournaments[0].id
    robin = entrant(site, race, "Robin")
    expect(page.locator(".standing", has_text="Robin")).to_be_visible()
    named(page, "start_now").tap()

    on_screen(page, "race")
    fingers = Fingers(page)
    fingers.tap("t1")
    fingers.drag("t4", "t5")
    fingers.shows("t4", "5 of spades")
    page.reload()
    fingers.lies_at("3C", "t5")
    fingers.lies_at("AD", "fD")

    page.go_back()
    expect(page.get_by_role("dialog")).to_contain_text("This deal ends for you.")
    named(page, "stay").tap()
    order(site, race, "pause")
    expect(named(page, "prospects")).to_contain_text("Your clock is stopped.")
    assert not page.locator(".board").count()
    order(site, race, "resume")
    fingers.lies_at("3C", "t5")

    give_up(page)
    expect(named(page, "prospects")).to_have_text("You brought 1 card home.")
    finish_deal(robin)
    on_screen(page, "break")
    expect(page.locator(".standing.mine").get_by_label("On a phone")).to_be_visible()
    assert not page.locator(".standing", has_text="Robin").get_by_label("On a phone").count()

    order(site, race, "start")
    give_up(page)
    finish_deal(robin)
    on_screen(page, "finished")
    expect(page.locator(".podium")).to_contain_text("YOU")
    named(page, "to_lobby").tap()
    on_screen(page, "lobby")


def test_one_who_is_knocked_out_stays_to_follow_a_player_whose_new_cards_are_withheld(site):
    knockout = announced(site, format="knockout", name="<b>Cup</b>")
    page = in_the_lobby(site)
    named(page, f"tournament:{knockout}:join").tap()
    expect(page.locator(".heading h2")).to_have_text("<b>Cup</b>")
    ann, ben = (entrant(site, knockout, name) for name in ("Ann", "Ben"))
    order(site, knockout, "start")
    give_up(page)
    for kiosk in (ann, ben):
        finish_deal(kiosk, "t1>f")
    expect(named(page, "prospects")).to_have_text("You are out, in place 3. Stay and watch.")
    expect(page.locator(".cut + li .mine")).to_contain_text("Out")

    order(site, knockout, "start")
    named(page, f"follow:{ben.update.you.id}").tap()
    expect(page.locator(".whose")).to_contain_text("FollowingBen")
    game = ben.until(lambda update: update.view.deal == 2 and update.own.game)
    ben.do(actions.MoveCards(game.id, 0, "t4>t5:1"))
    expect(page.locator('.board [data-card="blank"]')).to_have_count(1)
    expect(page.locator(".legend")).to_contain_text("hidden until every racer has seen it")

    finish_deal(ben, "t1>f")
    finish_deal(ann)
    expect(page.locator(".heading h2")).to_have_text("Ben wins!")


def test_those_who_tie_share_a_step_and_one_who_never_played_has_none(site):
    race = announced(site, deals=1)
    kiosks = [entrant(site, race, name) for name in ("Ann", "Ben", "Cat", "Dan", "Eve")]
    page = in_the_lobby(site)
    named(page, f"tournament:{race}:watch").tap()
    on_screen(page, "waiting")
    order(site, race, "start")
    for kiosk in kiosks[:-1]:
        finish_deal(kiosk, "draw")
    finish_deal(kiosks[-1])
    expect(page.locator(".heading h2")).to_have_text("A tie for first place")
    names = page.locator('.podium [data-place="1"] .nameplate')
    expect(names).to_have_count(4)
    assert sorted(names.all_inner_texts()) == ["Ann", "Ben", "Cat", "Dan"]
    expect(page.locator(".standing", has_text="Eve")).to_contain_text("Did not play")


def test_an_open_event_is_played_at_its_entrants_own_pace(site):
    event = announced(site, format="open", deals=2, same_deal=True)
    page = in_the_lobby(site)
    tab = second_tab(site, page)
    tab.do("CreateAccount", name="Robin", pin="4821")
    named(page, f"tournament:{event}:join").tap()
    page.get_by_role("button", name="Start your attempt").tap()
    on_screen(page, "race")
    game = tab.until(lambda update: update["own"].get("game"))["id"]
    tab.close()
    last = play_to_the_last_move(site, page, game)
    Fingers(page).make(last)
    expect(named(page, "prospects")).to_have_text("You solved it!")
    page.get_by_role("button", name="Next deal").tap()
    expect(page.locator(".board-status")).to_contain_text("Deal 2 of 2")
    give_up(page)
    expect(named(page, "prospects")).to_contain_text("Your attempt is over.")


def test_a_blackjack_tournament_goes_from_its_heats_to_a_final(open_site):
    hurried = "[blackjack]\nbetting_seconds = 0.1\ndecision_seconds = 0.1\ninsurance_seconds = 0.1\n"
    site = open_site(SLOW_CLOCKS + hurried)
    event = announced(site, format="blackjack", rounds=1)
    page = in_the_lobby(site)
    named(page, f"tournament:{event}:join").tap()
    expect(named(page, "prospects")).to_contain_text("You will be seated")
    for _ in range(7):
        entrant(site, event)
    expect(page.locator(".ranking h3")).to_have_text("8 players are in")
    order(site, event, "start")
    on_screen(page, "blackjack")
    on_screen(page, "break")
    expect(page.locator(".heading h2")).to_have_text("The finalists")
    order(site, event, "start")
    on_screen(page, "finished")
    expect(page.locator(".nameplate")).to_have_count(8)
    # The clock made every move.
    expect(page.locator(".heading h2")).to_have_text("Nobody wins")


def test_racing_the_bots_takes_one_tap_and_they_are_marked(open_site):
    page = in_the_lobby(open_site("house_bots = 2"))
    named(page, "race_bots").tap()
    on_screen(page, "race")
    expect(page.locator(".standing", has_text="BOT")).to_have_count(2)
    expect(page.locator(".standing.mine")).to_contain_text("YOU")
