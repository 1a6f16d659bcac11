"""Solitaire without a window or a socket: positions, views of them, and a player at a board."""

from functools import reduce

from msgspec.structs import replace

from cardhall_client.kiosk.screens.solo import SoloScreen
from cardhall_client.kiosk.ui.geometry import Point
from cardhall_client.kiosk.ui.scene import PlayingCard
from cardhall_shared.cards import DECK, SUITS, rank, suit
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import MoveCards, Preferences, Undo
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import (
    BoardView,
    ClockView,
    EntrantOwn,
    GameView,
    PileView,
    PlayerView,
    SoloView,
    StandingView,
    TournamentView,
    WatchedBoard,
    You,
)
from cardhall_shared.solitaire.board import Board, Pile, deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.legality import legal_moves
from cardhall_shared.solitaire.moves import parse_move
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.hints import finishing_moves
from cardhall_shared.tournament.standings import Score
from tests.client.kiosk.scenes import NotingHost, area_for, targets

LONGEST_PILE = "2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"


def position(*piles, waste="", home=(0, 0, 0, 0), preset="house"):
    """Each pile is `face down | face up`, or only its face-up cards. The cards left over are the stock."""
    halves = [pile.rpartition("|") for pile in (*piles, *[""] * (7 - len(piles)))]
    placed = " ".join((*piles, waste)).split()
    stock = [card for card in DECK if card not in placed and rank(card) > home[SUITS.index(suit(card))]]
    laid = tuple(Pile(tuple(down.split()), tuple(up.split())) for down, _, up in halves)
    return Board(PRESETS[preset], laid, tuple(stock), tuple(waste.split()), home)


def dealt(seed, preset="house"):
    return opening_board(deal_from_seed(bytes([seed]) * 32), PRESETS[preset])


def board_view(board, withheld=()):
    def faces(cards):
        return tuple(None if card in withheld else card for card in cards)

    piles = tuple(PileView(len(pile.face_down), faces(pile.face_up)) for pile in board.piles)
    return BoardView(piles, len(board.stock), faces(board.waste[-3:]), len(board.waste), board.foundations)


def game_view(board, step=0, game=1, can_undo=False):
    moves = tuple(map(str, legal_moves(board)))
    return GameView(game, step, "house", board.rules, board_view(board), moves, can_undo, board.won, "")


def update_with(view, preferences=None, **parts):
    return Update(
        1, (1, 1), view, you=You(1, "Ada", False, 10_000, False, preferences or Preferences()), **parts
    )


def tournament(phase, entrants, *, me=None, state="playing", names=None, board=None, order=None):
    """An update of a tournament as the player in place `me` gets it, or as a spectator does."""
    board = board or dealt(1)
    standings = []
    for place, number in enumerate(order or range(1, entrants + 1), start=1):
        name = names[number % len(names)] if names else f"Player {number}"
        home = max(44 - 5 * place, 0)
        score = Score(int(place < 3), home + 52 * (place < 3), 61_300 * min(place, 30))
        player = PlayerView(number, name, bot=number % 3 == 0)
        standings.append(StandingView(place, player, score, home, state if place == me else "playing"))
    watching = phase == "racing" and not (me and state == "playing")
    watched = board_view(board, withheld=DECK[::5])
    boards = tuple(WatchedBoard(standing.player, watched) for standing in standings[: 4 * watching])
    host, listed = standings[0].player, tuple(standings[:24])
    view = TournamentView(7, host, "house", 3, 300_000, phase, 2, entrants, listed, boards)
    own = EntrantOwn(standings[me - 1], game_view(board), can_start=me == 1) if me else None
    return update_with(view, own=own, clock=ClockView(187_000, 300_000))


class Sitting:
    """A player at a solo board. The real engine answers each request, but only when told to."""

    def __init__(self, board, size=(1920, 1080), **preferences):
        self.history, self.step, self.refusals = [board], 0, []
        self.extras, self.beside = {}, {}  # fields of the game, and of the view
        self.area, self._preferences = area_for(size), Preferences(**preferences)
        self.host = NotingHost(latest=self._update())
        self.screen = SoloScreen(self.host, self.host.latest.view)
        self.repeat_view()

    @property
    def board(self):
        return self.history[-1]

    def scene(self):
        return list(self.screen.layout(self.area))

    def cards(self):
        """Those of the game, and not of the guide beside it."""
        return [element for element in self.scene() if isinstance(element, PlayingCard) and element.motion]

    def rect_of(self, card):
        (rect,) = (shown.rect for shown in self.cards() if shown.face == card)
        return rect

    def point(self, what):
        """The middle of a named target, or the index of a card."""
        if what in DECK:
            return Point(self.rect_of(what).centre.x, self.rect_of(what).y + 15)
        return targets(self.scene())[what].rect.centre

    def tap(self, what, after_s=1.0):
        self.host.now_s += after_s
        point = what if isinstance(what, Point) else self.point(what)
        if self.screen.press(point):
            self.screen.release(point)
        else:
            targets(self.scene())[what].action()

    def drag(self, what, to):
        start, end = self.point(what), to if isinstance(to, Point) else self.point(to)
        assert self.screen.press(start)
        self.screen.drag(end)
        self.scene()
        self.screen.release(end)

    def repeat_view(self):
        self.host.latest = self._update()
        self.screen.show(self.host.latest.view, ())

    def answer_one(self):
        request = self.host.sent.pop(0)
        assert request.step == self.step, "a request must be made against the newest view"
        try:
            match request:
                case MoveCards(move=move):
                    after = apply(self.board, parse_move(move))
                    self.history.append(reduce(apply, finishing_moves(after) or (), after))
                case Undo():
                    self.history.pop()
        except Refused as refusal:
            self.refusals.append(str(refusal))
            self.screen.refused(request)
        else:
            self.step += 1
        self.repeat_view()
        return getattr(request, "move", "undo")

    def answer_all(self):
        """What was asked, in order."""
        asked = []
        while self.host.sent:
            assert len(self.host.sent) == 1, "only one request may be in flight"
            asked.append(self.answer_one())
        return asked

    def _update(self):
        game = replace(game_view(self.board, self.step), can_undo=len(self.history) > 1)
        return update_with(SoloView(replace(game, **self.extras), **self.beside), self._preferences)
