"""Guests, accounts, signing in and out, and top-ups."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from functools import partial

from cardhall_server.hall.action_table import PLAYERS, STAFF_MENU, handles, player_at
from cardhall_server.hall.naming import Naming
from cardhall_server.hall.open_rooms import OpenRooms
from cardhall_server.hall.phone_allowance import PhoneAllowance
from cardhall_server.hall.pin_throttle import PinThrottle
from cardhall_server.hall.routing import Routing
from cardhall_server.hall.turn_board import TurnBoard
from cardhall_server.model.changes import Reason
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.names import guest_names
from cardhall_server.model.pins import HashPin, PinHashed, check_pin
from cardhall_server.model.players import Players
from cardhall_server.model.setup import Setup
from cardhall_server.model.state import Kiosk, PinHash, Player, PlayerKind
from cardhall_server.settings.blocked_words import is_blocked
from cardhall_server.settings.spelling import spelling_to_learn
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions

_FULL = "The hall is full. Please try again later."
_TOO_MANY_PINS = "Too many wrong PINs. Wait a few minutes and try again."
_TOO_MANY_PLAYERS = "Too many new players have come from phones. Please try again in a few minutes."
_PASSING_KINDS = ("guest", "rehearsal_bot")


@dataclass
class Accounts:
    time: HallTime
    setup: Setup
    players: Players
    kiosks: Kiosks
    ledger: Ledger
    entropy: Entropy
    new_player: Callable[[Iterator[str], PlayerKind], Player]
    rooms: OpenRooms
    routing: Routing
    naming: Naming
    turns: TurnBoard

    def __post_init__(self) -> None:
        self._throttle = PinThrottle()
        allowance = partial(PhoneAllowance, self.time, self.setup)
        self._wrong_pins_on_phones = allowance(limits.WRONG_GUESSES_PER_PERSON, _TOO_MANY_PINS)
        self._new_players_on_phones = allowance(limits.NEW_PLAYERS_PER_PERSON, _TOO_MANY_PLAYERS)
        self._minute = 0
        self._new_players: Counter[bytes] = Counter()  # by kiosk, in this minute
        self._departed = {
            player.id: player
            for player in self.players
            if player.kind in _PASSING_KINDS and not self.kiosks.of(player.id)
        }

    def _is_arriving(self, kiosk: Kiosk, action: object) -> bool:
        """In a closed hall, a guest may still keep their chips in an account."""
        return kiosk.player is None

    @handles(actions.PlayAsGuest, PLAYERS, starts_play=_is_arriving)
    def admit_guest(self, kiosk: Kiosk, action: actions.PlayAsGuest) -> None:
        if kiosk.player is not None:
            raise Refused("Someone is already signed in here.")
        self.turns.check_may_sign_in(kiosk, None)
        self._check_room_for_one_more(kiosk)
        self._count_new_player(kiosk)
        blocked, is_taken = self.setup.settings.blocked_words, self.players.named
        names = guest_names(
            self.entropy("name"), lambda name: not (is_taken(name) or is_blocked(name, blocked))
        )
        self.kiosks.set_player(kiosk, self.new_player(names, "rehearsal_bot" if action.bot else "guest").id)

    def name_a_guest(self, typed: str, kiosk: Kiosk | None) -> Player:
        """One who is not signed in, and lasts for as long as a room names them. Staff need no kiosk."""
        name = self.naming.free_name(typed, None)
        if kiosk:
            self._count_new_player(kiosk)
        self.retire_later(guest := self.new_player(iter([name]), "guest"))
        return guest

    @handles(actions.CreateAccount, PLAYERS, starts_play=_is_arriving)
    def create_account(
        self, kiosk: Kiosk, action: actions.CreateAccount
    ) -> Generator[HashPin, PinHashed, None]:
        check_pin(action.pin)
        self._name_for_new_account(kiosk, action.name)
        self._count_new_player(kiosk)
        hashed = yield HashPin.newly_salted(kiosk.key, action.pin, self.entropy)
        # Checked again, as the hall has moved on meanwhile.
        name = self._name_for_new_account(kiosk, action.name)
        player = (
            self.new_player(iter([name]), "account") if kiosk.player is None else self.players[kiosk.player]
        )
        player.kind, player.pin = "account", hashed.pin
        self.kiosks.set_player(kiosk, player.id)
        self.naming.rename(player, name)
        if spelling_to_learn(name) and kiosk.role == "phone":
            self.kiosks.notify(kiosk, "At a kiosk, sign in with Latin letters. The menu shows the spelling.")
        elif spelling_to_learn(name):
            self.kiosks.notify(kiosk, "At a kiosk, sign in with Latin letters. My page shows the spelling.")

    @handles(actions.SignIn, PLAYERS, starts_play=_is_arriving)
    def sign_in(self, kiosk: Kiosk, action: actions.SignIn) -> Generator[HashPin, PinHashed, None]:
        account = yield from self.identify(kiosk, action.name, action.pin)
        self.bring_to(kiosk, account.id)

    def identify(self, kiosk: Kiosk, name: str, pin: str) -> Generator[HashPin, PinHashed, Player]:
        check_pin(pin)
        account, stored = self._account_named(name)
        self._wrong_pins_on_phones.check(kiosk.browser)
        self._throttle.take_guess(kiosk.key, account.id, self.time.now_ms)
        self._wrong_pins_on_phones.take(kiosk.browser)
        hashed = yield HashPin(kiosk.key, pin, stored.salt)
        account, stored = self._account_named(name)
        if not hashed.matches(stored):
            raise Refused("That is not the PIN for this name.")
        self._throttle.forgive_guess(kiosk.key, account.id)
        self._wrong_pins_on_phones.give_back(kiosk.browser)
        if account.banned:
            raise Refused("That account is banned. Please ask the staff.")
        return account

    @handles(actions.SignOut, PLAYERS | STAFF_MENU)
    def sign_out(self, kiosk: Kiosk, action: actions.SignOut | None = None) -> None:
        if action and kiosk.menu_over_game:
            kiosk.menu_over_game = False  # it is the staff who are leaving
            return
        if kiosk.player is not None:
            self.routing.settle_entries(kiosk.player)
        self.rooms.go(kiosk, "lobby")
        if kiosk.player is None:
            return
        player = self.players[kiosk.player]
        self.routing.solo_boards.sign_out(player.id)
        self.kiosks.set_player(kiosk, None)
        if player.kind in _PASSING_KINDS:
            self.retire_later(player)

    def retire_later(self, guest: Player) -> None:
        self._departed[guest.id] = guest

    @handles(actions.SetPreferences, PLAYERS)
    def set_preferences(self, kiosk: Kiosk, action: actions.SetPreferences) -> None:
        player = self.players[player_at(kiosk)]
        player.preferences = action.preferences
        self.players.save(player)

    @handles(actions.TopUp, PLAYERS)
    def top_up(self, kiosk: Kiosk, action: actions.TopUp) -> None:
        player = player_at(kiosk)
        if not self.ledger.is_short_of(player, self.setup.lowest_minimum):
            raise Refused("A top-up is for when you cannot afford any table.")
        self.give(player, chips(self.setup.settings.top_up_chips), "top_up")

    def give(self, player: int, amount: int, reason: Reason) -> None:
        self.ledger.give(player, amount, reason)
        self._look_again_at(player)

    def take_back(self, player: int, amount: int) -> None:
        self.ledger.take_back(player, amount)
        self._look_again_at(player)

    def _look_again_at(self, player: int) -> None:
        if kiosk := self.kiosks.of(player):
            self.rooms.look_around(kiosk.at)

    def tidy(self) -> None:
        """Signs out kiosks that never came back, and lets go of guests whom no room names any more."""
        signed_in = self.kiosks.signed_in()
        # Only to make room, so that a laptop which was shut for a week still has its player.
        for kiosk in signed_in if len(signed_in) >= limits.SIGN_INS else ():
            if self.kiosks.silence_ms(kiosk, self.time.now_ms) >= limits.ABSENT_SIGN_IN_MS:
                self.sign_out(kiosk)
        if self._departed:
            named = {player for room in self.rooms.by_id.values() for player in room.player_ids()}
            for guest in [each for each in self._departed if each not in named]:
                self.players.retire(self._departed.pop(guest))
                self.ledger.forget(guest)

    def bring_to(self, kiosk: Kiosk, player: int, *, to_an_entry: bool = True) -> None:
        kiosks, earlier = self.kiosks, self.kiosks.of(player)
        if earlier is kiosk:
            return
        self.turns.check_may_sign_in(kiosk, player)
        if earlier is None:
            self._check_room_for_one_more(kiosk)
        else:
            self.routing.check_may_move(kiosk, player)
        if kiosk.player is not None:
            self.sign_out(kiosk)
        if earlier:
            # The seat or board comes along, so the player never leaves the room.
            self.rooms.go(kiosk, earlier.at)
            kiosks.set_player(earlier, None)
            kiosks.move(earlier, "lobby")
            on_phone = kiosk.role == "phone"
            kiosks.notify(
                earlier,
                "You have signed in on a phone." if on_phone else "You have signed in at another kiosk.",
            )
        kiosks.set_player(kiosk, player)
        self._departed.pop(player, None)
        self.rooms.look_around(kiosk.at)
        if earlier is None and to_an_entry:
            self.routing.return_to_entry(kiosk, player)

    def _name_for_new_account(self, kiosk: Kiosk, typed: str) -> str:
        if kiosk.player is not None and self.players[kiosk.player].kind != "guest":
            raise Refused("Only a guest can become an account. Sign out first.")
        self.turns.check_may_sign_in(kiosk, kiosk.player)
        self._check_room_for_one_more(kiosk)
        return self.naming.free_name(typed, kiosk.player)

    def _account_named(self, name: str) -> tuple[Player, PinHash]:
        # The hall may have made up the same plain name for a bot or a guest.
        account = self.players.meant(name, lambda player: player.kind == "account")
        if account is None or account.pin is None:
            raise Refused("No account has that name.")
        return account, account.pin

    def _check_room_for_one_more(self, kiosk: Kiosk) -> None:
        if kiosk.player is None and len(self.kiosks.signed_in()) >= limits.SIGN_INS:
            raise Refused(_FULL)

    def _count_new_player(self, kiosk: Kiosk) -> None:
        if (minute := self.time.now_ms // 60_000) != self._minute:
            self._minute, self._new_players = minute, Counter()
        if len(self.players) >= limits.PLAYERS:
            raise Refused(_FULL)
        if self._new_players[kiosk.key] >= limits.NEW_PLAYERS_PER_KIOSK_MINUTE:
            raise Refused("This kiosk has had too many new players. Please try again in a minute.")
        self._new_players_on_phones.take(kiosk.browser)
        self._new_players[kiosk.key] += 1
