from cardhall_server.model.house_edges import EdgeWorkedOut, WorkOutEdge
from tests.support import hall as halls
from tests.support.hall import stack_shoes
from tests.support.reloading import Hall

TABLES = [
    {"name": "Six"},
    {"name": "Six, cut deep", "rules": {"penetration": 0.9}},
    {"name": "Two", "rules": {"decks": 2}},
]


def asked_for_edges(monkeypatch, percent_for):
    asked, real = [], halls.quick_result

    def result(job, db):
        if not isinstance(job, WorkOutEdge):
            return real(job, db)
        asked.append(job.rules.decks)
        return EdgeWorkedOut(job, percent_for(job.rules))

    monkeypatch.setattr(halls, "quick_result", result)
    return asked


def test_each_edge_is_worked_out_once_however_many_kiosks_are_sent_it(monkeypatch):
    asked, hall = asked_for_edges(monkeypatch, lambda rules: rules.decks / 8), Hall(tables=TABLES)
    early = hall.guest()
    hall.wait(2)
    for kiosk in early, hall.guest():
        assert [table.edge_percent for table in kiosk.view.tables] == [0.75, 0.75, 0.25]
    assert sorted(asked) == [2, 6]


def test_an_edge_that_cannot_be_worked_out_is_left_out_and_not_tried_for_ever(monkeypatch):
    asked, hall = asked_for_edges(monkeypatch, lambda rules: None), Hall(tables=TABLES[:1])
    for _ in range(3):
        guest = hall.guest()
        hall.wait(2)
    assert (guest.view.tables[0].edge_percent, asked) == (None, [6])


def test_the_lobby_follows_rules_that_had_to_wait_for_the_end_of_a_round(monkeypatch):
    stack_shoes(monkeypatch, "TS 9H KD 8C")
    hall = Hall(house_bots=0, tables=[{"name": "Main"}])
    player, onlooker = hall.seated().bet(), hall.guest()
    hall.reload(house_bots=0, tables=[{"name": "Main", "rules": {"decks": 2}}])
    hall.wait(3)
    assert [(table.rules.decks, table.edge_percent) for table in onlooker.view.tables] == [(6, 0.6)]
    player.play("stand")
    hall.wait(3)
    assert player.view.rules.decks == 2
    assert [(table.rules.decks, table.edge_percent) for table in onlooker.view.tables] == [(2, 0.2)]
