"""Guests, accounts, signing in and out, and top-ups."""

import hmac
from collections import Counter

from cardhall_server.hall import guessing
from cardhall_server.hall.floor import Floor
from cardhall_server.hall.usher import Usher
from cardhall_server.house import House
from cardhall_server.names import clean_name, guest_names
from cardhall_server.pins import HashPin
from cardhall_server.state import Kiosk, PinHash, Player
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.actions import CreateAccount, Preferences, SignIn

_FULL = "The hall is full. Please try again later."
_SALT_BYTES = 16
_PASSING_KINDS = ("guest", "rehearsal_bot")


class Reception:
    def __init__(self, house: House, floor: Floor, usher: Usher) -> None:
        self._house = house
        self._floor = floor
        self._usher = usher
        self._kiosk_brake = guessing.Brake(guessing.LONGEST_KIOSK_WAIT_MS)
        self._account_brake = guessing.Brake(guessing.LONGEST_ACCOUNT_WAIT_MS)
        self._minute = 0
        self._new_players: Counter[bytes] = Counter()  # by kiosk, in this minute
        self._departed = [
            player
            for player in house.players
            if player.kind in _PASSING_KINDS and not house.kiosks.of(player.id)
        ]

    def admit_guest(self, kiosk: Kiosk, bot: bool) -> None:
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        self._check_room_for_one_more(kiosk)
        self._count_new_player(kiosk)
        names = guest_names(self._house.entropy("name"))
        self._house.kiosks.set_player(
            kiosk, self._house.new_player(names, "rehearsal_bot" if bot else "guest").id
        )

    def begin(self, kiosk: Kiosk, action: SignIn | CreateAccount) -> HashPin:
        """The checks that need no hash. `finish` repeats them, as the hall moves on meanwhile."""
        pin = action.pin
        if not (pin.isascii() and pin.isdigit() and limits.SHORTEST_PIN <= len(pin) <= limits.LONGEST_PIN):
            raise Refused(f"A PIN is {limits.SHORTEST_PIN} to {limits.LONGEST_PIN} digits.")
        if isinstance(action, CreateAccount):
            self._name_for_new_account(kiosk, action.name)
            self._count_new_player(kiosk)
            return HashPin(kiosk.key, pin, self._house.entropy("salt")[:_SALT_BYTES])
        account, stored = self._account_named(action.name)
        now_ms = self._house.now_ms
        if self._kiosk_brake.holds(kiosk.key, now_ms) or self._account_brake.holds(account.id, now_ms):
            raise Refused("Too many wrong PINs. Wait a little and try again.")
        self._kiosk_brake.count_guess(kiosk.key, now_ms)
        self._account_brake.count_guess(account.id, now_ms)
        return HashPin(kiosk.key, pin, stored.salt)

    def finish(self, kiosk: Kiosk, action: SignIn | CreateAccount, pin: PinHash) -> None:
        if isinstance(action, CreateAccount):
            self._create_account(kiosk, self._name_for_new_account(kiosk, action.name), pin)
            return
        account, stored = self._account_named(action.name)
        if not hmac.compare_digest(stored.digest, pin.digest):
            raise Refused("That is not the PIN for this name.")
        self._kiosk_brake.forgive_guess(kiosk.key)
        self._account_brake.forgive_guess(account.id)
        self._sign_in(kiosk, account)

    def sign_out(self, kiosk: Kiosk) -> None:
        if kiosk.player is not None:
            self._usher.settle_entries(kiosk.player)
        self._floor.go(kiosk, "lobby")
        if kiosk.player is None:
            return
        player = self._house.players[kiosk.player]
        self._usher.close_solo(player.id)
        self._house.kiosks.set_player(kiosk, None)
        if player.kind in _PASSING_KINDS:
            self._departed.append(player)

    def top_up(self, player: int) -> None:
        if not self._house.can_top_up(player):
            raise Refused("A top-up is for when you cannot afford any table.")
        self._house.ledger.give(player, chips(self._house.settings.top_up_chips), "top_up")
        if kiosk := self._house.kiosks.of(player):
            self._floor.look_around(kiosk.at)

    def set_preferences(self, player: int, preferences: Preferences) -> None:
        self._house.players[player].preferences = preferences
        self._house.players.save(self._house.players[player])

    def tidy(self) -> None:
        """Signs out kiosks that never came back, and lets go of guests whom no room names any more."""
        house = self._house
        signed_in = house.kiosks.signed_in()
        # Only to make room, so that a laptop which was shut for a week still has its player.
        for kiosk in signed_in if len(signed_in) >= limits.SIGN_INS else ():
            if house.kiosks.silence_ms(kiosk, house.now_ms) >= limits.ABSENT_SIGN_IN_MS:
                self.sign_out(kiosk)
        if self._departed:
            named = {player for room in self._floor.rooms.values() for player in room.player_ids()}
            for guest in self._departed:
                if guest.id not in named:
                    house.players.retire(guest)
                    house.ledger.forget(guest.id)
            self._departed = [guest for guest in self._departed if not guest.retired]

    def _sign_in(self, kiosk: Kiosk, account: Player) -> None:
        kiosks, earlier = self._house.kiosks, self._house.kiosks.of(account.id)
        if earlier is kiosk:
            return
        if earlier is None:
            self._check_room_for_one_more(kiosk)
        if kiosk.player is not None:
            self.sign_out(kiosk)
        if earlier:
            # The seat or board comes along, so the player never leaves the room.
            self._floor.go(kiosk, earlier.at)
            kiosks.set_player(earlier, None)
            kiosks.move(earlier, "lobby")
            self._house.news.tell_kiosk(earlier.key, "You have signed in at another kiosk.")
        kiosks.set_player(kiosk, account.id)
        self._floor.look_around(kiosk.at)
        if earlier is None:
            self._usher.return_to_entry(kiosk, account.id)

    def _create_account(self, kiosk: Kiosk, name: str, pin: PinHash) -> None:
        house = self._house
        if kiosk.player is None:
            player = house.new_player(iter([name]), "account")
        else:
            player = house.players[kiosk.player]
        player.kind, player.pin = "account", pin
        house.players.rename(player, name)
        house.kiosks.set_player(kiosk, player.id)
        house.news.publish_lobby()
        self._floor.look_around(kiosk.at)

    def _name_for_new_account(self, kiosk: Kiosk, typed: str) -> str:
        if kiosk.player is not None and self._house.players[kiosk.player].kind != "guest":
            raise Refused("Only a guest can become an account. Sign out first.")
        self._check_room_for_one_more(kiosk)
        name = clean_name(typed)
        if (holder := self._house.players.named(name)) and holder.id != kiosk.player:
            raise Refused("That name is taken.")
        return name

    def _account_named(self, name: str) -> tuple[Player, PinHash]:
        account = self._house.players.named(name)
        if account is None or account.pin is None:
            raise Refused("No account has that name.")
        return account, account.pin

    def _check_room_for_one_more(self, kiosk: Kiosk) -> None:
        if kiosk.player is None and len(self._house.kiosks.signed_in()) >= limits.SIGN_INS:
            raise Refused(_FULL)

    def _count_new_player(self, kiosk: Kiosk) -> None:
        if (minute := self._house.now_ms // 60_000) != self._minute:
            self._minute, self._new_players = minute, Counter()
        if len(self._house.players) >= limits.PLAYERS:
            raise Refused(_FULL)
        if self._new_players[kiosk.key] >= limits.NEW_PLAYERS_PER_KIOSK_MINUTE:
            raise Refused("This kiosk has had too many new players. Please try again in a minute.")
        self._new_players[kiosk.key] += 1
