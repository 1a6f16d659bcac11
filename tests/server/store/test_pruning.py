import pytest

from cardhall_server.store import pruning
from cardhall_shared.protocol import actions, orders
from tests.support.hall import Hall

DAY_MS = 86_400_000
HISTORY = ("games", "game_players", "transfers", "moves", "revealed_seeds", "placings", "players", "balances")


def play_a_night(hall, ann, kiosk):
    kiosk.do(actions.PlayAsGuest())
    for player in (ann, kiosk):
        player.do(actions.GoToLobby()).do(actions.Sit(player.view.tables[0].id))
        for _ in range(4):
            player.bet()
            while player.own.moves:
                player.play("decline" if "decline" in player.own.moves else "stand")
        player.do(actions.GoToLobby())
    kiosk.do(actions.OpenTournament(deals=1)).do(actions.StartNow(kiosk.view.id))
    hall.wait_until(lambda: kiosk.view.phase == "racing")
    kiosk.move("draw").give_up().do(actions.SignOut())
    hall.wait(31)


def sizes(hall):
    return {table: hall.db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in HISTORY}


def next_day(hall, days=1):
    hall.restart(down_for_ms=days * DAY_MS)
    hall.wait(5)


def test_the_history_stops_growing_and_the_books_add_up_after_every_batch(monkeypatch):
    monkeypatch.setattr(pruning, "_ROWS_A_BATCH", 7)
    monkeypatch.setattr(pruning, "_GAMES_A_BATCH", 3)
    hall = Hall(history_days=2)
    ann, kiosk, nights, batches = hall.account("Ann"), hall.kiosk(), [], []
    real_prune = hall.store.prune

    def prune_and_audit(*terms):
        batches.append(real_prune(*terms))
        assert hall.differences() == []
        return batches[-1]

    hall.store.prune = prune_and_audit
    for _ in range(9):
        play_a_night(hall, ann, kiosk)
        held = ann.you.chips
        next_day(hall)
        assert ann.you.chips == held
        nights.append(sizes(hall))
    assert batches.count(True) > 20
    assert len(hall.records()) == 2 * 9
    assert [table for table in HISTORY if nights[-1][table] > 1.3 * nights[3][table] + 1] == []
    admin = hall.kiosk("admin")
    assert admin.do(orders.ReadDay("2026-01-10")).answers[-1].report.blackjack_rounds == 8
    assert len(admin.answers[-1].report.tournaments) == 1
    assert "no history" in admin.ask(orders.ReadDay("2026-01-09"))


def test_an_idle_dealer_wakes_for_each_batch_and_then_sleeps_again(monkeypatch):
    monkeypatch.setattr(pruning, "_GAMES_A_BATCH", 1)
    hall = Hall(history_days=1)
    play_a_night(hall, hall.account("Ann"), hall.kiosk())
    next_day(hall)
    hall.restart(down_for_ms=DAY_MS)
    hall.wait_until(lambda: len(hall.records()) < 9)
    assert len(hall.records()) > 1 and hall.dealer.wait_ms(hall.now_ms) <= 50
    hall.wait(5)
    assert len(hall.records()) == 1
    hall.wait_until(lambda: hall.dealer.wait_ms(hall.now_ms) > 500, seconds=2)


def test_audit_still_finds_chips_that_were_made_after_pruning():
    hall = Hall(history_days=1)
    ann = hall.account("Ann")
    play_a_night(hall, ann, hall.kiosk())
    next_day(hall), next_day(hall)
    for account, tenths in ((f"player:{ann.you.id}", 50), ("bank", -50)):
        hall.db.execute("UPDATE balances SET tenths = tenths + ? WHERE account = ?", (tenths, account))
    assert len(hall.differences()) == 2


@pytest.mark.parametrize(("history_days", "gaps"), [(0, [1] * 5), (3, [30_000])], ids=["off", "a wrong date"])
def test_nothing_is_pruned_that_should_be_kept(history_days, gaps):
    hall = Hall(history_days=history_days)
    play_a_night(hall, hall.account("Ann"), hall.kiosk())
    for days in gaps:
        next_day(hall, days)
    assert len(hall.records()) == 9


def test_a_tournament_that_is_still_open_keeps_its_games():
    hall = Hall(history_days=1)
    admin = hall.kiosk("admin").do(actions.CreateTournament(actions.Terms(format="open", deals=1, hours=100)))
    event = admin.view.tournaments[0].id
    for name in ("Ann", "Bob", "Cat", "Dan"):
        hall.account(name).do(actions.JoinTournament(event)).do(actions.StartNow(event)).give_up()
        next_day(hall)
    assert len(hall.records()) == 4
    next_day(hall)
    assert hall.differences() == []
