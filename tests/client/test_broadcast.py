"""What a wall shows and says of whole tournaments, whichever program draws it."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from cardhall_client.text.broadcast import Broadcast
from cardhall_client.text.broadcast.chances import still_in_it
from cardhall_client.text.broadcast.track import LANES
from cardhall_shared.chips import chips
from cardhall_shared.protocol import actions, views
from tests.server.rooms.test_blackjack_tournament import (
    BOTH_PUSH,
    FIRST_WINS,
    guests,
    play_on,
    play_round,
    start,
)
from tests.server.rooms.test_formats import LINE, racing, score, to_home
from tests.simulation import test_secrecy as secrecy
from tests.support.hall import Entropy, Hall


class Wall:
    def __init__(self, hall):
        self.hall, self.kiosk, self.broadcast, self.seen = hall, hall.kiosk("wall"), Broadcast(), None
        self.look()

    def look(self, after_s=0.25):
        for _ in range(round(4 * after_s)):
            self.hall.wait(0.25)
            if self.kiosk.update is not self.seen:
                self.seen = self.kiosk.update
                self.broadcast.show(self.seen, self.hall.now_ms / 1000)
        return self.broadcast.picture(self.hall.now_ms / 1000)

    def says(self, after_s=0.25):
        moment = self.look(after_s).moment
        return moment.kind, moment.text


def name(kiosk):
    return kiosk.you.name


def test_a_lane_moves_with_every_card_uncovered_or_sent_home(hall):
    _, (ann, _bob) = racing(hall, 2, deals=1)
    wall, steps = Wall(hall), []
    for move in LINE[:45]:
        board, track = ann.move(move).game.board, wall.look().track
        lane = next(each for each in track.lanes if each.player.id == ann.you.id)
        cards, at = track.marks[0]
        assert lane.home == sum(board.foundations) == pytest.approx(lane.head * cards / at)
        steps.append(
            (lane.home - sum(pile.face_down for pile in board.piles), round(lane.tip * cards / at, 6))
        )
    assert len(set(steps)) > 10
    assert all((b > a) == (tip > was) for (a, was), (b, tip) in pairwise(steps))


def test_those_beyond_twelve_run_in_a_pack_and_the_cut_passes_through_it(hall):
    _, racers = racing(hall, 30, format="knockout")
    wall = Wall(hall)
    for racer in racers[:20]:
        racer.move(*to_home(1))
    track = wall.look().track
    assert (len(track.lanes), len(track.pack), track.pack_text) == (LANES, 18, "and 18 more")
    assert [each.goes_on for each in track.pack] == [True] * 3 + [False] * 15
    assert [each.at >= track.lanes[-1].head for each in track.pack] == [True] * 8 + [False] * 10
    assert racers[0].view.field == ()
    for racer in racers:
        racer.give_up()
    assert wall.says() == ("cut", "15 players are through")
    assert len(wall.look(10).track.pack) == 15 - LANES


def test_the_bar_counts_every_deal_and_a_board_only_its_own(hall):
    _, (ann, bob) = racing(hall, 2, deals=2)
    wall = Wall(hall)
    score(hall, (ann, bob), (5, 0))
    wall.look(10)
    ann.move(*to_home(1))
    picture = wall.look()
    lane = picture.track.lanes[0]
    assert (lane.home, lane.earlier / lane.head) == (6, pytest.approx(5 / 6))
    assert {each.player.id: each.count for each in picture.boards}[ann.you.id] == "1 of 52 home"


def test_a_lead_is_spoken_of_only_while_it_is_held_and_never_in_the_break(hall):
    _, (ann, bob) = racing(hall, 2, deals=2)
    wall = Wall(hall)
    ann.move(*to_home(1))
    assert wall.says(1.5) == ("lead", f"{name(ann)} takes the lead")
    bob.move(*to_home(3))
    assert wall.says() == ("steady", f"{name(bob)} leads by 2 cards")
    assert [each.overtaking for each in wall.look().track.lanes] == [True, False]
    assert wall.says(1) == ("lead", f"{name(bob)} takes the lead")
    ann.give_up(), bob.give_up()
    assert wall.says() == ("steady", f"{name(bob)} leads by 2 cards")


def test_the_start_each_finish_and_the_last_ten_seconds_are_marked_in_turn(hall):
    _, (ann, bob, cat) = racing(hall, 3, deals=2, deal_seconds=60)
    wall = Wall(hall)
    score(hall, (ann, bob, cat), (0, 0, 0))
    assert wall.look(8.5).count == 2
    assert wall.says(3) == ("start", "Deal 2 of 2: go!")
    wall.look(4)
    for racer in (ann, bob):
        for move in LINE:
            if not racer.game.won:
                racer.move(move)
        wall.look()
    assert [wall.says(3), wall.says(3)] == [("finish", f"{name(each)} solves it!") for each in (ann, bob)]
    hall.wait(cat.seconds_left - 9)
    assert (wall.says(), wall.look().count) == (("last_seconds", "The last ten seconds!"), 9)


def test_the_podium_replays_the_winner_though_another_played_the_last_deal_better(hall):
    _, (ann, bob) = racing(hall, 2, deals=2)
    wall = Wall(hall)
    score(hall, (ann, bob), (6, 1))
    wall.look(10)
    score(hall, (ann, bob), (1, 3))
    assert (wall.says(), wall.look().boards) == (("winner", f"{name(ann)} wins!"), ())
    assert [each.title for each in wall.look(11).boards] == [f"Replay · {name(ann)}"]


def test_a_final_ranks_its_stacks_and_tells_who_can_still_win_the_last_hand(hall, stack):
    stack(f"{FIRST_WINS} {BOTH_PUSH} {FIRST_WINS}")
    _, ann, bob = start(hall, guests(hall, 2), rounds=3)
    wall = Wall(hall)
    play_round(ann, bob, (300, 100))
    seats = wall.look().felts[0].seats
    assert [(each.rank, each.stack, each.leads) for each in seats] == [(1, "1,300", True), (2, "900", False)]
    assert wall.says(1) == ("lead", f"{name(ann)} takes the lead")
    play_round(bob, ann)
    assert wall.says() == ("last_hand", "The last hand!")
    assert wall.says(4) == ("steady", f"It is between {name(ann)} and {name(bob)}")
    ann.bet(25), bob.bet(25), ann.play("stand")
    assert wall.says() == ("steady", f"Nobody can catch {name(ann)}")
    notes = [(each.stack, each.note) for each in wall.look().felts[0].seats]
    assert notes == [("1,300", "Can still win"), ("900", "Cannot win")]


@pytest.mark.parametrize("number", range(2))
def test_heats_show_cards_by_turns_and_nobody_who_is_written_off_comes_through(number):
    hall = Hall(entropy=Entropy(str(number)))
    _, *players = start(hall, guests(hall, 15), rounds=3)
    wall, hopefuls, with_cards = hall.kiosk("wall"), {}, set()

    def is_over():
        tables = {each.view.id: each.view for each in players if isinstance(each.view, views.TableView)}
        for table in tables.values():
            if through := table.tournament.through:
                assert hopefuls[table.id, table.tournament.round].issuperset(through)
            else:
                hand = table.id, table.tournament.round
                hopefuls[hand] = hopefuls.get(hand, set(range(7))) & still_in_it(table)
        with_cards.update(each.id for each in getattr(wall.view, "tables", ()) if each.spots)
        return wall.view.phase == "finished"

    play_on(hall, players, lambda: hall.wait(1.5) or is_over())
    assert len(with_cards) == 3


def test_house_bots_who_are_level_bet_the_most_on_the_last_hand(stack):
    hall = Hall(house_bots=3)
    stack("KH QH JH KD 8S 8H 8C 8D 8H JS " * 2)
    _, ann = start(hall, guests(hall, 1), rounds=3)
    while not (ann.view.tournament.round == 3 and ann.view.spots and ann.view.spots[0].net is None):
        if ann.own.most_bet:
            ann.bet(500 if ann.view.tournament.round == 3 else 25)
        elif ann.own.moves:
            ann.do(actions.Decide(ann.view.id, ann.own.decision, "stand"))
        hall.wait(0.5)
    assert [spot.hands[0].stake for spot in ann.view.spots] == [chips(500)] * 4


def test_the_heats_on_the_wall_tell_nothing_of_a_hole_card_unless_a_leak_is_planted(monkeypatch):
    def heats(hall):
        _, *players = start(hall, guests(hall, 8))
        wall = hall.kiosk("wall")
        while bettor := next((each for each in players if each.own.most_bet), None):
            bettor.bet(25)
        hall.wait(1)
        assert [table.phase for table in wall.view.tables] == ["insurance"] * 2
        return [wall]

    def frames(hole):
        cards = ("2C", "9C", "9D", "9H", "9S", "AS", "8C", "8D", "8H", "8S")
        return secrecy.frames_of(heats, lambda shoe, _seed: (*cards, hole, *shoe[11:]))

    assert frames("KH") == frames("5H")
    secrecy.leak_the_hole_cards_value(monkeypatch)
    assert frames("KH") != frames("5H")


def test_the_clock_of_one_turn_is_not_counted_down_as_everyones(hall):
    racing(hall, 2, deals=1, deal_seconds=60)
    wall, broadcast = Wall(hall), Broadcast()
    assert wall.look(55).count == 5
    update = replace(wall.seen, clock=views.ClockView(5000, 60_000))
    broadcast.show(replace(update, view=replace(update.view, turns=True, deals=2)), 0)
    assert broadcast.picture(0).count is None
