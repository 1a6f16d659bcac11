"""Events with chosen results, for the tests of results and leagues."""

from cardhall_shared.protocol import actions
from tests.support.decks import winnable

SEED, LINE = winnable()


def to_home(cards):
    """The start of the winning line, up to that many cards home."""
    ends = [n for n, move in enumerate(LINE, start=1) if move.endswith(">f")]
    return LINE[: ends[cards - 1]] if cards else ()


def accounts(hall, names):
    return [hall.account(name) for name in names.split()]


def begin(hall, admin, players, **terms):
    hall.deal_next(*[SEED] * 3)
    number = admin.do(actions.CreateTournament(actions.Terms(**terms), 3)).view.tournaments[-1].id
    for player in players:
        player.do(actions.JoinTournament(number))
    hall.wait(3)
    return number


def play_deal(players, homes):
    """No time passes, so those with as many cards home tie."""
    for player, cards in zip(players, homes, strict=True):
        player.move(*to_home(cards)).give_up()


def race(hall, admin, players, homes, name="Friday"):
    """Returns its number, with everyone still at its podium."""
    number = begin(hall, admin, players, name=name, deals=1)
    play_deal(players, homes)
    return number
