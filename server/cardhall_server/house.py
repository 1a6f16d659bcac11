"""What every room may use: the settings, the time, the people, the ledger and a source of seeds."""

from collections.abc import Callable, Iterator

from cardhall_server.calendar import day_number
from cardhall_server.changes import Changes, PlayerMove, Saved
from cardhall_server.kiosks import Kiosks
from cardhall_server.leaderboards import Leaderboards
from cardhall_server.ledger import Ledger
from cardhall_server.names import bot_names
from cardhall_server.news import News
from cardhall_server.players import Players
from cardhall_server.settings import Settings
from cardhall_server.state import Kiosk, Place, Player, PlayerKind
from cardhall_server.stock import Stock
from cardhall_shared.chips import chips

# Returns 32 random bytes. It is told what they are for, so that a test can hold one kind fixed.
Entropy = Callable[[str], bytes]


class House:
    def __init__(self, settings: Settings, saved: Saved, entropy: Entropy, unix_time: float) -> None:
        self.settings = settings
        self.entropy = entropy
        self.counters = saved.counters
        self.changes = Changes()
        self.news = News(self.counters)
        self.ledger = Ledger(saved.balances, self.changes, self.news)
        self.players = Players(saved.players, self.changes)
        self.kiosks = Kiosks(saved.kiosks, self.now_ms, self.changes, self.news)
        self.leaderboards = Leaderboards(self.players, day_number(unix_time))
        self.stock = Stock(saved.stock, self.changes, entropy)
        self.unix_time = unix_time
        self.results = saved.results
        self.featured: Place = "lobby"  # what the walls show
        self._bots = [player.id for player in saved.players if player.kind == "house_bot"]
        self._room_of_bot: dict[int, int] = {}
        self._lowest_minimum = chips(min(table.min_bet for table in settings.tables))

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
        kiosk = self.kiosks.of(player)
        return self.kiosks.is_online(kiosk) if kiosk else self.players.is_house_bot(player)

    def viewers(self, place: Place) -> list[Kiosk]:
        kiosks = self.kiosks.at(place) + (self.kiosks.at("wall") if place == self.featured else [])
        return [kiosk for kiosk in kiosks if self.kiosks.is_online(kiosk)]

    def shown_at(self, kiosk: Kiosk) -> Place:
        return self.featured if kiosk.at == "wall" else kiosk.at

    def hire_bot(self, room: int) -> int:
        """A house bot that is in no other room."""
        bot = next((bot for bot in self._bots if bot not in self._room_of_bot), None)
        if bot is None:
            bot = self.new_player(bot_names(), "house_bot").id
            self._bots.append(bot)
        self._room_of_bot[bot] = room
        return bot

    def keep_bots(self, room: int, players: set[int]) -> None:
        """Of the house bots, this room now needs only those among these players."""
        self._room_of_bot = {bot: where for bot, where in self._room_of_bot.items() if where != room}
        self._room_of_bot.update({bot: room for bot in players if self.players.is_house_bot(bot)})
