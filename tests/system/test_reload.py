from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, orders
from tests.support.clients import Client
from tests.support.processes import DealerProcess, seeded_dealer

BEFORE = '[[tables]]\nname = "Bar"\n[[tables]]\nname = "Snug"\n'
AFTER = 'name = "The Crown"\r\n[[tables]]\r\nname = "Bar"\r\nmin_bet = 25\r\n[[tables]]\r\nname = "Attic"'


def test_new_settings_wait_for_the_round_and_bad_ones_change_nothing(tmp_path):
    with (
        DealerProcess(tmp_path / "hall", BEFORE, seeded_dealer(bytes(32))) as dealer,
        Client(dealer.data, "admin") as admin,
        Client(dealer.data) as player,
    ):
        table = player.do(actions.Sit(player.do(actions.PlayAsGuest()).view.tables[0].id)).view
        assert player.do(actions.Bet(table.id, table.round, chips(5))).own.moves

        (dealer.data / "hall.toml").write_text(AFTER.replace("min_bet", "min_bett"))
        assert all(part in admin.ask(orders.Reload()) for part in ("hall.toml", "min_bett", "old settings"))
        assert [each.name for each in admin.update.view.tables] == ["Bar", "Snug"]

        (dealer.data / "hall.toml").write_text(AFTER, encoding="utf-16")
        tables = admin.do(orders.Reload()).view.tables
        assert [(each.name, each.min_bet) for each in tables] == [("Bar", chips(5)), ("Attic", chips(5))]
        player.until(lambda _: player.connection.venue.name == "The Crown")
        while (own := player.update.own).moves:
            player.do(actions.Decide(table.id, own.decision, "stand" if "stand" in own.moves else "decline"))
        assert player.update.view.min_bet == chips(25)

        (dealer.data / "hall.toml").rename(dealer.data / "hall.toml.txt")
        assert f"Cannot read {dealer.data / 'hall.toml'}" in admin.ask(orders.Reload())

        (dealer.data / "hall.toml").write_text("lan = true")
        assert "restarted" in admin.do(orders.Reload()).view.hall.problems[0]
