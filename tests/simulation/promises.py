"""The promises that must hold in a simulated hall, whatever goes wrong in it."""

import logging
from collections import Counter
from unittest.mock import patch

from msgspec.json import encode
from msgspec.structs import replace

from cardhall_client.bots.players import COUNTED_MOVES
from cardhall_server.hall.requests import Requests
from cardhall_server.model.ledger import CAGE
from cardhall_server.store.history import History
from cardhall_shared.protocol import views
from tests.simulation.world import STEP_MS, Faults, Watcher, World
from tests.support.hall import books_differ, exported

STEPS = 1500


class Broken(AssertionError):
    pass


def require(condition, promise):
    if not condition:
        raise Broken(promise)


class Auditor(Watcher, logging.Handler):
    """Keeps two independent accounts: which requests the dealer carried out, and which moves are on disk."""

    def __init__(self):
        logging.Handler.__init__(self)
        self.carried_out = {}  # each request's refusal, once committed
        self.in_this_turn = []
        self.look_ups = set()
        self.acknowledged = 0
        self.moves_acknowledged = Counter()  # by player
        self.moves_unanswered = Counter()
        self.mover = {}  # by kiosk
        self.logged = []

    def emit(self, record):
        if record.exc_info:
            self.logged.append(self.format(record))

    def spy_on(self, give):
        def spy(requests, kiosk, answer):
            request = kiosk.key, kiosk.epoch, answer.number
            # A repeated look-up is meant to look again.
            if not (answer.number == kiosk.number and request in self.look_ups):
                self.in_this_turn.append((request, answer.refusal))
            if answer.profile:
                self.look_ups.add(request)
            give(requests, kiosk, answer)

        return spy

    def turn_began(self):
        self.in_this_turn = []

    def committed(self):
        for request, refusal in self.in_this_turn:
            require(request not in self.carried_out, "A request was carried out twice.")
            self.carried_out[request] = refusal

    def asked(self, kiosk, action):
        you = kiosk.link.update.you
        self.mover[kiosk] = you.id if you and isinstance(action, COUNTED_MOVES) else None
        self.moves_unanswered[self.mover[kiosk]] += 1

    def answered(self, kiosk, answered):
        request = kiosk.key, kiosk.request.epoch, kiosk.request.number
        require(request in self.carried_out, "An acknowledged request is not on disk.")
        require(
            self.carried_out[request] == answered.refusal or request in self.look_ups,
            "A kiosk was told another answer than is on disk.",
        )
        self.acknowledged += 1
        self.moves_unanswered[self.mover[kiosk]] -= 1
        self.moves_acknowledged[self.mover[kiosk]] += answered.refusal is None


def check_step(world, auditor):
    require(not auditor.logged, f"The dealer hit a fault: {auditor.logged}")
    require(
        world.db.execute("SELECT total(tenths) FROM balances").fetchone() == (0,), "Chips were made or lost."
    )
    stored = Counter(dict(world.db.execute("SELECT player, count(*) FROM moves GROUP BY player")))
    for player in (stored.keys() | auditor.moves_acknowledged.keys()) - {None}:
        unexplained = stored[player] - auditor.moves_acknowledged[player]
        require(0 <= unexplained <= auditor.moves_unanswered[player], "Moves were lost or doubled.")
    if world.hall:
        for room in (*world.hall.rooms.tables.values(), *world.hall.rooms.tournaments.values()):
            require(not is_stuck(room), f"Room {room.id} is stuck.")
        check_turns(world.hall)
        require(world.hall.changes or rooms_are_as_stored(world.hall, world.db), "A change was not saved.")


def check_turns(hall):
    queues = [(each, each.state.queue) for each in hall.rooms.tournaments.values() if each.state.queue]
    calls = [
        (player, turn) for _, queue in queues for player, turn in queue.turns.items() if turn.step == "called"
    ]
    held = [turn.kiosk for _, turn in calls if turn.kiosk]
    require(len(held) == len(set(held)), "A kiosk is held for two people.")
    for player, turn in calls:
        kiosk = turn.kiosk and hall.state.kiosks.get(turn.kiosk)
        require(not kiosk or kiosk.can("turns"), "A released kiosk is held.")
        require(not kiosk or kiosk.player in (None, player), "Someone else has a kiosk that is held.")
    for event, queue in queues:
        named = queue.line + [player for player, turn in queue.turns.items() if turn.step != "over"]
        require(len(named) == len(set(named)), "Someone is in a queue twice.")
        require(set(named) <= set(event.entrants), "A queue names someone who has not entered.")


def rooms_are_as_stored(hall, db):
    rooms = list(hall.rooms.by_id.values())
    entrants = [each for room in hall.rooms.tournaments.values() for each in room.entrants.values()]
    rooms += [heat for room in rooms for heat in getattr(room, "heats", {}).values()]
    stored = db.execute("SELECT state FROM rooms UNION SELECT state FROM entrants")
    return {row for (row,) in stored} == set(map(encode, [*entrants, *[room.state for room in rooms]]))


def is_stuck(room):
    """A room needs a timer in the future, unless it is empty or waits on one person who is there to act."""
    if (due_ms := room.due_ms()) is not None:
        # One that the calendar has just made due fires in the next turn.
        return due_ms < room.hall.now_ms
    view = room.view("everyone")
    if isinstance(view, views.TournamentView):
        # The hall calls people each second, once there are screens for them.
        return not (view.paused or view.turns)
    people = [seat for seat in view.seats if not seat.player.bot]
    if len({seat.player for seat in people}) != 1:
        return bool(people) or view.phase != "betting"
    has_a_bet_to_make = not all(seat.bet for seat in people)
    waits_on_them = has_a_bet_to_make if view.phase == "betting" else room.offers()(people[0].player.id).moves
    return people[0].away or not waits_on_them


def all_agree(world):
    hall = world.hall
    if not hall or any(not k.link.online(world.now_ms) or k.link.busy for k in world.kiosks.values()):
        return False
    return all(_is_current(hall, kiosk.key, kiosk.link.update) for kiosk in world.kiosks.values())


def _is_current(hall, key, update):
    kiosk = hall.state.kiosks.get(key)
    you = update.you and (update.you.id, update.you.chips)
    if you != (kiosk.player and (kiosk.player, hall.state.ledger.chips(kiosk.player))):
        return False
    if room := hall.rooms.room_at(hall.state.kiosks.shown_at(kiosk)):
        is_divided = room.id in hall.rooms.tournaments
        view = room.view(room.audience_of(kiosk) if is_divided else "everyone")
        return _stopped(update.view) == _stopped(view)
    if kiosk.role == "admin":
        return update.view == hall.overviews.status()
    lobby = hall.overviews.lobby()
    return isinstance(update.view, views.LobbyView) and _timeless(update.view) == _timeless(lobby)


def _stopped(view):
    """A solo game's time is sent at each move, and a screen counts on from there."""
    is_running = isinstance(view, views.SoloView) and view.effort.running
    return replace(view, effort=replace(view.effort, time_ms=0)) if is_running else view


def _timeless(lobby):
    tournaments = [replace(each, starts_in_ms=None, closes_in_ms=None) for each in lobby.tournaments]
    return replace(lobby, tournaments=tournaments, programme=())


def _run_until(world, auditor, condition, promise):
    for _ in range(90_000 // STEP_MS):
        if condition(world):
            return
        world.step()
        check_step(world, auditor)
    raise Broken(promise)


def _turns_are_over(world):
    """Or cannot go on, in a hall with too few kiosks."""
    events = (
        [each for each in world.hall.rooms.tournaments.values() if each.state.queue] if world.hall else []
    )
    return all(each.is_over or (each.needs_screens and each.queue.kiosks < 2) for each in events)


def _has_wound_down(world):
    staked = world.db.execute("SELECT 1 FROM balances WHERE account GLOB 'stake:*'").fetchone()
    rooms = world.hall.rooms
    waiting = [each for each in rooms.tournaments.values() if getattr(each, "needs_screens", False)]
    racing = [
        each
        for each in rooms.tournaments.values()
        if each.entrants and not (each.state.paused or each in waiting)
    ]
    paused = [each for each in rooms.tournaments.values() if each.state.paused]
    stacked = world.hall.state.ledger.balance(CAGE) and not paused
    return (
        not staked
        and not stacked
        and not racing
        and not any(t.seating.people() for t in rooms.tables.values())
    )


def _features_of(record):
    players = [each["id"] for each in record["players"]]
    features = {
        "side_bets": "side_bets" in record,
        "behind": "behind" in record,
        "not_followed": any("not_followed" in each for each in record.get("behind", ())),
        "tournament_round": "round" in record.get("tournament", ()),
        "spare_seats": len(set(players)) < len(players),
    }
    return [name for name, is_used in features.items() if is_used]


def run_seed(number, before_start=lambda world: None):
    """Returns counts of what happened, or raises `Broken`."""
    auditor, log = Auditor(), logging.getLogger("cardhall_server")
    world = World(number, auditor)
    before_start(world)
    with (
        patch.object(Requests, "_answer", auditor.spy_on(Requests._answer)),
        patch.multiple(log, handlers=[auditor], propagate=False),
    ):
        for _ in range(STEPS):
            world.step()
            check_step(world, auditor)
        world.faults = Faults()
        _run_until(world, auditor, _turns_are_over, "The faults stopped, but an event by turns never ended.")
        world.people_play = False
        _run_until(world, auditor, all_agree, "The faults stopped, but the viewers never agreed.")
        for kiosk in world.kiosks.values():
            kiosk.unplugged_until_ms = float("inf")
        _run_until(world, auditor, _has_wound_down, "Everyone left, but stakes, seats or races remained.")
    require(not (differences := books_differ(world.db)), f"The audit failed: {differences}")
    games, tournaments = [
        world.db.execute(f"SELECT count(*) FROM {each}").fetchone()[0] for each in ("games", "tournaments")
    ]
    features = Counter(key for record in exported(world.db) for key in _features_of(record))
    features["finals_by_turns"] = sum(each.terms.turns for each in History(world.db).results())
    features["requests_from_phones"] = sum(
        world.kiosks[key].role == "phone" for key, *_ in auditor.carried_out
    )
    return (
        world.happened
        + features
        + Counter(requests=auditor.acknowledged, games=games, tournaments=tournaments)
    )
