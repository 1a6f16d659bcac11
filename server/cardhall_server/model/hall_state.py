"""What every room may use: the settings, the time, the people, the ledger and a source of seeds."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from cardhall_server.model.changes import Changes, PlayerMove, Saved
from cardhall_server.model.deal_pool import DealPool
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.leaderboards import Leaderboards
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.names import bot_names
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.players import Players
from cardhall_server.model.state import Kiosk, Location, Player, PlayerKind
from cardhall_server.settings.calendar import day_number, hall_day
from cardhall_server.settings.schema import Settings, TableSettings
from cardhall_shared.chips import chips
from cardhall_shared.protocol.messages import Venue

# Returns 32 random bytes. It is told what they are for, so that a test can hold one kind fixed.
Entropy = Callable[[str], bytes]


class HallState:
    def __init__(self, settings: Settings, saved: Saved, entropy: Entropy, unix_time: float) -> None:
        self.entropy = entropy
        self.counters = saved.counters
        self.changes = Changes()
        self.outbox = Outbox(self.counters)
        self.ledger = Ledger(saved.balances, self.changes, self.outbox)
        self.players = Players(saved.players, self.changes)
        self.kiosks = Kiosks(saved.kiosks, self.now_ms, self.changes, self.outbox)
        self.leaderboards = Leaderboards(self.players, day_number(unix_time))
        self.deal_pool = DealPool(saved.deal_pool, self.changes, entropy)
        self.unix_time = unix_time
        self.results = saved.results
        self.on_walls: Location = "lobby"  # what the walls show
        self._room_of_bot: dict[int, int] = {}
        self.standing_orders = saved.standing_orders
        self.problems: dict[str, str] = {}  # for the operator, by topic
        self.use_settings(settings)
        self._read_the_calendar()

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._describe_venue()

    def change_standing_orders(self, **changed: object) -> None:
        self.standing_orders = self.changes.standing_orders = replace(self.standing_orders, **changed)
        self._describe_venue()

    def set_time_of_day(self, unix_time: float) -> None:
        minute_before, self.unix_time = self.unix_time // 60, unix_time
        if unix_time // 60 != minute_before:
            self._read_the_calendar()

    def minutes_from_now(self, minutes: int) -> int | None:
        return round(self.unix_time) + 60 * minutes if minutes else None

    def note_problem(self, topic: str, sentence: str) -> None:
        """An empty sentence says that all is well again."""
        self.problems[topic] = sentence

    def table_terms(self, name: str) -> TableSettings | None:
        """None for a table that is to close after its round."""
        is_closed = self.venue.closed or name in self.standing_orders.closed_tables
        return None if is_closed else self.settings.table(name)

    @property
    def now_ms(self) -> int:
        return self.counters.clock_ms

    def new_id(self) -> int:
        self.counters.last_id += 1
        return self.counters.last_id

    def new_player(self, names: Iterator[str], kind: PlayerKind) -> Player:
        """Under the first of the names that is free."""
        player = Player(self.new_id(), next(name for name in names if not self.players.named(name)), kind)
        self.players.add(player)
        self.ledger.give(player.id, chips(self.settings.starting_chips), "welcome")
        return player

    def can_top_up(self, player: int) -> bool:
        return self.ledger.chips(player) < self._lowest_minimum and not self.ledger.staked(player)

    def note_move(self, player: int, room: int, move: str) -> None:
        self.changes.moves.append(PlayerMove(player, room, move))

    def is_present(self, player: int) -> bool:
        return self.kiosks.is_present(player) or player in self.players.house_bots

    def viewers(self, location: Location) -> list[Kiosk]:
        there = self.kiosks.online_at(location)
        return there + self.kiosks.online_at("wall") if location == self.on_walls else there

    def shown_at(self, kiosk: Kiosk) -> Location:
        return self.on_walls if kiosk.at == "wall" else kiosk.at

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

    def _describe_venue(self) -> None:
        settings, standing = self.settings, self.standing_orders
        open_tables = [table for table in settings.tables if table.name not in standing.closed_tables]
        self._lowest_minimum = chips(min(table.min_bet for table in open_tables or settings.tables))
        closed = standing.closed_on is not None
        self.venue = Venue(settings.name, settings.accent_rgb, standing.muted, closed, standing.message)

    def _read_the_calendar(self) -> None:
        self.day = hall_day(self.unix_time, self.settings.day_begins)
        self.leaderboards.set_day(day_number(self.unix_time))
