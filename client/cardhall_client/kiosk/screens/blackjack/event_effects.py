"""The sounds, notes and toasts that go with each event, as the playback comes to it."""

import math

from cardhall_client.kiosk.screens.blackjack.playback import SHUFFLE_S
from cardhall_client.kiosk.ui.screen import Host
from cardhall_client.text import blackjack as wording
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _
from cardhall_shared.blackjack import events as ev
from cardhall_shared.protocol.views import TableView

PAYOUT_S = 2.0
NOTE_S = 1.8
CLOCK_NOTE_S = 5.0


class EventEffects:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._notes: dict[int, tuple[str, float]] = {}
        self._paying_until_s = self._shuffling_until_s = -math.inf

    @property
    def is_paying(self) -> bool:
        return self._host.now_s < self._paying_until_s

    @property
    def is_shuffling(self) -> bool:
        return self._host.now_s < self._shuffling_until_s

    @property
    def notes(self) -> dict[int, str]:
        """What each seat has just done."""
        return {
            seat_number: note
            for seat_number, (note, until_s) in self._notes.items()
            if self._host.now_s < until_s
        }

    def play(self, event: ev.Event, view: TableView, viewer: Viewer) -> None:
        host = self._host
        match event:
            case ev.RoundBegan():
                self._paying_until_s, self._notes = -math.inf, {}
            case ev.CardDealt() | ev.DealerDrew() | ev.HoleDealt():
                host.play("deal")
            case ev.HoleTurned():
                host.play("flip")
            case ev.Shuffled():
                host.play("shuffle")
                self._shuffling_until_s = host.now_s + SHUFFLE_S
            case ev.Played(place=seat_number, move=move) if (
                self._notes.get(seat_number, ("", 0))[1] <= host.now_s + NOTE_S
            ):
                self._notes[seat_number] = (wording.move_name(move), host.now_s + NOTE_S)
            case ev.ClockPlayed(place=seat_number, move=move):
                self._notes[seat_number] = (wording.clock_note(move), host.now_s + CLOCK_NOTE_S)
                if seat_number in viewer.seat_numbers:
                    host.toast(wording.clock_notice(move))
            case ev.Settled(place=seat_number, net=net):
                self._paying_until_s = host.now_s + PAYOUT_S
                spot, backing = viewer.backed(view) or (None, None)
                won_behind = spot and backing and spot.place == seat_number and (backing.net or 0) > 0
                host.play(
                    "win" if won_behind or (seat_number in viewer.seat_numbers and net > 0) else "chips"
                )
            case ev.RoundVoid():
                host.toast(_("The cards ran out, so all stakes go back."))
            case ev.SeatFreed(player=player) if viewer.player == player:
                host.toast(_("You sat out a few rounds, so your seat is free for others."))
