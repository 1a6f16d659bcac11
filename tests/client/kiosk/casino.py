"""The full table in each of its states: side bets, bets behind, spare seats, the coach and tournaments."""

from msgspec.structs import replace

from cardhall_shared.blackjack import events as ev
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import PAY_TABLES, SideResult, SideStakes
from cardhall_shared.protocol.actions import Preferences
from cardhall_shared.protocol.views import (
    Backer,
    BackerOwn,
    BackingView,
    ClockView,
    PayTable,
    PlayerView,
    SeatView,
    TournamentTable,
    Turn,
)
from tests.client.kiosk.scenes import area_for, targets
from tests.client.kiosk.tables import MY_PLACE, YOU, crowded, hand, player, screen_of, seated, spot, table
from tests.support.processes import wait_for

AREA = area_for((1920, 1080))
ON_OFFER = tuple(PayTable(kind, tuple(pays.items())) for kind, pays in PAY_TABLES.items())
SIDES = (SideResult("pairs", 50, "same_colour", 600), SideResult("three_card", 50, None, -50))
CLOCK = ClockView(9_000, 15_000)
MY_TURN = Turn(MY_PLACE, 0)
PUPIL = replace(YOU, preferences=Preferences(coach=True))
FAN = replace(YOU, id=20, name="Fan")
HEAT = TournamentTable(9, "Friday cup", False, 2, 3, 10, 1, MY_PLACE, 2, (6,), (), False)


def tap(screen, *names):
    for name in names:
        targets(screen.layout(AREA))[name].action()
    return screen


def coached(cards, up, *moves, **changes):
    view = table(spot(MY_PLACE, hand(cards)), dealer=up, **{"turn": MY_TURN, **changes})
    screen = screen_of(view, seated(*moves), you=PUPIL, clock=CLOCK)
    wait_for(lambda: screen.update() or screen._coaching.advice, "the advice")
    return screen


def backing(stakes=(100,), not_followed=(), net=None):
    return BackingView(PlayerView(FAN.id, FAN.name, False), stakes, 0, not_followed, net)


def watching(view, events=(), place=None, bet=0):
    own = BackerOwn(8, tuple(seat.place for seat in view.seats), 5_000, place, bet)
    return screen_of(view, own, events, you=FAN)


def with_seats(view, *places, **changes):
    seats = [replace(SeatView(place, player(place), 9_750, 0, False), **changes) for place in places]
    return replace(view, seats=tuple(seats))


def everything():
    view = crowded()
    spots = [replace(each, insurance=125, side_bets=SIDES, behind=(backing(),)) for each in view.spots]
    return replace(view, spots=tuple(spots), side_bets=ON_OFFER)


def side_bets_dealt(*result):
    mine = replace(spot(MY_PLACE, hand("8H 8D", *result)), side_bets=SIDES)
    if result:
        return table(replace(mine, net=mine.net + 550), dealer="9C TD", side_bets=ON_OFFER)
    return table(mine, turn=MY_TURN, side_bets=ON_OFFER)


def three_seats(*cards, **changes):
    me = player(MY_PLACE)
    spots = [replace(spot(place, hand(held)), player=me) for place, held in enumerate(cards, 2)]
    seats = tuple(SeatView(place, me, 9_750, 0, False, spare=place != MY_PLACE) for place in (2, 3, 4))
    return table(*spots, seats=seats, **changes)


def backed(*result, **changes):
    theirs = replace(spot(1, hand("6S 5D 9C", *result)), behind=(backing(**changes),))
    return table(
        theirs,
        spot(5, hand("TS 2D", *result)),
        dealer="9C 9D" if result else "9C",
        turn=None if result else Turn(5, 0),
    )


def heat(*spots, dealer="9C", **changes):
    view = table(*spots, dealer=dealer, min_bet=250, tournament=replace(HEAT, **changes))
    stacks = (12_250, 7_000, 9_000, 9_750, 11_125, 10_000, 100)
    bets = (0, 0, 0, 0, 0, 0, 0) if spots else (0, 1_000, 250, 0, 0, 0, 0)
    seats = (SeatView(place, player(place), stacks[place], bets[place], False) for place in range(7))
    return replace(view, seats=tuple(seats))


def reading(view, page):
    return tap(screen_of(view, seated()), "rules", f"page:{page}")


WON = spot(MY_PLACE, hand("TS KD", "win", 250))
STATES = {
    "side bets offered": lambda: screen_of(table(side_bets=ON_OFFER), seated(can_add_seat=True)),
    "side bets out": lambda: tap(
        screen_of(table(side_bets=ON_OFFER), seated(repeat_bet=250, repeat_side_bets=SideStakes(50, 50))),
        *("chip:25", "side:pairs", "side:pairs", "side:three_card"),
    ),
    "side bets dealt": lambda: screen_of(side_bets_dealt(), seated("hit", "stand", "split"), clock=CLOCK),
    "side bets paid": lambda: screen_of(side_bets_dealt("lose", -250), seated(), [ev.Settled(MY_PLACE, 300)]),
    "everything": lambda: screen_of(everything(), seated("hit", "stand"), clock=CLOCK),
    "everything on the wall": lambda: screen_of(everything(), you=None, on_wall=True),
    "coach": lambda: coached(
        "TS 6D", "TC", "hit", "stand", "double", "surrender", rules=Rules(surrender=True)
    ),
    "coach on exact cards": lambda: coached("7S 5D 4C", "TC", "hit", "stand"),
    "coach on insurance": lambda: coached("TS 9D", "AC", "insure", "decline", phase="insurance", turn=None),
    "watching": lambda: watching(with_seats(table(), 1, 5, behind=(Backer(player(2), 250),))),
    "choosing a seat": lambda: tap(watching(with_seats(table(), 0, 1, 5)), "behind", "behind:5", "chip:25"),
    "behind": lambda: watching(backed(), place=5, bet=100),
    "behind and short": lambda: watching(backed(not_followed=("double",))),
    "behind and paid": lambda: watching(backed("win", 250, net=100), [ev.Settled(1, 250)]),
    "three seats betting": lambda: screen_of(three_seats(), seated(places=(2, 3, 4), repeat_bet=250)),
    "three seats playing": lambda: screen_of(
        three_seats("TS 9D", "8C 8D", "AS 4H", turn=Turn(4, 0)),
        seated("hit", "stand", place=4, places=(2, 3, 4)),
    ),
    "heat": lambda: screen_of(heat(), seated(), clock=CLOCK),
    "heat on the wall": lambda: screen_of(heat(round=11), you=None, on_wall=True),
    "heat watched": lambda: screen_of(heat(), you=FAN),
    "heat over": lambda: screen_of(
        heat(WON, dealer="9C 9D", betting=None, through=(0, 5)), seated(most_bet=0)
    ),
    **{
        f"page on {page}": lambda page=page: reading(table(side_bets=ON_OFFER), page)
        for page in ("game", "side_bets", "behind", "extras")
    },
    "page on the tournament": lambda: reading(heat(), "contest"),
}
