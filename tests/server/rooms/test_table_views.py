import random

from cardhall_server.rooms.blackjack.purses import Wallets
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.emblems import EMBLEMS
from tests.support.hall import Hall


def made_afresh(hall, table_id):
    state, table = hall.dealer.hall.state, hall.dealer.hall.rooms.tables[table_id].state
    state.players._views.clear()
    return TableViews(state, table, Wallets(state, table)).view()


def test_what_is_kept_from_one_view_to_the_next_is_never_stale():
    hall, chance = Hall(house_bots=0, starting_chips=100_000), random.Random(1)
    players, backer, seen = [hall.seated() for _ in range(3)], hall.guest(), set()
    backer.do(actions.Watch(table_id := players[0].view.id))
    for _ in range(500):
        player = chance.choice(players)
        if player.own.moves:
            seen.add(move := chance.choice(player.own.moves))
            player.play(move)
        elif player.view.phase == "betting":
            backer.ask(actions.BetBehind(table_id, backer.own.round, player.own.place, 100))
            player.bet()
        else:
            player.ask(actions.ChooseEmblem(chance.choice(sorted(EMBLEMS))))
        hall.wait(0.01)
        assert player.view == made_afresh(hall, table_id)
    assert seen >= {"insure", "decline", "split", "double"}
