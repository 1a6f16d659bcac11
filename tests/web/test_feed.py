"""What a browser is sent of the dealer's updates: no secret, and not too much."""

import json

import pytest
from msgspec.structs import replace

from cardhall_client.web.feed import Feed
from cardhall_client.web.wall_feed import WallFeed
from cardhall_shared.protocol import actions, wire
from cardhall_shared.protocol.messages import Update
from tests.simulation import test_secrecy as secrecy


def at_a_table(hall):
    """Insurance is open, over a hole card that may or may not make a natural."""
    gateway = hall.gateway()
    ann, fan = hall.phone(gateway).do(actions.PlayAsGuest()), hall.phone(gateway).do(actions.PlayAsGuest())
    table = ann.view.tables[0].id
    ann.do(actions.Sit(table))
    fan.do(actions.Watch(table))
    ann.bet().reboot()
    assert ann.view.phase == gateway.view.phase == "insurance"
    return ann, fan, gateway


def with_hole(card):
    return lambda cards, _: ("2C", "9C", "AS", "8C", card, *cards[5:])


def alone_at_solitaire(hall):
    return [hall.phone(hall.gateway()).do(actions.PlayAsGuest()).do(actions.PlaySolitaire()).move("draw")]


def in_a_race(hall):
    return secrecy.a_race_watched_from_browsers(hall)[:-2]  # less the hall's own screens


def sent_to_browsers(scene, order_of):
    """Each viewer's updates, as each kind of page would get them in each language."""
    sent = []
    for frames in secrecy.frames_of(scene, order_of, tournaments={"live_boards": True}):
        updates = [each for each in map(wire.decode_from_dealer, frames) if isinstance(each, Update)]
        for feed in (Feed("en"), WallFeed("es")):
            sent += [feed.message(400 * n, update, 0, is_news=True) for n, update in enumerate(updates)]
    return sent


LATER_STOCKS = secrecy.with_later_stock(1), secrecy.with_later_stock(2)


@pytest.mark.parametrize(
    ("scene", "orders", "plant"),
    [
        (at_a_table, (with_hole("KH"), with_hole("5H")), secrecy.leak_the_hole_cards_value),
        (alone_at_solitaire, LATER_STOCKS, secrecy.leak_the_last_stock_card),
        (in_a_race, LATER_STOCKS, secrecy.leak_the_last_stock_card),
    ],
)
def test_no_byte_sent_to_a_browser_depends_on_a_hidden_card_unless_a_leak_is_planted(
    monkeypatch, scene, orders, plant
):
    assert sent_to_browsers(scene, orders[0]) == sent_to_browsers(scene, orders[1])
    plant(monkeypatch)
    assert sent_to_browsers(scene, orders[0]) != sent_to_browsers(scene, orders[1])


def test_a_racer_who_watches_from_other_tabs_sees_no_face_even_with_live_boards(open_site):
    site = open_site("[tournaments]\nlive_boards = true")
    rival, racer, other_browser = site.kiosk(), site.socket(), site.socket()
    rival.do(actions.PlayAsGuest())
    race = rival.do(actions.OpenTournament()).view.id
    racer.do("PlayAsGuest")
    racer.do("JoinTournament", tournament=race)
    other_browser.do("PlayAsGuest")
    other_browser.do("Watch", room=race)
    pages = racer, site.socket(cookie=racer.cookie), other_browser, site.socket("wall")
    rival.do(actions.StartNow(race))
    game = rival.until(lambda update: update.own.game)
    turned = rival.do(actions.MoveCards(game.id, 0, "draw")).own.game.board.waste

    def shows_the_draw(boards):
        return any(each["board"]["waste_size"] for each in boards)

    site.kiosk("wall").until(
        lambda update: any(each.board.waste == turned for each in getattr(update.view, "boards", ()))
    )
    other_browser.do("Follow", player=rival.update.you.id)
    other_browser.until(lambda update: update["own"] and shows_the_draw([update["own"]["following"]]))
    pages[-1].until(lambda update: shows_the_draw(update["view"].get("boards", ())))
    for page in pages:
        page.ask("ShowProfile")
        assert not any(f'"{card}"' in frame for card in turned for frame in page.frames)


def test_a_phone_gets_one_board_at_once_and_the_standings_each_second(hall):
    racers = [hall.guest() for _ in range(3)]
    race = racers[0].do(actions.OpenTournament()).view.id
    for racer in racers[1:]:
        racer.do(actions.JoinTournament(race))
    fan = hall.phone(hall.gateway()).do(actions.Watch(race))
    hall.wait(46)
    phone = Feed("en")

    def view_sent(at_ms):
        message = phone.message(at_ms, replace(fan.update, clock=None), 0, is_news=True)
        return message and json.loads(message)["view"]

    assert (len(view_sent(0)["boards"]), len(fan.view.boards)) == (1, 3)
    assert view_sent(100) is None
    racers[2].give_up()
    hall.wait(0.5)
    assert "words" not in (view_sent(500) or {})
    assert (phone.is_due(999), phone.is_due(1000)) == (False, True)
    assert "gave_up" in [each["state"] for each in view_sent(1000)["words"]["listings"][0]["rows"]]
    assert not phone.is_due(5000)
