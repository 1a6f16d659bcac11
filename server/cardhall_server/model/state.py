"""Everything that the hall keeps between turns and stores on disk.

These types are the stored format. A new field needs a default; any other change needs a migration.
"""

from typing import Literal

from msgspec import Struct, field

from cardhall_server.model.player_stats import PlayerStats
from cardhall_server.settings.schema import TableSettings
from cardhall_shared.blackjack.behind import Backing
from cardhall_shared.blackjack.round import Round
from cardhall_shared.blackjack.rules import SEATS, Move
from cardhall_shared.blackjack.shoe import Shoe
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol.actions import Preferences, Terms
from cardhall_shared.protocol.disputes import Grant
from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.messages import Ability
from cardhall_shared.protocol.staff import Rights, Token
from cardhall_shared.protocol.views import Missed, RacerState, Tally, TournamentPhase, Win
from cardhall_shared.solitaire.board import Board
from cardhall_shared.solitaire.rules import Grade, Preset
from cardhall_shared.tournament.stacks import Run, going_on
from cardhall_shared.tournament.standings import Score

# What a kiosk is looking at: a room's id, or one of these.
Location = int | Literal["lobby", "wall", "status"]

# A rehearsal bot plays over a real socket and is treated as a person, apart from its label.
PlayerKind = Literal["guest", "account", "rehearsal_bot", "house_bot"]
BOT_KINDS = ("rehearsal_bot", "house_bot")

# A player may have one unfinished solo board of each.
BoardKind = Preset | Literal["daily"]


class Counters(Struct):
    clock_ms: int = 0  # game time, which stands still while the dealer is down
    loads: int = 0
    last_id: int = 0
    seen_at: int = 0  # the time of day, in Unix time, to tell when it goes back
    phones: int = 0  # ever admitted, so that no two have one name
    events_opened: dict[str, int] = field(default_factory=dict)  # of format 2: see `held_events`


class PinHash(Struct, frozen=True):
    salt: bytes
    digest: bytes


class HeldEvent(Struct, frozen=True, omit_defaults=True):
    """One start of an event of the programme, which has been opened."""

    name: str
    start: int  # in Unix time
    tournament: int
    id: str | None = None
    called_off: bool = False


class PooledDeal(Struct, frozen=True):
    preset: Preset
    seed: bytes
    grade: Grade | None  # None if it is not known to be winnable


class Daily(Struct, frozen=True, omit_defaults=True):
    """The deal of the day."""

    day: int = 0
    held: tuple[int, ...] = ()  # the latest days on which the hall was open and had one
    deal: PooledDeal | None = None  # once anyone has asked for it
    tournament: int | None = None  # if it is the programme's own


class StandingOrders(Struct, frozen=True):
    """What admins have ordered that still holds, and how far the daily chores have got.

    Days are ordinals of the hall's own day, which begins at `day_begins`. Times are Unix times.
    """

    staff_pin: PinHash | None = None
    closed_on: int | None = None
    opened_on: int | None = None  # out of hours
    door_ordered_at: int | None = None  # when either was ordered
    held_events: tuple[HeldEvent, ...] = ()
    closed_tables: tuple[str, ...] = ()
    muted: bool = False
    wall: int | Literal["notices", "auto"] = "auto"
    message: str = ""
    message_until: int | None = None
    pairing_until: int | None = None
    day: int = 0
    backed_up_day: int = 0
    clock_went_back: tuple[int, int] | None = None  # from what Unix time, and at what game time
    phones_off: bool = False
    join_code: str = ""
    join_code_day: int = 0
    reactions_off: bool = False
    daily: Daily = Daily()


class Mark(Struct, frozen=True, omit_defaults=True):
    """A player's totals in one contest, as of the last day that they played it."""

    day: int
    that_day: int
    that_week: int
    all_time: int
    set_aside: tuple[tuple[int, int, int], ...] = ()  # the first three as they were before, latest first


class Player(Struct, omit_defaults=True):
    id: int
    name: str
    kind: PlayerKind
    pin: PinHash | None = None
    preferences: Preferences = Preferences()
    tally: Tally = Tally()
    marks: dict[str, Mark] = field(default_factory=dict)  # by contest: see marks.py
    kept_boards: tuple[BoardKind, ...] = ()  # stored apart, latest last
    stats: PlayerStats = field(default_factory=PlayerStats, name="career")
    next_title_ms: int = 0
    missed: Missed | None = None
    surely_missed: bool = False  # otherwise the kiosk may yet turn out to have shown it
    emblem: str = ""  # if they have chosen one
    banned: bool = False
    grants: tuple[Grant, ...] = ()  # the latest, oldest first
    refunds_forgotten_to: int = 0  # the last game whose refund has dropped out of them
    retired: bool = False  # a guest who has signed out: still in the history, but never loaded again


class Browser(Struct, frozen=True):
    """Where a phone, or a wall in a browser, comes from."""

    gateway: bytes
    address: str  # its IP address, as the gateway saw it
    seen_at: int = 0  # roughly, in Unix time


class StaffDevice(Struct, frozen=True):
    rights: Rights
    made_by: str
    made_at: int  # in Unix time
    hours: int
    tokens: tuple[Token, ...] = ()  # of its latest orders: see hall/order_tokens.py
    forgotten_to: tuple[int, int] = (0, 0)

    def left_seconds(self, unix_time: float) -> int:
        """A clock that is put far back ends it too."""
        return round(3600 * self.hours - abs(unix_time - self.made_at))


class Kiosk(Struct, omit_defaults=True):
    key: bytes
    name: str
    role: Role
    epoch: int = 0
    process: int = 0
    number: int = 0  # of the last request, whose answer is `refusal`
    refusal: str | None = None
    player: int | None = None
    at: Location = "lobby"
    following: int | None = None
    paired: bool = False  # otherwise it was enrolled through the data folder
    revoked: bool = False
    created: int | None = None  # the tournament that the last request made, for a repeat of its answer
    # From its last Hello. They are stored because a link says no new one when the dealer restarts.
    release: str = ""
    abilities: tuple[str, ...] = ()
    browser: Browser | None = None
    url: str = ""  # a gateway's
    device: StaffDevice | None = None
    menu_over_game: bool = False  # the staff menu is open, and its player keeps their place

    @property
    def participant(self) -> int | None:
        """Someone who is looking at the wall takes no part in the room that it shows."""
        return None if self.at == "wall" else self.player

    @property
    def manages(self) -> bool:
        """Whether it may grant chips, correct results and change settings."""
        return self.role == "admin" or (self.device is not None and self.device.rights == "all")

    @property
    def is_on_the_web(self) -> bool:
        """Whether what it is sent may reach a browser, and so anyone in the room."""
        return self.role == "gateway" or self.browser is not None

    @property
    def phone_address(self) -> str | None:
        return self.browser.address if self.browser and self.role == "phone" else None

    def came_through(self, gateway: "Kiosk") -> bool:
        return self.browser is not None and self.browser.gateway == gateway.key

    def can(self, ability: Ability) -> bool:
        return ability in self.abilities


class Clock(Struct):
    total_ms: int
    left_ms: int  # while it stands still
    deadline_ms: int | None = None  # while it runs
    elapsed_floor_ms: int = 0  # the time gone at the last restart, where it stays during the grace period

    @classmethod
    def of(cls, total_ms: int) -> "Clock":
        return cls(total_ms, total_ms)

    def left(self, now_ms: int) -> int:
        return self.left_ms if self.deadline_ms is None else max(0, self.deadline_ms - now_ms)

    def run(self, now_ms: int, running: bool = True) -> "Clock":
        self.left_ms = self.left(now_ms)
        self.deadline_ms = now_ms + self.left_ms if running else None
        return self

    def has_run_out(self, now_ms: int) -> bool:
        return self.deadline_ms is not None and now_ms >= self.deadline_ms

    def elapsed(self, now_ms: int) -> int:
        return max(self.elapsed_floor_ms, self.total_ms - self.left(now_ms))

    def extend(self, by_ms: int) -> None:
        self.total_ms += by_ms
        self.left_ms += by_ms
        if self.deadline_ms is not None:
            self.deadline_ms += by_ms

    def grant_grace(self, now_ms: int, grace_ms: int) -> None:
        if self.deadline_ms is not None and now_ms < self.deadline_ms:
            self.elapsed_floor_ms = self.elapsed(now_ms)
            # Counted from the time truly left, so that one restart after another adds it only once.
            self.deadline_ms = now_ms + self.total_ms - self.elapsed_floor_ms + grace_ms


class Seat(Struct, omit_defaults=True):
    player: int
    bet: int = 0
    last_bet: int = 0
    rounds_sat_out: int = 0
    side_bets: SideStakes | None = None
    last_side_bets: SideStakes | None = None
    spare: bool = False  # its player has another

    @property
    def staked(self) -> int:
        return self.bet + self.side_bets.total if self.side_bets else self.bet


class Behind(Struct, frozen=True):
    """A spectator's bet on the coming round."""

    place: int
    backed: int  # the player who sat there when it was made
    bet: int


class TableState(Struct, tag="table", omit_defaults=True):
    id: int
    terms: TableSettings
    copy: int  # 1 for the table in the settings; more for those opened because it was full
    shoe: Shoe
    clock: Clock
    seats: dict[int, Seat] = field(default_factory=dict)  # by place
    unhurried_since_ms: int | None = None
    closes_at_ms: int | None = None  # while it stays only to show its last round
    round_number: int = 1
    decision: int = 0
    round: Round | None = None  # in play, or the last one while betting is open
    round_players: dict[int, int] = field(default_factory=dict)  # by place, in playing order
    round_ranked: list[int] = field(default_factory=list)  # the players who began it as accounts
    round_moves: list[Move] = field(default_factory=list)
    insurance_answers: dict[int, Move] = field(default_factory=dict)  # by place
    round_by_clock: list[int] = field(default_factory=list)  # indexes into `round_moves`
    round_choices: list[tuple[int, bool]] = field(default_factory=list)  # who, and whether by the book
    round_side_bets: dict[int, SideStakes] = field(default_factory=dict)  # by place
    round_backings: dict[int, Backing] = field(default_factory=dict)  # by backer
    behind: dict[int, Behind] = field(default_factory=dict)  # by backer

    @property
    def name(self) -> str:
        return self.terms.name if self.copy == 1 else f"{self.terms.name} {self.copy}"

    @property
    def live_round(self) -> Round | None:
        return self.round if self.round and self.round.phase != "over" else None

    @property
    def coming_round(self) -> int:
        return self.round_number + (self.live_round is not None)

    def place_of(self, player: int | None) -> int | None:
        """Of the seat that is not a spare."""
        return next(
            (place for place, seat in self.seats.items() if seat.player == player and not seat.spare), None
        )

    def asked_places(self) -> list[int]:
        """The engine takes insurance seat by seat, but the table asks everyone at once."""
        if (round_ := self.live_round) is None:
            return []
        if round_.phase == "playing":
            return [round_.spot.place]
        return [spot.place for spot in round_.spots if spot.place not in self.insurance_answers]

    def asked_players(self) -> list[int]:
        return [self.round_players[place] for place in self.asked_places()]

    def asked_place(self, player: int) -> int | None:
        """The first of this player's places that is asked for a move."""
        return next((place for place in self.asked_places() if self.round_players[place] == player), None)

    def player_ids(self) -> set[int]:
        seated = {seat.player for seat in self.seats.values()}
        return seated.union(self.round_players.values(), self.round_backings, self.behind)


class Game(Struct):
    """One player's attempt at one solitaire deal."""

    id: int
    deal: PooledDeal
    board: Board
    moves: list[str] = field(default_factory=list)
    step: int = 0


class SoloState(Struct, tag="solo"):
    id: int
    player: int
    game: Game
    ranked: bool  # a first attempt, by an account, with no undo or hint so far
    hinted_step: int | None = None
    timed: bool = False  # as `ranked`, but for a guest too
    played_ms: int = 0
    last_move_ms: int | None = None  # while the player is at the board: when `played_ms` was last added to
    daily: int | None = None  # the day that it is the deal of
    win: Win | None = None

    @property
    def kind(self) -> BoardKind:
        return self.game.deal.preset if self.daily is None else "daily"

    @property
    def is_unfinished(self) -> bool:
        return self.game.step > 0 and not self.game.board.won

    def player_ids(self) -> set[int]:
        return {self.player}


TurnStep = Literal["called", "ready", "playing", "over"]


class Turn(Struct):
    """One person's use of a screen, from being called to it until it is given back."""

    step: TurnStep
    kiosk: bytes | None  # None for a screen of their own
    began_ms: int
    clock: Clock | None = None  # of this step


class Queue(Struct, omit_defaults=True):
    """Of an event that is played by turns. It names players by id."""

    line: list[int] = field(default_factory=list)
    turns: dict[int, Turn] = field(default_factory=dict)
    missed: list[int] = field(default_factory=list)  # their last call
    out: list[int] = field(default_factory=list)  # for missing two
    closed: bool = False  # to new names
    final: bool = False
    kiosks: int = 0  # that were on at the last round of calls
    turns_timed: int = 0  # at kiosks, for guessing at the waits
    turns_ms: int = 0
    # Of the stage that is on, in blackjack:
    heats: int = 0  # as planned when it began
    screens: int = 0
    heat_size: int = 0  # of the one that is being called
    going_on: list[int] = field(default_factory=list)  # from each table so far
    byes: list[int] = field(default_factory=list)


class TournamentState(Struct, tag="tournament"):
    id: int
    host: int | None  # None for the hall's own events
    terms: Terms
    clock: Clock  # of the countdown, deal, break or podium; in an open event, of the window
    phase: TournamentPhase = "waiting"
    paused: bool = False
    on_programme: bool = False
    event: str = ""  # on the programme: its id, or else its name
    due_at: int | None = None  # when the calendar wants `clock` to run out, in Unix time
    deal_lengths_ms: list[int] = field(default_factory=list)  # of those begun together, with any extension
    played_ms: int = 0  # the deals that have ended, each to its last card home: for the chart
    shared_deals: list[PooledDeal] = field(default_factory=list)  # of an open event with `same_deal`
    disqualified: list[int] = field(default_factory=list)
    stage: int = 0  # of a blackjack tournament
    seated: int = 0  # how many began that stage
    began_at: int | None = None  # Unix time: its result belongs to that day
    # Its result, for as long as it shows its podium:
    final_places: dict[int, int] = field(default_factory=dict)  # by player, without the disqualified
    cups: list[int] = field(default_factory=list)
    opened_from: str | None = None  # the address of the phone that opened it
    queue: Queue | None = None
    announced: bool = False  # a player's, to the whole hall
    rematch_of: int | None = None
    invited: list[int] = field(default_factory=list)  # to a rematch

    @property
    def is_at_the_final(self) -> bool:
        """Of a blackjack tournament, as is the next."""
        return self.queue.final if self.queue else self.seated <= SEATS

    def going_on_from(self, table: int) -> int:
        return self.queue.going_on[table - 1] if self.queue else going_on(self.seated)

    @property
    def deal(self) -> int:
        return self.stage or len(self.deal_lengths_ms)

    @property
    def is_over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    def player_ids(self) -> set[int]:
        return {self.host} if self.host else set()


class Entrant(Struct, tag="entrant", frozen=True):
    """Stored apart from its tournament, so that a move costs the same however many race."""

    tournament: int
    player: int
    kiosk: bytes | None = None  # where the entry was made
    state: RacerState = "waiting"
    scores: list[Score] = field(default_factory=list)  # of the deals that have ended
    game: Game | None = None
    clock: Clock | None = None  # in an open event, each has their own
    times_ms: list[int] = field(default_factory=list)  # of each move
    last_home_ms: int = 0
    ticket: str = ""  # in the draw of the last deal that has ended
    progress: list[tuple[int, int]] = field(default_factory=list)
    run: Run | None = None  # in blackjack
    has_bet: bool = False  # or made a decision, for themselves
    has_moved: bool = False
    phone_address: str | None = None  # of the first phone that they entered or played on

    @property
    def played(self) -> bool:
        return self.has_moved or self.took_part

    @property
    def took_part(self) -> bool:
        return self.has_bet or bool(self.progress)


class HeatState(Struct, tag="heat"):
    """One table of a blackjack tournament, the final included. It too is stored apart from its tournament."""

    tournament: int
    number: int
    table: TableState
    first: int  # the place that bets and plays first
    paced: bool = False  # the table's clock is only timing a pause
    rounds_scored: int = 0
    finished: bool = False
    removed: list[int] = field(default_factory=list)  # the players who were disqualified
    timed_out: list[int] = field(default_factory=list)  # the players whose last turn went to the clock
    left_in_hand: list[int] = field(default_factory=list)  # who are to be told how this round ends

    @property
    def id(self) -> int:
        return self.table.id

    def player_ids(self) -> set[int]:
        return self.table.player_ids().union(self.removed)


RoomState = TableState | SoloState | TournamentState | HeatState
