"""Work on the loop, counted in SQLite's own steps, is the same in an old hall as in a young one."""

import pytest
from msgspec.json import encode

from cardhall_server.model.state import Mark, Player
from cardhall_server.store.resting import put_to_rest
from cardhall_shared.protocol import actions, orders
from tests.server.store.test_pruning import next_day, play_a_night
from tests.support import plans
from tests.support.hall import Hall


@pytest.mark.parametrize(
    ("sql", "is_bounded"),
    [
        ("SELECT player, sum(net_tenths) FROM game_players WHERE game <= 5 GROUP BY player", False),
        ("SELECT id FROM players AS p WHERE kind = 'guest' ORDER BY id DESC LIMIT 1", False),
        ("SELECT id FROM games ORDER BY ended_at LIMIT 1", False),
        ("SELECT id FROM games ORDER BY id DESC LIMIT 1", True),
        ("SELECT game FROM game_players WHERE player = 5 LIMIT 3", True),
    ],
)
def test_the_look_at_plans_tells_a_walk_from_a_look_up(hall, sql, is_bounded):
    assert (plans.unbounded_steps(hall.db, sql) == []) == is_bounded


def grow(hall, times):
    """More accounts, and copies of the games so far."""
    db, state = hall.db, hall.dealer.hall.state
    for number in range(20 * times):
        marks = {"blackjack": Mark(state.time.day, number, number, number)}
        account = Player(state.new_id(), f"Player {number}", "account", marks=marks)
        row = account.id, account.name, encode(account)
        db.execute("INSERT INTO players (id, name, kind, retired, state) VALUES (?, ?, 'account', 0, ?)", row)
        put_to_rest(db, account)
    (last,) = db.execute("SELECT max(id) FROM games").fetchone()
    for shift in range(last, last * times, last):
        db.execute(
            "INSERT INTO games (id, room, commitment, record, home)"
            " SELECT id + ?1, room, commitment || ?1, record, home FROM games WHERE id <= ?2",
            (shift, last),
        )
        db.execute(
            "INSERT INTO game_players (game, position, player, net_tenths)"
            " SELECT game + ?, position, player, 0 FROM game_players WHERE game <= ?",
            (shift, last),
        )


def steps_of_each(times):
    hall, steps = Hall(), {}
    ann, admin = hall.account("Ann"), hall.kiosk("admin")
    play_a_night(hall, ann, hall.kiosk())
    grow(hall, times)
    ann.do(actions.GoToLobby()), next_day(hall), next_day(hall)
    chores = {
        "start": hall.restart,
        "own games": lambda: ann.do(actions.ListGames()),
        "all games": lambda: ann.do(actions.ListGames(everyone=True)),
        "profile": ann.profile,
        "review": lambda: ann.do(actions.ReviewGame(9)),
        "a name": lambda: admin.ask(orders.ListGamesOf("Nobody")),
        "log": lambda: admin.do(orders.ReadLog()),
        "erasing": lambda: admin.do(orders.ErasePlayer("Player 3")),
        "pruning": lambda: [hall.store.prune(1, None) for _ in range(3)],
    }
    for name, chore in chores.items():
        counted = []
        hall.db.set_progress_handler(lambda counted=counted: counted.append(1), 1)
        chore()
        steps[name] = len(counted)
    return steps


def test_no_chore_or_question_costs_more_in_a_hall_three_times_the_size():
    young, old = steps_of_each(130), steps_of_each(390)
    assert {name: (young[name], old[name]) for name in young if not 0 < old[name] < 1.2 * young[name]} == {}
