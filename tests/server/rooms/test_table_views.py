import random

from cardhall_server.rooms.blackjack.purses import Wallets
from cardhall_server.rooms.blackjack.table_views import TableViews
from cardhall_shared.protocol import actions
from cardhall_shared.protocol.emblems import EMBLEMS
from tests.support.hall import Hall, stack_shoes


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


def test_a_seat_shows_what_was_won_by_a_hand_left_at_another_table(monkeypatch):
    stack_shoes(monkeypatch, "TS TH 9H KD KC 8C")
    hall = Hall(house_bots=0, tables=[{"name": "Left"}, {"name": "Joined"}])
    stayer, mover = hall.seated(place=0), hall.seated(place=1)
    stayer.bet()
    mover.bet().do(actions.GoToLobby())
    mover.do(actions.Sit(mover.view.tables[1].id))
    assert [seat.chips for seat in mover.view.seats] == [9_900]
    stayer.play("stand")
    hall.wait(1)
    assert [seat.chips for seat in mover.view.seats] == [mover.you.chips] == [10_100]
