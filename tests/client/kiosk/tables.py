"""Blackjack views written in the game's own notation."""

from msgspec.structs import replace

from cardhall_client.kiosk.screens.blackjack import TableScreen
from cardhall_shared.blackjack.hand import count
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol import views
from cardhall_shared.protocol.actions import Preferences
from cardhall_shared.protocol.messages import Update
from tests.client.kiosk.scenes import NotingHost

MY_PLACE = 3
NAMES = ["Lucky Otter", "Magnificent Wren", "Bea", "Ada", "Clever Heron", "Marguerite Doyle", "Jolly Badger"]
YOU = views.You(MY_PLACE, "Ada", guest=True, chips=9_750, can_top_up=False, preferences=Preferences())


def player(place):
    return views.PlayerView(place, NAMES[place], bot=place in (0, 6))


def hand(cards, outcome=None, net=None, stake=250):
    cards = tuple(cards.split())
    total, soft = count(cards)
    return views.HandView(cards, stake, total, soft, outcome == "blackjack", False, False, outcome, net)


def spot(place, *hands, insurance=0):
    net = None if hands[0].net is None else sum(hand.net for hand in hands)
    return views.SpotView(place, player(place), hands, insurance, False, net)


def table(*spots, dealer="9C", **changes):
    cards = tuple(dealer.split())
    places = sorted({MY_PLACE, *(spot.place for spot in spots)})
    view = views.TableView(
        id=1,
        name="The Strip",
        rules=Rules(),
        min_bet=50,
        max_bet=5_000,
        phase="playing" if spots and spots[0].net is None else "betting",
        round=7,
        seats=tuple(views.SeatView(place, player(place), 9_750, 0, False) for place in places),
        spots=spots,
        dealer=views.DealerView(cards, len(cards) == 1, *count(cards)) if spots else None,
        turn=None,
        shoe=views.ShoeView(312, 220, 70, 78, ""),
    )
    return replace(view, **changes)


def seated(*moves, **changes):
    return replace(views.SeatOwn(MY_PLACE, 0 if moves else 5_000, 0, 41, moves, False), **changes)


def crowded():
    hands = [hand("8S 3D 2C 2H 4S"), hand("8D AS"), hand("8H TC 9D"), hand("8C 2D AH AC 2S 3C")]
    return table(*(spot(place, *hands) for place in range(7)), turn=views.Turn(MY_PLACE, 1))


def update_of(view, own=None, events=(), **changes):
    return replace(Update(1, (1, 1), view, you=YOU, own=own, events=tuple(events)), **changes)


def screen_of(view, own=None, events=(), **changes):
    screen = TableScreen(NotingHost(latest=update_of(view, own, events, **changes)), view)
    screen.show(view, events)
    return screen
