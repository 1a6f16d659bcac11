"""A solo win against the bests, the deal of the day and badges, in a real browser against a real dealer."""

from playwright.sync_api import expect

from tests.support.fingers import SEED, Fingers, play_to_the_last_move, second_tab
from tests.support.processes import seeded_dealer
from tests.web.playing import fill, fits, named, screen, shows, tap


def test_a_guest_makes_an_account_for_the_deal_of_the_day_and_wins_it(open_site):
    site = open_site('solitaire = { daily_preset = "house" }', seeded_dealer(SEED))
    page = site.phone(reduced_motion="reduce")
    tap(page, "guest", "tab:solitaire", "daily", "create_account")
    fill(page, name="Robin", pin="1357", again="1357")
    tap(page, "daily")
    shows(page, streak="No streak yet")
    tap(page, "play")
    shows(page, time="0:00", moves="0")
    fits(page)

    tab = second_tab(site, page)
    tab.until()
    game = tab.update["view"]["game"]["id"]
    tab.close()
    last = play_to_the_last_move(site, page, game)
    expect(named(page, "time")).not_to_have_text(named(page, "time").text_content())
    tap(page, "hint")
    expect(page.get_by_role("dialog")).to_contain_text("cannot set a best")
    tap(page, "keep_playing")
    Fingers(page).make(last)
    shows(page, verdict="The fastest today!")
    expect(page.locator(".win-panel")).to_contain_text("Daily solver")
    time = page.locator(".win-panel tbody td").first.text_content()
    fits(page)

    tap(page, "lobby", "tab:solitaire", "daily")
    shows(page, streak="Streak: 1 day", progress=f"You won it in {time}.")
    expect(page.locator(".calendar .today")).to_contain_text("Solved")
    fits(page)
    tap(page, "back", "badges")
    expect(screen(page, "badges").locator(".earned").last).to_contain_text("Daily solver")
    page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
    tap(page, "back", "tab:leaderboards", "by_time:true")
    expect(page.locator(".boards .mine")).to_have_text(f"1Robin{time}")
    fits(page)


def test_each_preset_keeps_its_board_and_help_is_asked_about_once_a_game(site):
    page = site.phone(reduced_motion="reduce")
    tap(page, "create")
    fill(page, name="Robin", pin="1357", again="1357")
    for preset in ("classic", "easy"):
        tap(page, "tab:solitaire", f"solitaire:{preset}")
        shows(page, moves="0")
        page.keyboard.press("Space")
        shows(page, moves="1")
        tap(page, "back")
    expect(page.get_by_text("Carry on")).to_have_count(2)
    tap(page, "solitaire:classic", "undo")
    shows(page, moves="1")
    tap(page, "take_help")
    shows(page, moves="0")
    tap(page, "hint")
    expect(page.locator(".ring").first).to_be_visible()
