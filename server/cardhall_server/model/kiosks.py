"""The kiosks that the hall knows: who is signed in at each, where it is, and whether it is still there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from cardhall_server.model.changes import Changes
from cardhall_server.model.names import name_key
from cardhall_server.model.outbox import Outbox
from cardhall_server.model.state import Kiosk, Location
from cardhall_shared.protocol.fields import Role
from cardhall_shared.protocol.web import is_local

# A link speaks at least once a second.
AWAY_AFTER_MS = 5000

HOME: dict[Role, Location] = {
    "kiosk": "lobby",
    "wall": "wall",
    "admin": "status",
    "gateway": "wall",
    "phone": "lobby",
    "console": "status",
}


class Kiosks:
    def __init__(self, kiosks: list[Kiosk], now_ms: int, changes: Changes, outbox: Outbox) -> None:
        self.on_walls: Location = "lobby"  # what the walls show
        # Players whose turn is over, each with a notice. The hall signs them out before it next commits.
        self.to_free: dict[int, str | None] = {}
        self._changes = changes
        self._outbox = outbox
        self._loaded_ms = now_ms
        self._by_key = {kiosk.key: kiosk for kiosk in kiosks}
        self.phones = {kiosk.key: kiosk for kiosk in kiosks if kiosk.role == "phone"}
        self.gateways = {kiosk.key: kiosk for kiosk in kiosks if kiosk.role == "gateway"}
        self.devices = {kiosk.key: kiosk for kiosk in kiosks if kiosk.role == "console"}
        self._by_player = {kiosk.player: kiosk for kiosk in kiosks if kiosk.player is not None}
        # Dictionaries, not sets, so that a seeded run always visits kiosks in the same order.
        self._by_location: defaultdict[Location, dict[bytes, Kiosk]] = defaultdict(dict)
        for kiosk in kiosks:
            self._by_location[kiosk.at][kiosk.key] = kiosk
        # After a restart, players count as present until they have had the time to come back.
        self._heard_ms = {kiosk.key: now_ms for kiosk in self._by_player.values()}
        self._online = dict.fromkeys(self._heard_ms)

    def __iter__(self) -> Iterator[Kiosk]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def get(self, key: bytes) -> Kiosk | None:
        return self._by_key.get(key)

    def of(self, player: int) -> Kiosk | None:
        return self._by_player.get(player)

    def named(self, name: str) -> Kiosk | None:
        trusted = (kiosk for kiosk in self if kiosk.role not in ("admin", "phone") and not kiosk.revoked)
        return next((kiosk for kiosk in trusted if name_key(kiosk.name) == name_key(name)), None)

    def gateway_url(self) -> str | None:
        """Of one that is online, and that a phone can reach if any can."""
        urls = [each.url for each in self.gateways.values() if each.url and self.is_online(each)]
        return min(urls, key=is_local, default=None)

    def signed_in(self) -> list[Kiosk]:
        return list(self._by_player.values())

    def at(self, location: Location) -> list[Kiosk]:
        return list(self._by_location[location].values()) if location in self._by_location else []

    def add(self, kiosk: Kiosk) -> None:
        if kiosk.role == "phone":
            self.phones[kiosk.key] = kiosk
        elif kiosk.role == "gateway":
            self.gateways[kiosk.key] = kiosk
        elif kiosk.role == "console":
            self.devices[kiosk.key] = kiosk
        self._by_key[kiosk.key] = self._by_location[kiosk.at][kiosk.key] = kiosk
        self.save(kiosk)

    def save(self, kiosk: Kiosk) -> None:
        self._changes.kiosks[kiosk.key] = kiosk
        self._outbox.tell_kiosk(kiosk.key)

    def refresh(self, kiosk: Kiosk) -> None:
        self._outbox.tell_kiosk(kiosk.key)

    def notify(self, kiosk: Kiosk, notice: str) -> None:
        self._outbox.tell_kiosk(kiosk.key, notice)

    def tell_every_player(self) -> None:
        self._outbox.players.update(self._by_player)

    def tell_every_screen(self) -> None:
        self._outbox.kiosks.update(self._online.keys() - self.phones.keys())

    def move(self, kiosk: Kiosk, location: Location) -> None:
        del self._by_location[kiosk.at][kiosk.key]
        if not self._by_location[kiosk.at]:
            del self._by_location[kiosk.at]
        kiosk.at = location
        self.add(kiosk)

    def set_player(self, kiosk: Kiosk, player: int | None) -> None:
        if kiosk.player is not None:
            del self._by_player[kiosk.player]
        if player is not None:
            self._by_player[player] = kiosk
        kiosk.player, kiosk.menu_over_game = player, False
        self.save(kiosk)

    def is_online(self, kiosk: Kiosk) -> bool:
        return kiosk.key in self._online

    def is_present(self, player: int) -> bool:
        kiosk = self._by_player.get(player)
        return kiosk is not None and kiosk.key in self._online

    def online(self, keys: Iterable[bytes], players: Iterable[int]) -> list[Kiosk]:
        """Of the kiosks with these keys or these players, once each."""
        theirs = [self._by_player[player].key for player in players if player in self._by_player]
        return [self._by_key[key] for key in dict.fromkeys([*keys, *theirs]) if key in self._online]

    def online_at(self, location: Location) -> list[Kiosk]:
        there = self._by_location.get(location)
        return [kiosk for key, kiosk in there.items() if key in self._online] if there else []

    def viewers(self, location: Location) -> list[Kiosk]:
        there = self.online_at(location)
        return there + self.online_at("wall") if location == self.on_walls else there

    def shown_at(self, kiosk: Kiosk) -> Location:
        return self.on_walls if kiosk.at == "wall" else kiosk.at

    def revoke(self, kiosk: Kiosk) -> None:
        kiosk.revoked = True
        self._online.pop(kiosk.key, None)
        self.save(kiosk)

    def forget(self, kiosk: Kiosk) -> None:
        """For one that is signed out. Nothing is left of it."""
        for index in (self._by_key, self._by_location[kiosk.at], self.phones, self._heard_ms, self._online):
            index.pop(kiosk.key, None)
        self._changes.kiosks[kiosk.key] = None
        if self.devices.pop(kiosk.key, None):
            self.tell_every_screen()

    def expect(self, kiosk: Kiosk, now_ms: int) -> None:
        """Its silence is counted from now."""
        self._heard_ms[kiosk.key] = now_ms

    def silence_ms(self, kiosk: Kiosk, now_ms: int) -> int:
        return now_ms - self._heard_ms.get(kiosk.key, self._loaded_ms)

    def hear(self, kiosk: Kiosk, now_ms: int) -> bool:
        """True if the kiosk was away until now."""
        was_away = kiosk.key not in self._online
        self._heard_ms[kiosk.key] = now_ms
        self._online[kiosk.key] = None
        return was_away

    def take_newly_away(self, now_ms: int) -> list[Kiosk]:
        silent = [key for key in self._online if now_ms - self._heard_ms[key] >= AWAY_AFTER_MS]
        for key in silent:
            del self._online[key]
        return [self._by_key[key] for key in silent]
