"""Plays solitaire in a page with real touches, and reads the board as it is drawn."""

from playwright.sync_api import expect

from cardhall_shared.solitaire.board import deal_from_seed, opening_board
from cardhall_shared.solitaire.engine import apply
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.solver.hints import finishing_moves
from cardhall_shared.solver.solve import solve

# Its piles show AD TS QC 3C 4H 3S 4D, on - 6D 9C 5S 9D 5H QH. Its stock turns up 2C, 4S and 6S.
SEED = b"deal 35"

_MOVES_TO_A_TAB = 50  # the gateway allows each a burst of 60


def named(page, name):
    return page.locator(f'[data-name="{name}"]')


def on_screen(page, name):
    expect(page.locator(f'[data-screen="{name}"]')).to_be_visible()


def _winning_moves():
    """For `SEED` under house rules, until the dealer takes over."""
    board, moves = opening_board(deal_from_seed(SEED), PRESETS["house"]), []
    for move in solve(board).moves:
        if finishing_moves(board) is not None:
            break
        board = apply(board, move)
        moves.append(str(move))
    return moves


def second_tab(site, page):
    """The same player, on a socket with no browser."""
    return site.socket(
        cookie=next(each["value"] for each in page.context.cookies() if each["name"] == "cardhall")
    )


def play_to_the_last_move(site, page, game):
    """Out of the page's sight, which is much cheaper. Returns the move that is left."""
    *moves, last = _winning_moves()
    page.goto("about:blank")
    for first in range(0, len(moves), _MOVES_TO_A_TAB):
        tab = second_tab(site, page)
        for step, move in enumerate(moves[first : first + _MOVES_TO_A_TAB], start=first):
            tab.do("MoveCards", game=game, step=step, move=move)
        tab.close()
    page.goto(site.url)
    return last


class Fingers:
    """Places are named as in moves: `w`, `fD`, `t3`, and `t3:2` for the second card from its top."""

    def __init__(self, page):
        self.page = page
        self._screen = page.context.new_cdp_session(page)

    def at(self, place):
        box = named(self.page, place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def tap(self, *places):
        """As fast as they can be made, at where the places are now."""
        for point in [self.at(place) for place in places]:
            self.touch("Start", point)
            self.touch("End")

    def carry(self, start, end):
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.touch("Move", end)

    def drag(self, source, target):
        self.carry(self.at(source), self.at(target))
        self.touch("End")

    def make(self, move):
        source, _, target = move.partition(">")
        target, _, count = target.partition(":")
        self.drag(source if count in ("", "1") else f"{source}:{count}", "fC" if target == "f" else target)

    def card(self, card):
        return self.page.locator(f'.board [data-card="{card}"]')

    def shows(self, place, words):
        """Waits until a screen reader would say these words of it."""
        expect(self.page.locator(f'[data-name="{place}"][aria-label*="{words}"]')).to_be_attached()

    def lies_at(self, card, place):
        """Waits until the card's picture is there too."""
        self.page.wait_for_function(
            """([card, place]) => {
                const [a, b] = [`.board [data-card="${card}"]`, `[data-name="${place}"]`].map(
                    (each) => document.querySelector(each)?.getBoundingClientRect());
                return a && b && Math.hypot(a.x - b.x, a.y - b.y) < 1;
            }""",
            arg=[card, place],
        )
