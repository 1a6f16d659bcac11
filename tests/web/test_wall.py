"""`/wall` in a real browser, against a real dealer."""

import re

from playwright.sync_api import expect

from cardhall_client.link.connect import connect_locally
from cardhall_shared.logos import logo_name, pieces_of
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.settings import SetLogo
from cardhall_shared.protocol.turns import AddToQueue
from tests.support.clients import AttendedClient
from tests.support.pictures import picture

SIZE = (960, 540)
MARKUP = "<b>Ann & co</b>"
LEAGUE = """
[[leagues]]
name = "Winter League"
starts = 2020-01-01
ends = 2099-01-01
events = ["Cup"]
"""


def create(site, starts_in, **terms):
    site.admin.do(actions.CreateTournament(actions.Terms("Cup", **terms), starts_in))
    return site.admin.until(lambda update: update.view.tournaments)[-1].id


def entered(site, number):
    kiosk = site.kiosk()
    kiosk.do(actions.PlayAsGuest())
    kiosk.do(actions.JoinTournament(number))
    return kiosk


def kiosk_for_turns(site):
    connection = connect_locally(site.data, "kiosk")
    connection.declare("turns")
    return AttendedClient(connection=connection)


def test_a_race_is_followed_from_its_line_up_to_its_winner_through_restarts_of_both_programs(open_site):
    site = open_site()
    page, number = site.wall(size=SIZE), create(site, 300, deals=1, preset="easy")
    ann, bob = entered(site, number), entered(site, number)
    expect(page.locator(".crowd li")).to_have_count(2)
    assert page.evaluate("getComputedStyle(document.querySelector('.crowd li')).cursor") == "none"
    page.mouse.move(40, 40)
    expect(page.locator(".crowd li").first).not_to_have_css("cursor", "none")
    site.admin.do(actions.ControlTournament(number, "start"))
    game = bob.until(lambda update: update.own.game)
    expect(page.locator(".featured .card")).to_have_count(2 * 52)

    while not (homeward := [move for move in game.moves if move.endswith(">f")]):
        game = bob.do(actions.MoveCards(game.id, game.step, "draw")).own.game
    bob.do(actions.MoveCards(game.id, game.step, homeward[0]))
    name = bob.update.you.name
    expect(page.locator('.lane[data-row="1"]')).to_contain_text(name)
    expect(page.locator(".lane.leading .count")).to_have_text("1")
    expect(page.locator(".featured", has_text=name)).to_contain_text("1 of 52 home")

    emblem = page.locator(".featured", has_text=name).locator("img.emblem")
    expect(emblem).to_have_attribute("src", f"/art/emblem-{bob.update.own.standing.player.emblem}.svg")
    ann.do(actions.React("wow"))
    expect(page.locator(".reactions .said")).to_have_text(ann.update.you.name)

    site.gateway.kill()
    expect(page.locator(".outage")).to_contain_text("Reconnecting")
    site.dealer.kill()
    site.gateway.start()
    site.dealer.start()
    expect(page.locator(".outage")).to_have_count(0)
    expect(page.locator(".moment")).to_have_text(f"{name} leads by 1 card")
    for racer in (ann, bob):
        racer.do(actions.GiveUp(racer.update.own.game.id))
    expect(page.locator(".ceremony h1")).to_have_text(f"{name} wins!")
    expect(page.locator(".lane")).to_have_count(0)


def test_a_wall_tells_how_to_approve_it_and_then_shows_the_code_with_the_halls_notices(open_site):
    site = open_site(LEAGUE)
    site.admin.do(orders.ShowOnWall("notices"))
    page = site.wall(size=SIZE, language="es")
    expect(page.locator(".league h1")).to_have_text("Winter League")
    expect(page.locator(".approval")).to_contain_text("cardhall admin pair")
    expect(page.locator(".joining")).to_have_count(0)
    site.admin.do(orders.ApproveKiosk(re.search(r"\d{6}", page.locator(".approval").inner_text())[0]))
    expect(page.locator(".foot .address")).to_have_text(site.url.removeprefix("http://"))
    page.wait_for_function("() => document.querySelector('.foot .joining img').naturalWidth > 0")
    expect(page.locator(".approval")).to_have_count(0)

    for piece in pieces_of(logo := picture(size=(120, 60))):
        site.admin.do(piece)
    site.admin.do(SetLogo(logo_name(logo)))
    page.wait_for_function("() => (document.querySelector('.venue-logo') || {}).naturalWidth === 120")

    site.admin.do(orders.Announce(MARKUP))
    expect(page.locator(".bulletin")).to_have_text(MARKUP)
    expect(page.locator(".invitation .joining")).to_be_visible()
    site.admin.do(orders.SetHallOpen(False))
    expect(page.locator(".notice h1")).to_have_text("Cerrado")


def test_a_table_deals_its_cards_under_the_calls_of_a_queue(open_site):
    site = open_site("house_bots = 5")
    table = site.admin.until(lambda update: update.view.tables)[0].id
    site.admin.do(orders.ShowOnWall(table))
    page = site.wall(size=SIZE)
    expect(page.locator(".seat .total:not(.untold)").first).to_be_visible()
    number = create(site, 300, turns=True, deals=1)
    for name in ("Ann", "Bob", "Cat", "Dan"):
        site.admin.do(AddToQueue(number, name))
    with kiosk_for_turns(site), kiosk_for_turns(site):
        site.admin.do(actions.ControlTournament(number, "start"))
        expect(page.locator(".call").first).to_contain_text("Ann to ")
        expect(page.locator(".queue .next")).to_contain_text("Dan")
        expect(page.locator(".call").first.locator("img.emblem")).to_be_visible()
        expect(page.locator(".queue .next li", has_text="Dan").locator("img.emblem")).to_be_visible()
