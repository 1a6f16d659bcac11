"""Looking back, from the console and from `cardhall admin`."""

import json

from playwright.sync_api import expect

from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.settings import ChangeSetting
from tests.support.console import console_page


def give_up_a_game(kiosk):
    kiosk.do(actions.PlaySolitaire())
    game = kiosk.until(lambda update: getattr(update.view, "game", None))
    kiosk.do(actions.MoveCards(game.id, game.step, "draw"))
    kiosk.do(actions.ResetGame(game.id))


def test_the_charts_the_log_and_the_backups(site, command):
    def admin(*words):
        return json.loads(command("admin", "--data", site.data, "--json", *words).out)

    kiosk = site.kiosk()
    kiosk.do(actions.PlayAsGuest())
    give_up_a_game(kiosk)
    give_up_a_game(kiosk)
    page = console_page(site)
    page.click("text=Look back")
    expect(page.locator(".totals dd")).to_have_text(["1", "0", "2"])
    expect(page.locator("#games-by-day [aria-current] text")).to_have_text("2")
    assert sum(map(int, page.locator("#games-by-hour text").all_text_contents())) == 2
    assert [each["solitaire_games"] for each in admin("activity")["days"]] == [0] * 13 + [2]
    page.locator("#games-by-day a").nth(3).click()
    expect(page.locator("main")).to_contain_text("Nobody played.")

    for _ in range(50):
        site.admin.do(orders.Mute())
    site.admin.do(orders.Announce("<i>Last orders", 5))
    site.admin.do(ChangeSetting("tables[1]", '{"min_bet":"10"}'))
    assert site.admin.ask(orders.BanPlayer("Nobody"))
    page.click("a:text-is('Log')")
    expect(page.locator(".log li")).to_contain_text(
        ["Ban Refused", "Settings changed tables[1] min_bet: 10", "text: <i>Last orders · minutes: 5"]
    )
    page.click("text=Older")
    expect(page.locator(".log li").last).to_contain_text("Link to the console")

    made = json.loads(command("backup", "--data", site.data, "--json").out)["file"]
    (site.data / "backups/torn.zip").write_bytes(b"PK")
    page.click("a:text-is('Backups')")
    expect(page.locator("li", has_text="torn.zip")).to_contain_text("Damaged")
    expect(page.locator("main h2")).to_contain_text("Last backup: ")
    listed = admin("backups")["backups"]
    assert [each["readable"] for each in listed if made.endswith(each["name"])] == [True]
    assert "damaged" in command("admin", "--data", site.data, "backups").out
