"""What a rehearsal bot asks for next, given the latest update. None means that it waits for another."""

from random import Random
from typing import Protocol

from cardhall_shared import bots
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.protocol import actions, views
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.turns import TakeTurn
from cardhall_shared.protocol.views import TournamentTable
from cardhall_shared.protocol.views.turns import TurnsView

# The moves that `bots` and `audit` both count.
COUNTED_MOVES = actions.Bet | actions.BetBehind | actions.Decide | actions.MoveCards

_RACE = actions.OpenTournament(deals=1, deal_seconds=120)
_BLACKJACK_TOURNAMENT = actions.OpenTournament(format="blackjack")
_TIME_TO_JOIN_MS = 600


class BotPlayer(Protocol):
    def next_action(self, update: Update) -> Action | None: ...


class BlackjackBot:
    def __init__(self, number: int) -> None:
        self._table_number = number // SEATS

    def next_action(self, update: Update) -> Action | None:
        if update.you is None:
            return actions.PlayAsGuest(bot=True)
        if update.you.can_top_up:
            return actions.TopUp()
        match update.view, update.own:
            case views.TableView() as table, views.SeatOwn() as seat:
                return _at_table(table, seat)
            case views.LobbyView(tables=tables), _:
                within_reach = [table for table in tables if table.min_bet <= update.you.chips]
                return (
                    actions.Sit(within_reach[self._table_number % len(within_reach)].id)
                    if within_reach
                    else None
                )
        return actions.GoToLobby()


def _at_table(table: views.TableView, seat: views.SeatOwn) -> Action | None:
    if seat.moves:
        return actions.Decide(table.id, seat.decision, bots.blackjack_move(table, seat.moves))
    if table.phase != "betting" or any(each.bet for each in table.seats if each.place == seat.place):
        return None
    return actions.Bet(table.id, table.round, table.min_bet) if seat.most_bet else actions.GoToLobby()


class BlackjackEntrant:
    """Enters any blackjack tournament that is open. If there is none, the one that hosts opens one."""

    def __init__(self, is_host: bool) -> None:
        self._is_host = is_host
        self._hurried_tournament = 0

    def next_action(self, update: Update) -> Action | None:
        if update.you is None:
            return actions.PlayAsGuest(bot=True)
        match update.view, update.own:
            case views.TableView(tournament=TournamentTable()) as table, views.SeatOwn() as seat:
                return _at_tournament_table(table, seat)
            case views.TableView(tournament=TournamentTable()), _:
                return None
            case views.TournamentView(
                phase="waiting" | "racing" | "break"
            ) as view, views.EntrantOwn() as own:
                if not own.can_start or view.id == self._hurried_tournament:
                    return None
                self._hurried_tournament = view.id
                return actions.StartNow(view.id)
            case views.LobbyView(tournaments=tournaments), _:
                join = _join_one([each for each in tournaments if each.blackjack])
                return join or (_BLACKJACK_TOURNAMENT if self._is_host else None)
        return actions.GoToLobby()


def _at_tournament_table(table: views.TableView, seat: views.SeatOwn) -> Action | None:
    if seat.most_bet:
        return actions.Bet(table.id, table.round, bots.tournament_bet(table, seat.place, seat.most_bet))
    return (
        actions.Decide(table.id, seat.decision, bots.blackjack_move(table, seat.moves))
        if seat.moves
        else None
    )


class SolitaireBot:
    """One bot hosts the races, and the others join them."""

    def __init__(self, is_host: bool, whim: Random) -> None:
        self._is_host = is_host
        self._whim = whim
        self._draws_in_a_row = 0
        self._hurried_tournament = 0

    def next_action(self, update: Update) -> Action | None:
        if update.you is None:
            return actions.PlayAsGuest(bot=True)
        match update.view, update.own:
            case views.TournamentView(
                phase="waiting" | "racing" | "break"
            ) as view, views.EntrantOwn() as own:
                return self._in_tournament(view, own)
            case views.LobbyView(tournaments=tournaments), _:
                races = [each for each in tournaments if not each.blackjack and each.host and each.host.bot]
                return _RACE if self._is_host else _join_one(races)
        return actions.GoToLobby()

    def _in_tournament(self, view: views.TournamentView, own: views.EntrantOwn) -> Action | None:
        if own.can_start and view.id != self._hurried_tournament:
            self._hurried_tournament = view.id
            return actions.StartNow(view.id)
        if own.game is None or own.standing.state != "playing":
            self._draws_in_a_row = 0
            return None
        move = bots.solitaire_move(own.game, self._draws_in_a_row, self._whim)
        self._draws_in_a_row = self._draws_in_a_row + 1 if move == "draw" else 0
        return actions.MoveCards(own.game.id, own.game.step, move) if move else actions.GiveUp(own.game.id)


class EventBot:
    """Enters the hall's own events, of either game. In one that is played by turns it has its own screen."""

    def __init__(self, whim: Random) -> None:
        self._racer = SolitaireBot(is_host=False, whim=whim)
        self._tried: set[int] = set()

    def next_action(self, update: Update) -> Action | None:
        if update.you is None:
            return actions.PlayAsGuest(bot=True)
        turns = update.turns or TurnsView(())
        if turns.yours and turns.yours.can_take:
            return TakeTurn(turns.yours.tournament)
        match update.view, update.own:
            case views.TableView(tournament=TournamentTable()) as table, seat:
                return _at_tournament_table(table, seat) if isinstance(seat, views.SeatOwn) else None
            case views.TournamentView(turns=True, phase="waiting"), _:
                return self._join_any([each.tournament for each in turns.queues if each.can_join])
            case views.TournamentView(
                phase="waiting" | "racing" | "break"
            ) as view, views.EntrantOwn() as own:
                return actions.StartNow(view.id) if own.can_start else self._racer.next_action(update)
            case views.LobbyView(tournaments=tournaments), _:
                # An open event is for accounts, which a bot cannot have.
                timed = [each for each in tournaments if each.host is None and each.closes_in_ms is None]
                return self._join_any([each.id for each in timed if each.can_join])
        return actions.GoToLobby()

    def _join_any(self, events: list[int]) -> Action | None:
        if (event := next((each for each in events if each not in self._tried), None)) is None:
            return None
        self._tried.add(event)
        return actions.JoinTournament(event)


def _join_one(tournaments: list[views.TournamentSummary]) -> Action | None:
    for each in tournaments:
        if (each.starts_in_ms or 0) > _TIME_TO_JOIN_MS:
            return actions.JoinTournament(each.id)
    return None
