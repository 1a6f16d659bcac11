"""What a viewer may see. Each type is an allow-list, built field by field and never copied from a state.

A room has a view that all its viewers share, and may add an `Own` part for one player. Amounts are in tenths
of a chip.
"""

from cardhall_shared.protocol.views.blackjack import (
    Backer as Backer,
    BackerOwn as BackerOwn,
    BackingView as BackingView,
    DealerView as DealerView,
    HandView as HandView,
    PayTable as PayTable,
    SeatOwn as SeatOwn,
    SeatView as SeatView,
    ShoeView as ShoeView,
    SpotView as SpotView,
    TableView as TableView,
    TournamentTable as TournamentTable,
    Turn as Turn,
)
from cardhall_shared.protocol.views.common import (
    ClockView as ClockView,
    Missed as Missed,
    PlayerView as PlayerView,
    Reaction as Reaction,
    You as You,
)
from cardhall_shared.protocol.views.lobby import (
    Announcement as Announcement,
    ComingEvent as ComingEvent,
    Contest as Contest,
    DailyBoard as DailyBoard,
    DailyDeal as DailyDeal,
    DailyOwn as DailyOwn,
    Entry as Entry,
    FastestBoard as FastestBoard,
    GameSummary as GameSummary,
    Leader as Leader,
    Leaderboard as Leaderboard,
    LobbyOwn as LobbyOwn,
    LobbyView as LobbyView,
    Period as Period,
    Placing as Placing,
    Review as Review,
    TableSummary as TableSummary,
    Tally as Tally,
    Tie as Tie,
    TournamentResult as TournamentResult,
    TournamentSummary as TournamentSummary,
)
from cardhall_shared.protocol.views.solitaire import (
    Best as Best,
    BoardView as BoardView,
    Effort as Effort,
    GameView as GameView,
    PileView as PileView,
    SoloView as SoloView,
    Win as Win,
)
from cardhall_shared.protocol.views.status import (
    GatewayStatus as GatewayStatus,
    KioskStatus as KioskStatus,
    PhoneStatus as PhoneStatus,
    PlayerStatus as PlayerStatus,
    StatusView as StatusView,
)
from cardhall_shared.protocol.views.tournaments import (
    EntrantOwn as EntrantOwn,
    Progress as Progress,
    RacerState as RacerState,
    Replay as Replay,
    SpectatorOwn as SpectatorOwn,
    Stakes as Stakes,
    StandingView as StandingView,
    TournamentPhase as TournamentPhase,
    TournamentView as TournamentView,
    WatchedBoard as WatchedBoard,
)

View = LobbyView | TableView | SoloView | TournamentView | StatusView
Own = LobbyOwn | SeatOwn | BackerOwn | EntrantOwn | SpectatorOwn
