"""The screens that turns can be played on: the hall's kiosks, and those that players have of their own."""

from collections.abc import Collection, Iterable

from cardhall_server.model.hall_state import HallState
from cardhall_server.model.state import Kiosk, TournamentState
from cardhall_shared.tournament.turns import SMALLEST_HEAT


def can_host(kiosk: Kiosk) -> bool:
    return kiosk.role == "kiosk" and kiosk.can("turns") and not kiosk.revoked


def own_screen(hall: HallState, event: TournamentState, player: int) -> Kiosk | None:
    """A phone that they are signed in on, even in a pocket. A rehearsal bot has a screen of its own too."""
    kiosk = hall.kiosks.of(player)
    on_phone = kiosk and kiosk.role == "phone" and not event.terms.kiosks_only
    return kiosk if on_phone or hall.players[player].kind == "rehearsal_bot" else None


class Screens:
    """As they are at one moment. Events take from `free` as they call people."""

    def __init__(self, hall: HallState, events: Collection[TournamentState], busy: set[int]) -> None:
        self._hall = hall
        self.busy = busy  # the players whom some tournament needs now
        self.hosts = {
            each.key: each for each in hall.kiosks if can_host(each) and hall.kiosks.is_online(each)
        }
        queues = [each.queue for each in events if each.queue]
        held = {turn.kiosk for queue in queues for turn in queue.turns.values() if turn.step == "called"}
        in_a_turn = {None}.union(*[queue.turns for queue in queues])
        in_line = {player for queue in queues for player in queue.line}
        self.free = [
            kiosk
            for kiosk in self.hosts.values()
            if kiosk.player is None and kiosk.key not in held and kiosk.at != "status"
        ]
        # A kiosk where somebody is playing something else is waited for only if nothing can go on without it.
        self._otherwise_used = [kiosk for kiosk in self.hosts.values() if kiosk.player not in in_a_turn]
        to_count_on = len(self.hosts) - sum(kiosk.player not in in_line for kiosk in self._otherwise_used)
        self.kiosks = max(to_count_on, min(SMALLEST_HEAT, len(self.hosts)))
        self.wanted: dict[bytes, Kiosk] = {}  # back from their players
        self.kept: dict[bytes, int] = {}  # for which event

    def is_usable(self, key: bytes) -> bool:
        return key in self.hosts and self.hosts[key].at != "status"

    def has_own(self, event: TournamentState, player: int) -> bool:
        """One that has gone quiet counts only where there are too few kiosks to do without it."""
        is_at_hand = self._hall.is_present(player) or self.kiosks < SMALLEST_HEAT
        return is_at_hand and own_screen(self._hall, event, player) is not None

    def signed_in_at(self, player: int) -> Kiosk | None:
        kiosk = self._hall.kiosks.of(player)
        return kiosk if kiosk and kiosk.key in self.hosts else None

    def can_seat(self, players: Iterable[int]) -> bool:
        """At kiosks, now."""
        return sum(self.signed_in_at(each) is None for each in players) <= len(self.free)

    def take(self, player: int) -> Kiosk | None:
        return self.signed_in_at(player) or (self.free.pop(0) if self.free else None)

    def want_for(self, event: int, players: Collection[int]) -> bool:
        """Asks for any kiosks that they will still lack when the turns in play end. True if there are any."""
        in_the_way = [kiosk for kiosk in self._otherwise_used if kiosk.player not in players]
        lacking = len(players) - (len(self.hosts) - len(in_the_way))
        may_be_asked = [kiosk for kiosk in in_the_way if kiosk.player not in self.busy]
        if 0 < lacking <= len(may_be_asked):
            for kiosk in may_be_asked[:lacking]:
                self.wanted[kiosk.key] = kiosk
                self.kept.setdefault(kiosk.key, event)  # or the next to come by would sign in
        return lacking > 0

    def keep_free_for(self, event: int) -> None:
        """Until enough are free together."""
        self.kept |= {kiosk.key: event for kiosk in self.free}
        self.free.clear()
