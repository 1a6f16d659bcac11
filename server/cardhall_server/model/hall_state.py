"""Everything that the hall holds outside its rooms. Rooms and overviews get it whole; the rest, its parts."""

from collections.abc import Iterator

from cardhall_server.model.changes import Changes, PlayerMove, Saved
from cardhall_server.model.deal_pool import DealPool
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.house_edges import HouseEdges
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.leaderboards import Leaderboards
from cardhall_server.model.league_tables import LeagueTables
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.names import bot_names
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.players import Players
from cardhall_server.model.problems import Problems
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Player, PlayerKind
from cardhall_server.settings.calendar import day_number, hall_day
from cardhall_server.settings.schema import Settings
from cardhall_shared.chips import chips


class HallState:
    def __init__(
        self, settings: Settings, saved: Saved, entropy: Entropy, unix_time: float, problems: Problems
    ) -> None:
        self.entropy = entropy
        self.counters = saved.counters
        self.changes = Changes()
        self.setup = Setup(settings, saved.standing_orders, self.changes, problems)
        self.time = HallTime(self.counters, unix_time, hall_day(unix_time, settings.day_begins))
        self.outbox = Outbox(self.counters)
        self.ledger = Ledger(saved.balances, saved.resting.balance, self.changes, self.outbox)
        self.players = Players(saved.players, saved.resting, self.changes)
        self.kiosks = Kiosks(saved.kiosks, self.now_ms, self.changes, self.outbox)
        self.leaderboards = Leaderboards(self.players, saved.resting, day_number(unix_time))
        self.deal_pool = DealPool(saved.deal_pool, self.changes, entropy)
        self.results = saved.results
        self.leagues = LeagueTables()
        self.house_edges = HouseEdges()
        self._room_of_bot: dict[int, int] = {}

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def now_ms(self) -> int:
        return self.counters.clock_ms

    @property
    def unix_time(self) -> float:
        return self.time.unix_time

    def advance(self, by_ms: int, unix_time: float) -> None:
        self.counters.clock_ms += by_ms
        minute_before, self.time.unix_time = self.unix_time // 60, unix_time
        if unix_time // 60 != minute_before:
            self.time.day = hall_day(unix_time, self.settings.day_begins)
            self.leaderboards.set_day(day_number(unix_time))

    def new_id(self) -> int:
        self.counters.last_id += 1
        return self.counters.last_id

    def new_player(self, names: Iterator[str], kind: PlayerKind) -> Player:
        """Under the first of the names that is free."""
        player = Player(self.new_id(), next(name for name in names if not self.players.named(name)), kind)
        self.players.add(player)
        self.ledger.give(player.id, chips(self.settings.starting_chips), "welcome")
        return player

    def note_move(self, player: int, room: int, move: str) -> None:
        self.changes.moves.append(PlayerMove(player, room, move))

    def is_present(self, player: int) -> bool:
        return self.kiosks.is_present(player) or player in self.players.house_bots

    def hire_bot(self, room: int) -> int:
        """A house bot that is in no other room."""
        bot = next((bot for bot in sorted(self.players.house_bots) if bot not in self._room_of_bot), None)
        if bot is None:
            bot = self.new_player(bot_names(), "house_bot").id
        self._room_of_bot[bot] = room
        return bot

    def keep_bots(self, room: int, players: set[int]) -> None:
        """Of the house bots, this room now needs only those among these players."""
        self._room_of_bot = {bot: where for bot, where in self._room_of_bot.items() if where != room}
        self._room_of_bot.update({bot: room for bot in players if self.players.is_house_bot(bot)})
