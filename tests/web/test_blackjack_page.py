"""The blackjack table, in a real browser against a real dealer."""

from playwright.sync_api import expect

from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions
from tests.support.screens import ScreenProcess
from tests.web.playing import PATIENT, dealer_of, fits, named, screen, seated, shows, table_button, tap

NOTE_WHEN_INSURE_LIGHTS = """() => new MutationObserver(() => {
  if (!window.cardsThen && document.querySelector('[data-name="insure"][aria-disabled="false"]')) {
    window.cardsThen = [...document.querySelectorAll(".card")].map((card) => card.dataset.card);
  }
}).observe(document.body, {subtree: true, attributes: true, childList: true})"""


def playing_at(site):
    kiosk = site.kiosk()
    table = kiosk.do(actions.PlayAsGuest()).view.tables[0].id
    return kiosk, kiosk.do(actions.Sit(table)).view


def test_three_taps_bring_cards_and_no_control_runs_ahead_of_them(open_site):
    page = open_site(PATIENT, dealer_of("TS AH 9D 7C")).phone()
    page.evaluate(NOTE_WHEN_INSURE_LIGHTS)
    named(page, "guest").tap()
    table_button(page, "sit").tap()
    named(page, "bet").tap()

    named(page, "insure").tap()
    assert set(page.evaluate("cardsThen")) == {"TS", "AH", "9D", "back"}
    shows(page, spoken="Your turn: you have hard 19. 10 of spades, 9 of diamonds. Dealer shows an ace.")
    expect(page.get_by_role("img", name="Ace of hearts")).to_be_visible()
    tap(page, "stand")
    shows(page, detail="Hand +5 · Insurance −2.5", chips="1,002.5", dealer_total="Soft 18")


def test_a_bet_is_built_split_and_doubled_and_its_parts_add_up(open_site):
    page = seated(open_site(PATIENT, dealer_of("8S 6H 8D TC 8C 8H 3S 9D TD TH 2C KS")))
    tap(page, "all_in")
    shows(page, wager="500")
    tap(page, "clear", "chip:25", "chip:100", "take_back", "twice", "side:pairs", "side:three_card")
    shows(page, wager="50", bet="Bet 6050 + 10")
    named(page, "bet").evaluate("(button) => button.scrollIntoView({inline: 'start'})")
    assert page.locator(".table").evaluate("(table) => table.scrollLeft") == 0
    fits(page)
    tap(page, "bet", "split", "split")
    shows(page, status="Your turn: hand 1 of 3 has hard 16.")
    tap(page, "split")
    shows(page, status="Your turn: hand 1 of 4 has hard 11.")
    tap(page, "double", "stand", "stand")
    shows(page, status="Your turn: hand 4 of 4 has hard 10.")
    fits(page)
    assert len({hand.bounding_box()["y"] for hand in page.locator(".hand").all()}) == 1
    tap(page, "stand")
    parts = "Hand 1 +100 · Hand 2 +50 · Hand 3 +50 · Hand 4 +50 · Pairs +30 · Three-card −5"
    shows(page, status="The dealer busts with 26. You win 275 in all.", detail=parts, chips="1,275")
    fits(page)


def test_each_of_two_seats_has_its_own_result_and_keys_do_it_all(open_site):
    site = open_site(PATIENT, dealer_of("TS 9C 9H 6D 5C TH 7D"))
    page = site.laptop(reduced_motion="reduce")
    named(page, "guest").press("Enter")
    table_button(page, "sit").press("Enter")
    named(page, "add_seat").press("Enter")
    shows(page, bet="Bet 102 × 5")
    for name, key in [("chip:25", "3"), ("bet", "b"), ("surrender", "u"), ("hit", "h")]:
        expect(named(page, name)).to_be_enabled()
        page.keyboard.press(key)
    shows(page, detail="Seat 1 (Surrendered) −12.5 · Seat 2 (21 wins) +25", chips="1,012.5")
    fits(page)
    tap(page, "shoe")
    commitment = playing_at(site)[1].shoe.commitment
    assert named(page, "seal").inner_text().replace(" ", "") == commitment
    fits(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(screen(page, "lobby")).to_be_visible()


def test_a_seat_outlasts_a_reload_a_second_tab_and_a_lost_socket_and_no_tap_lands_twice(open_site):
    site = open_site(PATIENT, dealer_of("2S 9H 3D TC 2C 2D 4H"))
    page = seated(site)
    tap(page, "bet")
    expect(named(page, "hit")).to_be_enabled()
    named(page, "hit").evaluate("(hit) => [hit.click(), hit.click()]")
    shows(page, status="Your turn: you have hard 7.")
    page.reload()
    shows(page, status="Your turn: you have hard 7.")

    tab = page.context.new_page()
    tab.goto("/")
    tap(tab, "hit")
    shows(page, status="Your turn: you have hard 9.")
    tab.close()

    site.gateway.kill()
    expect(named(page, "link_notice")).to_contain_text("Reconnecting…Check that you are on the hall's Wi-Fi")
    fits(page)
    site.gateway.start()
    tap(page, "hit")
    shows(page, status="Your turn: you have hard 13.", chips="995")

    page.go_back()
    expect(page.get_by_role("dialog")).to_contain_text("The table will finish your hand for you.")
    tap(page, "leave")
    expect(screen(page, "lobby")).to_be_visible()
    with site.dealer.frozen():
        expect(named(page, "link_notice")).to_contain_text("The dealer is not answering")


def test_a_player_who_went_all_in_and_left_is_told_how_it_ended_and_tops_up(open_site):
    settings = "starting_chips = 60\nblackjack = { decision_seconds = 6 }"
    site = open_site(settings, dealer_of("TS TH 9D KC"))
    page, onlooker = seated(site), site.kiosk()
    table = onlooker.update.view.tables[0].id
    onlooker.do(actions.Watch(table))
    shows(page, all_in="All in")
    tap(page, "all_in", "bet")
    onlooker.until(lambda update: update.view.spots)
    page.goto("about:blank")
    onlooker.until(lambda update: update.view.spots[0].net)
    page.goto("/")
    expect(page.get_by_role("dialog")).to_contain_text("Dealer: 20You: 19You lose 60.")
    fits(page)
    tap(page, "close", "top_up")
    shows(page, chips="500")


def test_chips_come_off_a_placed_bet_one_by_one(open_site):
    site = open_site(PATIENT)
    playing_at(site)  # and keeps the cards from being dealt
    page = seated(site)
    tap(page, "chip:25", "chip:5", "chip:5", "bet")
    shows(page, status="Your bet is in. Waiting for the others.")
    for left in ("30", "25"):
        tap(page, "take_back")
        shows(page, wager=left)


def test_someone_who_leaves_while_the_dealer_draws_is_told_how_it_ended(open_site):
    page = seated(open_site(PATIENT, dealer_of("TS 9H KD 8C")), reduced_motion="no-preference")
    tap(page, "bet")
    expect(named(page, "stand")).to_be_enabled()
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    tap(page, "stand")
    shows(page, status="…")
    tap(page, "back")
    expect(page.locator(".toast")).to_have_text("Your round at Corner ended. You win 5.")


def test_a_spectator_bets_behind_a_player_who_sees_it(open_site):
    site = open_site(PATIENT, dealer_of("TS 9H KD 8C"))
    player, fan = seated(site), site.phone(reduced_motion="reduce")
    expect(named(player, "bet")).to_be_visible()
    tap(fan, "guest")
    table_button(fan, "watch").click()
    tap(fan, "behind", "chip:25", "bet")
    shows(player, backers=f"Betting behind: {named(fan, 'name').inner_text()} 25")
    tap(player, "bet")
    shows(fan, status=f"You are behind {named(player, 'name').inner_text()} with 25.")
    fits(fan)
    tap(player, "stand")
    shows(fan, status="You win 25.", chips="1,025")


def test_a_full_tournament_table_in_spanish(open_site):
    site = open_site(PATIENT, dealer_of("TS TS TS TS TS TS TD 9H KS KS KS KS KS KS KD 8C"))
    page = site.phone(reduced_motion="reduce", language="es")
    rivals = [site.kiosk() for _ in range(6)]
    for rival in rivals:
        rival.do(actions.PlayAsGuest())
    event = rivals[0].do(actions.OpenTournament(format="blackjack", rounds=3)).view.id
    for rival in rivals[1:]:
        rival.do(actions.JoinTournament(event))
    tap(page, "guest", "tab:tournaments", f"tournament:{event}:join")
    rivals[0].until(lambda update: update.view.entrants == 7)
    rivals[0].do(actions.StartNow(event))
    seats = {
        rival.until(lambda update: update.view.id != event and update.own).place: rival for rival in rivals
    }
    table = rivals[0].update.view

    def in_turn(rivals_action, *mine):
        for place in [(table.tournament.first + step) % 7 for step in range(7)]:
            if rival := seats.get(place):
                rival.until(lambda update: update.own.most_bet or update.own.moves)
                rival.do(rivals_action(rival.update))
            else:
                expect(named(page, mine[0])).to_be_enabled()
                fits(page)
                tap(page, *mine)

    in_turn(lambda update: actions.Bet(table.id, update.view.round, chips(25)), "chip:100", "bet")
    in_turn(lambda update: actions.Decide(table.id, update.own.decision, "stand"), "stand")
    expect(named(page, "contest")).to_contain_text("Ronda 2 de 3")
    expect(named(page, "contest")).to_contain_text("1.100")
    shows(page, chips="1.000")
    fits(page)


def test_a_phone_and_an_arcade_kiosk_share_a_round(open_site, tmp_path):
    site = open_site(PATIENT, dealer_of("TS TD 9H KS KD 8C"))
    with ScreenProcess(tmp_path, "kiosk", "kiosk", "--data", site.data, size="640x480") as kiosk:
        page = seated(site)
        kiosk.tap("guest")
        kiosk.tap(f"table:{kiosk.shows('lobby').update.view.tables[0].id}:sit")
        kiosk.tap("bet")
        tap(page, "bet")
        phone = named(page, "name").inner_text()
        dealt = kiosk.until(lambda shown: shown.update.view.turn and phone in shown.texts).update
        expect(named(page, f"seat:{dealt.own.place}")).to_contain_text(dealt.you.name)
        stands = [lambda: kiosk.tap("stand"), lambda: tap(page, "stand")]
        for stand in stands if dealt.own.moves else reversed(stands):
            stand()
        shows(page, status="Your 20 beats the dealer's 17. You win 5.")
        expect(named(page, f"seat:{dealt.own.place}")).to_contain_text("+5")
        kiosk.until(lambda shown: shown.update.you.chips == chips(1005))
