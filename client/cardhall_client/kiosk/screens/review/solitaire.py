"""A finished solitaire game, beside the best game of its deal and the solver's."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.review.playthrough import Playthrough
from cardhall_client.kiosk.screens.review.review_screen import ReviewScreen
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.kiosk.ui.solitaire import drawing
from cardhall_client.kiosk.ui.solitaire.marks import move_marks
from cardhall_client.kiosk.ui.solitaire.plan import ROOM_TO_PLAY, board_plan_in
from cardhall_client.kiosk.ui.solitaire.stacks import followed, stacks_of
from cardhall_client.kiosk.ui.widgets.buttons import Action, button, choice
from cardhall_client.kiosk.workers.review_worker import ReviewWorker
from cardhall_client.text import past_games as wording
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _
from cardhall_shared.protocol.boards import board_view
from cardhall_shared.protocol.views import PlayerView
from cardhall_shared.records.record import SolitaireRecord
from cardhall_shared.solver.turning_point import Findings

Whose = Literal["player", "best", "solver"]


class SolitaireReviewScreen(ReviewScreen):
    def __init__(
        self,
        host: Host,
        record: SolitaireRecord,
        best: SolitaireRecord | None,
        back: Action,
        players: Sequence[PlayerView] = (),
    ) -> None:
        super().__init__(host, record, back, players)
        self._records: dict[Whose, SolitaireRecord] = {"player": record}
        if best:
            self._records["best"] = best
        self._playthroughs = {whose: Playthrough.of(each) for whose, each in self._records.items()}
        self._whose: Whose = "player"
        self._stacks = stacks_of(board_view(self._playthrough.boards[0]))
        self._findings: Findings | None = None
        # A win has no turning point, so there the solver just plays the deal its own way.
        self._worker = ReviewWorker(
            self._playthrough.boards[0], () if self._playthrough.won else self._playthrough.moves
        )

    @property
    def title(self) -> str:
        return _("Past games · {game}").format(game=_("Solitaire"))

    @property
    def last_step(self) -> int:
        return len(self._playthrough.moves)

    def go_to(self, step: int) -> None:
        super().go_to(step)
        self._stacks = followed(self._stacks, board_view(self._playthrough.boards[self.step]))

    def update(self) -> None:
        super().update()
        if self._findings is None and (findings := self._worker.findings()):
            self._findings = findings
            if findings.win:
                self._playthroughs["solver"] = Playthrough(self._playthrough.boards[0], findings.win)

    def closed(self) -> None:
        self._worker.stop()

    def cards(self, rect: Rect) -> Scene:
        plan = board_plan_in(rect, stock_aside=False, pile_room=ROOM_TO_PLAY)
        yield from drawing.slots(plan, self._stacks)
        yield from drawing.cards(plan, self._stacks, "review")
        if self.step < self.last_step:
            yield from move_marks(plan, self._stacks, self._playthrough.moves[self.step])

    def notes(self, rect: Rect) -> Scene:
        heading, rest = rect.cut_top(54)
        record = self._records.get(self._whose)
        player = record.players[0] if record and record.players else None
        name = player_name(player) if player else _("Player") if record else _("The solver")
        yield from self.nameplate(player, name, heading, (theme.SUBHEADING, theme.BODY_BOLD), theme.ACCENT)
        home, rest = rest.cut_top(38, 12)
        yield Label(wording.cards_home(self._playthrough.boards[self.step].home), home)
        tabs, rest = rest.cut_top(theme.TARGET, 12)
        best = _("Winner") if "best" in self._playthroughs and self._playthroughs["best"].won else _("Best")
        names: dict[Whose, str] = {"player": _("Player"), "best": best, "solver": _("Solver")}
        if len(self._playthroughs) > 1:
            yield from choice(
                "line", tabs, {whose: names[whose] for whose in self._playthroughs}, self._whose, self._follow
            )
        yield from self._verdict(rest.centred(rest.width, min(rest.height, 270)))

    @property
    def _playthrough(self) -> Playthrough:
        return self._playthroughs[self._whose]

    def _verdict(self, rect: Rect) -> Scene:
        box, words = rect.cut_bottom(theme.TARGET, 8)
        played, losing_move = self._playthroughs["player"], self._findings and self._findings.losing_move
        if self._whose == "solver":
            text = _("The solver knows every card, even those face down.")
        elif self._whose == "best":
            text = _("The best game that anyone played of this deal.")
        elif played.won:
            text = _("This game was won.")
        elif losing_move == self.step + 1:
            text = _("The move marked on the cards loses the deal. Choose Solver to see a way to win.")
        else:
            text = wording.verdict(self._findings, len(played.moves))
        yield Label(text, words)
        if losing_move:
            show = partial(self._show_move, losing_move)
            yield from button("losing_move", _("Show the losing move"), box, show)

    def _show_move(self, number: int) -> None:
        self._whose = "player"
        self.go_to(number - 1)

    def _follow(self, whose: Whose) -> None:
        """From the same board if both lines reach it, and otherwise from where they part."""
        shared = self._playthrough.shared_with(self._playthroughs[whose])
        self._whose = whose
        self.go_to(min(self.step, shared))
