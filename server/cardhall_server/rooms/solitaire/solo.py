"""Solitaire alone. The clock runs from the first move, for as long as the player is at the board."""

from msgspec.structs import replace

from cardhall_server.model.badges import badges_of
from cardhall_server.model.hall_state import HallState
from cardhall_server.model.outbox import Audience
from cardhall_server.model.state import Kiosk, PooledDeal, SoloState
from cardhall_server.rooms.room import NOT_THERE, Room
from cardhall_server.rooms.solitaire import games, solo_wins
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.views import Effort, SoloView
from cardhall_shared.records.record import SolitaireEnding
from cardhall_shared.solitaire.rules import Preset
from cardhall_shared.solver.hints import hint, is_stuck

# "No moves left" is looked for after every move, in the dealer's loop, so it gets less search than a hint.
_STUCK_POSITIONS = 200


def fresh_deal(hall: HallState, preset: Preset) -> PooledDeal:
    if hall.settings.solitaire.winnable_only:
        return hall.deal_pool.take(preset)
    return PooledDeal(preset, hall.entropy("deal"), grade=None)


class Solo(Room):
    view_holds_a_clock = True

    def __init__(self, hall: HallState, state: SoloState) -> None:
        super().__init__(hall, state.id)
        self.state = state
        self._is_kept = False

    @classmethod
    def open(cls, hall: HallState, player: int, deal: PooledDeal, daily: int | None = None) -> "Solo":
        game, record = games.new_game(hall.new_id(), deal), hall.players[player].stats.daily
        is_first_try = not (record and daily in record.won_on)
        ranked = is_first_try and hall.players.is_account(player)
        return cls(hall, SoloState(hall.new_id(), player, game, ranked, timed=is_first_try, daily=daily))

    def handle(self, kiosk: Kiosk, player: int, action: actions.Playing) -> None:
        match action:
            case actions.MoveCards(game, step, move):
                self._move(player, game, step, move)
            case actions.Undo(game, step):
                self._undo(game, step)
            case actions.AskHint(game, step):
                self._give_hint(game, step)
            case actions.ResetGame(game, same_deal):
                self._reset(game, same_deal)
            case _:
                raise Refused(NOT_THERE)

    def _move(self, player: int, game_id: int, step: int, move: str) -> None:
        game = self.state.game
        games.check_is_current(game, game_id, step)
        games.make_move(game, move)
        self.hall.note_move(player, self.id, move)
        self._count_time(and_go_on=not game.board.won)
        if game.step == 1 and self._is_todays_deal:
            daily, owner = self.hall.setup.standing_orders.daily, self.hall.players[player]
            owner.stats.note_daily_try(daily.day, daily.held)
            self.hall.players.save(owner)
        if game.board.won:
            self._win()

    def _win(self) -> None:
        player = self.hall.players[self.state.player]
        had = badges_of(player)
        win = solo_wins.note_win(self.hall, self.state)
        self._record()
        self.reveal_seeds()
        self.state.win = replace(win, badges=tuple(each for each in badges_of(player) if each not in had))

    def _undo(self, game_id: int, step: int) -> None:
        games.check_is_current(self.state.game, game_id, step)
        if not self._can_undo():
            raise Refused("There is nothing to undo.")
        games.take_move_back(self.state.game)
        self.state.ranked = self.state.timed = False

    def _give_hint(self, game_id: int, step: int) -> None:
        games.check_is_current(self.state.game, game_id, step)
        if not hint(self.state.game.board).moves:
            raise Refused("There is no useful move in sight.")
        self.state.ranked, self.state.timed, self.state.hinted_step = False, False, step

    def _reset(self, game_id: int, same_deal: bool) -> None:
        state = self.state
        games.check_is_current(state.game, game_id)
        if same_deal and state.game.board.won:
            raise Refused("You have won this deal. Take a new one.")
        if not same_deal and state.daily is not None:
            raise Refused("There is one deal a day. The lobby has as many others as you like.")
        deal = state.game.deal if same_deal else fresh_deal(self.hall, state.game.deal.preset)
        self._abandon_game()
        if not same_deal:
            self.reveal_seeds()
        state.game, state.hinted_step, state.win = games.new_game(self.hall.new_id(), deal), None, None
        state.ranked = not same_deal and self.hall.players.is_account(state.player)
        state.timed, state.played_ms, state.last_move_ms = not same_deal, 0, None

    def leave(self, player: int) -> None:
        self._count_time(and_go_on=False)

    def look_around(self) -> None:
        kiosk = self.hall.kiosks.of(self.state.player)
        self._count_time(and_go_on=self.state.is_unfinished and kiosk is not None and kiosk.at == self.id)

    def put_away(self) -> None:
        """An unfinished board is kept, so its cards stay secret."""
        self._count_time(and_go_on=False)
        self._is_kept, self.closed = self.state.is_unfinished, True

    def give_up(self) -> None:
        self._abandon_game()
        self.closed = True

    def save_and_show(self) -> None:
        self.hall.changes.rooms[self.id] = self.state
        self.hall.outbox.publish(self.id)

    def player_ids(self) -> set[int]:
        return self.state.player_ids()

    def view(self, audience: Audience) -> SoloView:
        state, game = self.state, self.state.game
        running_ms = None if state.last_move_ms is None else self.hall.now_ms - state.last_move_ms
        return SoloView(
            replace(
                games.game_view(game, can_undo=self._can_undo()),
                hint=str(hint(game.board).moves[0]) if self.state.hinted_step == game.step else None,
                stuck=is_stuck(game.board, _STUCK_POSITIONS),
            ),
            Effort(
                time_ms=state.played_ms + (running_ms or 0),
                running=running_ms is not None,
                moves=len(game.moves),
                unaided=state.timed,
                ranked=solo_wins.is_ranked(self.hall, state),
            ),
            win=state.win,
            daily=state.daily is not None,
            has_won_before=self.hall.players[state.player].tally.solitaire_wins > game.board.won,
        )

    def reveal_seeds(self) -> None:
        if not (self._is_kept or self._is_todays_deal):
            self.hall.changes.revealed_seeds.append(self.state.game.deal.seed)

    @property
    def _is_todays_deal(self) -> bool:
        return self.state.game.deal == self.hall.setup.standing_orders.daily.deal

    def _count_time(self, *, and_go_on: bool) -> None:
        state, now_ms = self.state, self.hall.now_ms
        if state.last_move_ms is not None:
            state.played_ms += now_ms - state.last_move_ms
        state.last_move_ms = now_ms if and_go_on else None

    def _can_undo(self) -> bool:
        return bool(self.state.game.moves) and not self.state.game.board.won

    def _abandon_game(self) -> None:
        if self.state.is_unfinished:
            self._record()

    def _record(self) -> None:
        player, game = self.state.player, self.state.game
        ended: SolitaireEnding = "won" if game.board.won else "gave_up"
        self.hall.changes.games.append(games.finished_game(self.id, player, game, ended))
        self.hall.players[player].stats.note_solitaire(game.deal.preset, won=game.board.won)
        self.hall.players.add_to_tally(player, solitaire_games=1, solitaire_wins=int(game.board.won))
