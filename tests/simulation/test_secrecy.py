"""Shuffle again the cards that nobody has seen, and not one byte that anyone is sent may change.

A simulated hall is run twice from one seed: joining, rejoining, events, refusals and restarts included. The
seeds, and so the commitments, are the same both times; only the cards that they deal are moved.
"""

from collections import defaultdict
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from cardhall_server.model.state import Kiosk as KnownKiosk
from cardhall_server.rooms.blackjack import table_views
from cardhall_server.rooms.solitaire import games
from cardhall_shared.blackjack import shoe
from cardhall_shared.blackjack.hand import count, is_natural
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.cards import DECK
from cardhall_shared.protocol import actions, orders, views, web
from cardhall_shared.shuffle import shuffled
from cardhall_shared.solitaire import board
from tests.simulation.world import Faults, Watcher, World
from tests.support.decks import seed
from tests.support.hall import Hall, Kiosk

# A turn that is not committed may draw on seeds that the other run does not, so here every turn commits.
FAULTS = Faults(lost=0.03, doubled=0.03, crash_after_commit=0.004, kiosk_killed=0.03, kiosk_unplugged=0.002)
TABLES = [
    {"name": "Main", "rules": {"surrender": True}, "side_bets": ["pairs", "three_card"]},
    {"name": "Other", "rules": {"decks": 8}},
]


class Wiretap(Watcher):
    def __init__(self):
        self.frames = []

    def sent(self, key, frame):
        self.frames.append((key, frame))


@contextmanager
def dealing(order_of):
    """`order_of(cards, seed)` stands in for the shuffle."""
    with (
        patch.object(board, "shuffled", order_of),
        patch.object(shoe, "_order", lambda seed, decks: order_of(DECK * decks, seed)),
    ):
        yield


def run(number, steps):
    """Returns the world, and the cards of each solitaire deal that anyone has uncovered."""
    world, uncovered = World(number, Wiretap(), FAULTS, tables=TABLES), defaultdict(set)

    def noting(function):
        def note(*arguments):
            result = function(*arguments)
            game = result or arguments[0]
            uncovered[game.deal.seed] |= set(DECK) - game.board.covered()
            return result

        return note

    with patch.multiple(games, new_game=noting(games.new_game), make_move=noting(games.make_move)):
        for _ in range(steps):
            world.step()
        while not world.hall:
            world.step()
    return world, uncovered


def moved(cards, positions, random):
    cards, others = list(cards), random.sample(positions, len(positions))
    for position, card in zip(positions, [cards[other] for other in others], strict=True):
        cards[position] = card
    return tuple(cards)


def with_hidden_cards_moved(world, uncovered):
    random, orders = Random(0), {}
    # A deal that has closed is replayed face up, so it is no secret.
    closed = {each for (each,) in world.db.execute("SELECT seed FROM revealed_seeds")}
    coming = {deal.seed: set() for deal in world.hall.state.deal_pool.deals}
    for deal, seen in (coming | uncovered).items():
        if deal in closed:
            continue
        cards = shuffled(DECK, deal)
        orders[deal] = moved(cards, [n for n, card in enumerate(cards) if card not in seen], random)
    for table in world.hall.rooms.tables.values():
        orders[table.state.shoe.seed] = shoe_with_hidden_cards_moved(table.state, random)
    for heat in heats_of(world):
        orders[heat.table.shoe.seed] = shoe_with_hidden_cards_moved(heat.table, random)
    return orders


def heats_of(world):
    return [
        heat for each in world.hall.rooms.tournaments.values() for heat in getattr(each, "heats", {}).values()
    ]


def shoe_with_hidden_cards_moved(state, random):
    live = state.live_round
    cards, first = shuffled(DECK * state.shoe.decks, state.shoe.seed), state.shoe.discards
    hidden = [0, *range(first + (live.cards_used if live else 0), len(cards))]
    if not live:
        return moved(cards, hidden, random)
    hole = first + 2 * len(live.spots) + 1
    while True:
        order = moved(cards, [*hidden, hole], random)
        # Once the dealer has peeked, everyone knows that there is no natural, and that much must stay true.
        peek_holds = live.phase == "insurance" or not is_natural((live.dealer[0], order[hole]))
        if peek_holds and count([order[hole]]) != count([cards[hole]]):
            return order


def compare(number, steps):
    """Returns whether every frame was the same, and the first run's world."""
    world, uncovered = run(number, steps)
    orders = with_hidden_cards_moved(world, uncovered)
    with dealing(lambda cards, seed: orders.get(seed) or shuffled(cards, seed)):
        twin, _ = run(number, steps)
    everything = b"".join(frame for _, frame in world.watcher.frames)
    assert not any(each in everything or each.hex().encode() in everything for each in orders)
    return twin.watcher.frames == world.watcher.frames, world


CUTS = [(number, 120 + 23 * number) for number in range(24)]


def test_no_byte_sent_to_anyone_depends_on_a_card_that_nobody_has_seen():
    met = set()
    for number, steps in CUTS:
        same, world = compare(number, steps)
        assert same, f"seed {number}"
        rooms = world.hall.rooms
        met |= {room.view("everyone").phase for room in (*rooms.tables.values(), *rooms.tournaments.values())}
        met |= {"phone" for each in world.hall.state.kiosks.phones.values() if each.player}
        met |= {"solo"} if rooms.solos else set()
        met |= {"tournament hand" for heat in heats_of(world) if heat.table.live_round}
        live = [table.state for table in rooms.tables.values() if table.state.live_round]
        met |= {"side bet" for each in live if each.round_side_bets}
    assert met >= {"betting", "playing", "waiting", "racing", "solo", "tournament hand", "side bet", "phone"}


def leak_the_hole_cards_value(monkeypatch):
    honest = table_views._dealer_view
    monkeypatch.setattr(
        table_views, "_dealer_view", lambda r: views.DealerView(honest(r).cards, True, *count(r.dealer))
    )


def leak_the_last_stock_card(monkeypatch):
    honest = games.board_view
    monkeypatch.setattr(games, "board_view", lambda b: replace(honest(b), waste=b.stock[-1:]))


@pytest.mark.parametrize("plant", [leak_the_hole_cards_value, leak_the_last_stock_card])
def test_a_planted_leak_is_caught(monkeypatch, plant):
    plant(monkeypatch)
    assert not all(compare(number, steps)[0] for number, steps in CUTS)


def frames_of(scene, order_of, **settings):
    with dealing(order_of):
        return [viewer.frames for viewer in scene(Hall(**settings))]


def at_a_table_with_side_bets_and_a_backer(hall):
    ann, bob = hall.seated(table=2, place=0), hall.seated(table=2, place=1)
    backer = hall.guest().do(actions.Watch(ann.view.id)).do(actions.BetBehind(ann.view.id, 1, 1, 500))
    ann.do(actions.Bet(ann.view.id, 1, 500, SideStakes(10, 10)))
    return ann, bob.bet(50), backer


def in_a_tournament(hall):
    host = hall.guest().do(actions.OpenTournament(format="blackjack"))
    guest, fan = (
        hall.guest().do(actions.JoinTournament(host.view.id)),
        hall.guest().do(actions.Watch(host.view.id)),
    )
    hall.wait(45)
    ann, bob = sorted([host, guest], key=lambda kiosk: kiosk.own.place)
    return ann.bet(25), bob.bet(25), fan


@pytest.mark.parametrize("deal", [at_a_table_with_side_bets_and_a_backer, in_a_tournament])
def test_nothing_tells_of_a_dealer_natural_while_insurance_is_open(deal):
    def scene(hall):
        ann, bob, spectator = deal(hall)
        bob.play("insure").profile()
        assert ann.ask(ann.deciding("hit"))
        ann.reboot()
        return ann, bob, spectator, hall.kiosk("wall"), hall.kiosk("admin")

    def with_hole(card):
        return lambda cards, _: ("2C", "9C", "9D", "AS", "8C", "8D", card, *cards[7:])

    assert frames_of(scene, with_hole("KH")) == frames_of(scene, with_hole("5H"))


def with_later_stock(order):
    return lambda cards, _: moved(shuffled(cards, seed(1)), list(range(31, 52)), Random(order))


def test_a_card_that_one_racer_has_turned_changes_nothing_for_the_others_or_the_wall():
    def scene(hall):
        fast = hall.guest().do(actions.OpenTournament())
        slow = hall.guest().do(actions.JoinTournament(fast.view.id))
        viewers = slow, hall.kiosk("wall"), hall.kiosk().do(actions.Watch(fast.view.id)), hall.kiosk("admin")
        hall.wait(45)
        slow.move("draw")
        for _ in range(8):
            fast.move("draw")
            hall.wait(1)
        fast.give_up()
        slow.reboot()
        hall.wait(1)
        return *viewers, fast

    *viewers, fast = frames_of(scene, with_later_stock(1))
    *other_viewers, other_fast = frames_of(scene, with_later_stock(2))
    assert viewers == other_viewers
    assert fast != other_fast


def a_race_watched_from_browsers(hall):
    gateway, fast = hall.gateway(), hall.guest().do(actions.OpenTournament())
    race, follow = fast.view.id, actions.Follow(fast.you.id)
    slow = hall.phone(gateway).do(actions.PlayAsGuest()).do(actions.JoinTournament(race))
    other_tab = hall.phone(gateway).do(actions.PlayAsGuest()).do(actions.Watch(race)).do(follow)
    code = gateway.do(web.OfferWall(seed("tv"), "10.0.0.9")).answers[-1].code
    hall.kiosk("admin").do(orders.ApproveKiosk(code))
    tv = hall.kiosks[seed("tv")] = Kiosk(hall, "tv", "wall")
    screens = hall.kiosk("wall"), hall.guest().do(actions.Watch(race)).do(follow)
    browsers = slow, other_tab, hall.phone(gateway).do(actions.WatchWall()), gateway, tv
    hall.wait(45)
    for _ in range(8):
        fast.move("draw")
        hall.wait(1)
    assert all(each.view.boards for each in browsers[1:]) and other_tab.own.following
    assert None not in screens[1].own.following.board.waste
    return *browsers, *screens


def which_viewers_learn_of_the_leaders_cards():
    runs = [
        frames_of(a_race_watched_from_browsers, with_later_stock(order), tournaments={"live_boards": True})
        for order in (1, 2)
    ]
    return [first != second for first, second in zip(*runs, strict=True)]


def test_live_boards_reach_the_halls_own_screens_and_no_browser():
    assert which_viewers_learn_of_the_leaders_cards() == [False] * 5 + [True] * 2


def test_live_boards_planted_in_browsers_are_caught(monkeypatch):
    monkeypatch.setattr(KnownKiosk, "is_on_the_web", False)
    assert which_viewers_learn_of_the_leaders_cards() == [False] + [True] * 6
