"""What a client can ask for. Amounts are in tenths of a chip.

A move names the round, decision or step that it answers, so a late tap cannot land on the next one.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared import limits
from cardhall_shared.blackjack.rules import SEATS, Move
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol import orders, turns, web
from cardhall_shared.protocol.disputes import SetPinWithCode
from cardhall_shared.protocol.fields import Asked, Number, Text
from cardhall_shared.protocol.results import AboutResults
from cardhall_shared.protocol.settings import ReadLogo
from cardhall_shared.screen_text import is_showable
from cardhall_shared.solitaire.rules import Grade, Preset
from cardhall_shared.tournament.standings import Format
from cardhall_shared.tournament.turns import SMALLEST_HEAT

_WINDOW_HOURS = 3
_ROUNDS, _STACK, _MIN_BET, _MAX_BET = 10, 1000, 25, 500

Place = Annotated[int, Meta(ge=0, lt=SEATS)]
WholeChips = Annotated[int, Meta(ge=1, le=limits.LARGEST_BET_CHIPS)]
Rounds = Annotated[int, Meta(ge=1, le=limits.TOURNAMENT_ROUNDS)]
Deals = Annotated[int, Meta(ge=1, le=limits.TOURNAMENT_DEALS)]
DealSeconds = Annotated[int, Meta(ge=limits.SHORTEST_DEAL_SECONDS, le=limits.LONGEST_DEAL_SECONDS)]


class Preferences(Struct, frozen=True):
    """Kept with the player. Only kiosks act on them."""

    tap_moves_card: bool = True  # otherwise a tap selects it
    four_colour: bool = False
    reduced_motion: bool = False
    left_handed: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    language: Annotated[str, Meta(pattern=r"\A[a-z]{2}\Z")] = "en"
    coach: bool = False


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """How a tournament is played."""

    name: Annotated[str, Meta(max_length=24)] = ""
    format: Format = "race"
    preset: Preset = "house"
    deals: Deals = 3  # a knockout takes as many as it needs
    deal_seconds: DealSeconds = 300
    grade: Grade | None = None  # any; in an open event, medium
    # For an open event:
    hours: Annotated[float, Meta(ge=0.001, le=limits.LONGEST_WINDOW_HOURS)] = _WINDOW_HOURS
    same_deal: bool = False
    # For blackjack:
    rounds: Rounds = _ROUNDS
    stack: WholeChips = _STACK
    min_bet: WholeChips = _MIN_BET
    max_bet: WholeChips = _MAX_BET
    # For any format:
    kiosks_only: bool = False
    # For a race or blackjack with more people than screens:
    turns: bool = False
    heat_size: Annotated[int, Meta(ge=SMALLEST_HEAT, le=limits.ENTRANTS)] | None = (
        None  # at most, a final too
    )

    def __post_init__(self) -> None:
        if not is_showable(self.name):
            raise ValueError(f"the name {self.name!r} cannot be shown on a screen; use plain text")
        if self.format != "open" and (self.same_deal or self.hours != _WINDOW_HOURS):
            raise ValueError('hours and same_deal are only for the format "open"')
        stakes = self.rounds, self.stack, self.min_bet, self.max_bet
        if self.format != "blackjack" and stakes != (_ROUNDS, _STACK, _MIN_BET, _MAX_BET):
            raise ValueError('rounds, stack, min_bet and max_bet are only for the format "blackjack"')
        solitaire = self.preset, self.deals, self.deal_seconds, self.grade
        if self.format == "blackjack" and solitaire != ("house", 3, 300, None):
            raise ValueError('preset, deals, deal_seconds and grade are not for the format "blackjack"')
        if self.turns and self.format not in ("race", "blackjack"):
            raise ValueError('turns is only for the formats "race" and "blackjack"')
        if self.heat_size and not self.turns:
            raise ValueError("heat_size needs turns too")
        for name, most in (("max_bet", self.max_bet), ("stack", self.stack)):
            if self.min_bet > most:
                raise ValueError(f"min_bet ({self.min_bet}) is above {name} ({most}); lower it")


class PlayAsGuest(Asked, frozen=True):
    bot: bool = False


class SignIn(Asked, frozen=True):
    name: Text
    pin: Text


class CreateAccount(Asked, frozen=True):
    """A guest who sends this keeps chips, seat and results."""

    name: Text
    pin: Text


class ShowMoveCode(Asked, frozen=True):
    """At a kiosk. The answer has a one-time code that takes its player to a phone."""


class SignInWithCode(Asked, frozen=True):
    """On a phone. A guest can move this way too."""

    code: Text


class SignOut(Asked, frozen=True):
    pass


class TopUp(Asked, frozen=True):
    pass


class SetPreferences(Asked, frozen=True):
    preferences: Preferences


class ChooseEmblem(Asked, frozen=True):
    emblem: Text


class React(Asked, frozen=True):
    """At a table it goes to that table, and from anywhere else to the walls."""

    kind: Text


class GoToLobby(Asked, frozen=True):
    """Going anywhere gives up a seat or a race. A solo board waits for its player."""


class WatchWall(Asked, frozen=True):
    pass


class Watch(Asked, frozen=True):
    """A table or a tournament."""

    room: Number


class Sit(Asked, frozen=True):
    """If the table is full, the dealer finds or opens another like it."""

    table: Number
    place: Place | None = None


class AddSeat(Asked, frozen=True):
    """A spare seat, for a seated player at a quiet table."""

    table: Number
    place: Place | None = None


class DropSeat(Asked, frozen=True):
    """Gives up a spare seat."""

    table: Number
    place: Place | None = None


class StandUp(Asked, frozen=True):
    """And stay to watch."""


class Bet(Asked, frozen=True, omit_defaults=True):
    """Confirms a bet, in place of any earlier one for this round."""

    table: Number
    round: Number
    amount: Number
    side_bets: SideStakes | None = None
    place: Place | None = None  # otherwise the same bets go on each of the player's seats


class BetBehind(Asked, frozen=True):
    """A spectator backs one seat, in place of any earlier bet for this round. ClearBet takes it back."""

    table: Number
    round: Number
    place: Place
    amount: Number


class ClearBet(Asked, frozen=True):
    table: Number
    round: Number


class Decide(Asked, frozen=True, omit_defaults=True):
    table: Number
    decision: Number
    move: Move
    place: Place | None = None  # insurance is one decision, but asked of each of a player's seats


class PlaySolitaire(Asked, frozen=True):
    """Goes back to the player's unfinished board with this preset, and otherwise deals."""

    preset: Preset = "house"
    daily: bool = False  # the deal of the day, whatever its preset


class MoveCards(Asked, frozen=True):
    game: Number
    step: Number
    move: Text


class Undo(Asked, frozen=True):
    game: Number
    step: Number


class AskHint(Asked, frozen=True):
    """Like an undo, it keeps the game off the leaderboards."""

    game: Number
    step: Number


class ResetGame(Asked, frozen=True):
    game: Number
    same_deal: bool = False


class OpenTournament(Asked, frozen=True):
    preset: Preset = "house"
    deals: Deals = 3
    deal_seconds: DealSeconds = 300
    format: Literal["race", "knockout", "blackjack"] = "race"
    rounds: Rounds = _ROUNDS  # the only term that blackjack takes


class RaceBots(Asked, frozen=True):
    """One deal against house bots, after a few seconds."""

    preset: Preset = "house"


class Rematch(Asked, frozen=True):
    """From a podium. The first to ask opens it, on the same terms, and the rest join it."""

    tournament: Number


class JoinTournament(Asked, frozen=True):
    """With `stay`, the player carries on where they are, and is fetched just before the start."""

    tournament: Number
    stay: bool = False


class Follow(Asked, frozen=True):
    """A spectator picks a player's board or table, or with None goes back to the director's choice."""

    player: Number | None = None


class StartNow(Asked, frozen=True):
    """The host cuts the countdown short. In an open event, an entrant begins their next deal."""

    tournament: Number


class GiveUp(Asked, frozen=True):
    game: Number


class ListGames(Asked, frozen=True):
    """Finished games, newest first: the player's own, or everyone's."""

    everyone: bool = False
    before: Number | None = None
    bots: bool = True  # whether everyone's include those in which no person played


class ReviewGame(Asked, frozen=True):
    game: Number


class ShowProfile(Asked, frozen=True):
    """The player's own page."""


class CreateTournament(Asked, frozen=True):
    """For admins. An open event begins at once."""

    terms: Terms
    starts_in_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 300


class ControlTournament(Asked, frozen=True):
    """For admins. `extend` adds the seconds to the countdown, deal, break or window that is running."""

    tournament: Number
    command: Literal["start", "pause", "resume", "extend", "cancel", "end"]
    seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0


class Disqualify(Asked, frozen=True):
    """For admins, during the tournament or after it."""

    tournament: Number
    name: Text


class Reinstate(Asked, frozen=True):
    """For admins. It undoes a disqualification that was made after the result."""

    tournament: Number
    name: Text


Entering = Sit | PlaySolitaire | OpenTournament | RaceBots | Rematch | JoinTournament
AtTable = Decide | Bet | ClearBet | BetBehind | StandUp | AddSeat | DropSeat
Playing = AtTable | MoveCards | Undo | AskHint | ResetGame | GiveUp | StartNow | Follow
LookingUp = ListGames | ReviewGame | ShowProfile | ShowMoveCode
Directing = CreateTournament | ControlTournament | Disqualify | Reinstate | turns.Marshalling
Administering = Directing | orders.Order
Action = (
    Entering
    | Playing
    | LookingUp
    | Administering
    | AboutResults
    | turns.Queueing
    | orders.StaffSignIn
    | orders.LockStaffMenu
    | SetPinWithCode
    | web.ForGateways
    | ReadLogo
    | GoToLobby
    | WatchWall
    | Watch
    | PlayAsGuest
    | SignIn
    | SignInWithCode
    | CreateAccount
    | SignOut
    | TopUp
    | SetPreferences
    | ChooseEmblem
    | React
)
