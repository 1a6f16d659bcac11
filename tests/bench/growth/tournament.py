"""A race that walls and an admin watch. Entrants keep one pace, so the work grows with their number."""

from functools import partial
from random import Random

from tests.bench.growth.trial import WITHIN, compare
from tests.bench.rig.crowd import Crowd
from tests.bench.rig.dealer import running_dealer, wait_until_idle
from tests.bench.rig.kiosks import admit, as_guest, ask_each
from tests.bench.rig.pace import Pace, measure

_WALLS = 4
_MOVES_A_SECOND_EACH = 0.5
_OPENING_MOVES = 5


def findings(trial):
    sizes = trial.sizes(100)
    measures = {
        "cpu_us": ("CPU a move, µs", WITHIN),
        "p99_ms": ("p99, ms", None),
        "views_a_move": ("views sent for each move", None),
        "memory_mb": ("memory, MB", None),
    }
    return compare("Tournament", sizes, "entrants", trial.medians(sizes, partial(_race, trial)), measures)


class _Racer:
    def __init__(self, kiosk):
        self._kiosk = kiosk
        self._random = Random(kiosk.number)

    def move(self, acknowledged):
        game = self._kiosk.own["game"]
        move = self._random.choice(game["moves"])
        self._kiosk.ask(
            {"type": "MoveCards", "game": game["id"], "step": game["step"], "move": move}, acknowledged
        )


def _race(trial, entrants):
    with Crowd() as crowd, running_dealer(trial.scratch) as dealer:
        admins = admit(crowd, dealer.data, 1, role="admin")
        terms = {"deals": 1, "deal_seconds": 3600}
        ask_each(crowd, admins, {"type": "CreateTournament", "terms": terms, "starts_in_seconds": 3600})
        race = admins[0].view["tournaments"][0]["id"]

        def enter(kiosk):
            yield from as_guest(kiosk)
            yield {"type": "JoinTournament", "tournament": race}

        walls = admit(crowd, dealer.data, _WALLS, role="wall")
        kiosks = admit(crowd, dealer.data, entrants, enter)
        ask_each(crowd, admins, {"type": "ControlTournament", "tournament": race, "command": "start"})
        crowd.reactor.run_until(lambda: all(kiosk.own.get("game") for kiosk in kiosks), "the deal")
        racers = [_Racer(kiosk) for kiosk in kiosks]
        for _ in range(_OPENING_MOVES):
            Pace(crowd.reactor, racers, None).finish()
        wait_until_idle(dealer.process.pid, crowd.reactor)
        run = measure(crowd, dealer.process.pid, racers, entrants * _MOVES_A_SECOND_EACH, trial.seconds)
        assert all(wall.view.get("boards") for wall in walls), "A wall was not showing the race."
        return run
