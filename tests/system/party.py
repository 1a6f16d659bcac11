"""Run on the guests' machine by test_network.py: forty processes race, and ten have their lids shut."""

import json
import multiprocessing
import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random

import msgspec

from cardhall_client.link.connect import connect_to
from cardhall_shared import bots
from cardhall_shared.protocol import actions, views
from tests.support.lan import Machine
from tests.support.processes import DealerProcess, wait_for

GUESTS, LOSS_PERCENT = 40, 10
SLEEPERS = range(3, GUESTS, 4)
MOVES_BEFORE_SLEEP, MOVES = 3, 12
# No clock should decide anything here, however slow the machine.
SETTINGS = "lan = true\ntournaments = { countdown_seconds = 600, podium_seconds = 600 }"

forking = multiprocessing.get_context("fork")
moves_made = forking.RawArray("i", GUESTS)
woken = forking.RawValue("b", False)


def next_action(number, update, whim):
    match update.view, update.own:
        case _ if update.you is None:
            return actions.PlayAsGuest()
        case views.LobbyView(tournaments=[race]), _:
            return actions.JoinTournament(race.id)
        case views.LobbyView(), _ if number == 0:
            return actions.OpenTournament(deals=1, deal_seconds=600)
        case views.TournamentView(phase="waiting") as race, own if own.can_start and race.entrants == GUESTS:
            return actions.StartNow(race.id)
        case views.TournamentView(phase="racing"), own if own.standing.state == "playing":
            game = own.game
            moves_made[number] = game.step
            # A sleeper must not finish before it is stopped.
            if number in SLEEPERS and not woken.value and game.step == MOVES - 1:
                return None
            move = game.step < MOVES + number % 7 and bots.solitaire_move(game, 0, whim)
            return actions.MoveCards(game.id, game.step, move) if move else actions.GiveUp(game.id)
    return None


def be_a_guest(number, server):
    whim = Random(number)
    with connect_to(server, folder / f"guest-{number}", "kiosk") as connection:
        while not (update := connection.update) or getattr(update.view, "phase", None) != "finished":
            if connection.online and not connection.busy and (action := next_action(number, update, whim)):
                connection.send(action)
            connection.poll(250)
    (folder / f"podium-{number}").write_bytes(
        msgspec.json.encode([update.view.standings, update.own.standing])
    )


def admin(*words):
    return json.loads(host.cardhall("admin", "--data", dealer.data, "--json", *words))


def hold_the_party(guests):
    def all_is_well(condition):
        assert not any(guest.exitcode for guest in guests), "A guest's program failed."
        return condition

    asleep = set()

    def shut_lids():
        for number in set(SLEEPERS) - asleep:
            if moves_made[number] >= MOVES_BEFORE_SLEEP:
                os.kill(guests[number].pid, signal.SIGSTOP)
                asleep.add(number)
        return all_is_well(len(asleep) == len(SLEEPERS))

    wait_for(shut_lids, "the race to be under way", seconds=150)
    wait_for(
        lambda: sum(kiosk["online"] for kiosk in admin("status")["kiosks"]) <= GUESTS - len(SLEEPERS),
        "the dealer to miss the sleepers",
        pause_s=1,
    )
    assert admin("status")["tournaments"][0]["phase"] == "racing"
    before = {number: moves_made[number] for number in asleep}
    woken.value = True
    for number in asleep:
        os.kill(guests[number].pid, signal.SIGCONT)
    wait_for(lambda: all_is_well(all(guest.exitcode == 0 for guest in guests)), "every podium", seconds=150)
    assert all(moves_made[number] > before[number] for number in asleep)


if __name__ == "__main__":
    folder, host, laptops = Path(sys.argv[1]), Machine(sys.argv[2]), Machine(sys.argv[3])
    with DealerProcess(folder / "hall", SETTINGS, host.dealer_command) as dealer, ExitStack() as cleanup:
        admin("open-pairing", 10)
        for machine in (host, laptops):
            machine.lose(LOSS_PERCENT)
        server = f"{sys.argv[4]}:{dealer.port}"
        guests = [forking.Process(target=be_a_guest, args=(number, server)) for number in range(GUESTS)]
        for guest in guests:
            guest.start()
            cleanup.callback(guest.kill)
        hold_the_party(guests)

        assert min(host.packets_dropped, laptops.packets_dropped) > 0
        seen = [json.loads((folder / f"podium-{number}").read_text()) for number in range(GUESTS)]
        podium = admin("status")["tournaments"][0]["standings"]
        assert all(standings == podium for standings, _ in seen)
        own = {standing["player"]["id"]: standing for _, standing in seen}
        assert len(own) == GUESTS
        assert podium and all(own[row["player"]["id"]] == row for row in podium)
        audit = json.loads(host.cardhall("audit", "--data", dealer.data, "--json"))
        assert (audit["ok"], audit["moves"]) == (True, sum(moves_made))
