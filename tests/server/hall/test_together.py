"""Pulling each other into a game: announcements, rematches, reactions, and entries in the lobby."""

import pytest

from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.views import Entry
from tests.support.hall import Hall

QUICK = actions.OpenTournament(preset="easy", deals=1, deal_seconds=30)
TOO_SOON = "Wait a little before you react again."


@pytest.fixture
def hall():
    return Hall(house_bots=0)


@pytest.fixture
def admin(hall):
    return hall.kiosk("admin")


def announced(kiosk):
    event = kiosk.update.announcement
    return event and event.host and event.host.name


def reactions(kiosk):
    return [(each.player.name, each.kind) for each in kiosk.update.reactions]


def create(admin, **terms):
    return admin.do(actions.CreateTournament(actions.Terms(**terms))).answers[-1].tournament


def play_to_the_podium(hall, racers):
    hall.wait_until(lambda: racers[0].view.phase == "racing")
    for racer in racers:
        racer.move("draw").give_up()
    hall.wait_until(lambda: all(each.view.phase == "finished" for each in racers))


def on_a_podium(hall, *names):
    host, *others = racers = [hall.account(name) for name in names]
    host.do(QUICK)
    for other in others:
        other.do(actions.JoinTournament(host.view.id))
    play_to_the_podium(hall, [host.do(actions.StartNow(host.view.id)), *others])
    return racers


def test_a_players_race_is_announced_under_their_name_and_fetches_whoever_taps_it(hall):
    bob, ann = hall.seated(), hall.account("Ann").do(QUICK)
    assert (announced(bob), ann.update.announcement) == ("Ann", None)
    hall.restart()
    hall.wait(2)
    assert announced(bob) == "Ann"
    bob.do(actions.JoinTournament(bob.update.announcement.tournament, stay=True))
    hall.wait_until(lambda: ann.view.phase == "racing")
    assert (bob.view.id, bob.own.standing.state, bob.update.announcement) == (ann.view.id, "playing", None)


def test_it_comes_before_a_later_event_of_the_hall_but_does_not_disturb_a_racer(hall, admin):
    create(admin, name="Late show")
    bob, cy = hall.guest(), hall.guest().do(actions.JoinTournament(create(admin, name="Other")))
    hall.account("Ann").do(QUICK)
    assert (announced(bob), announced(cy)) == ("Ann", None)


def test_announcements_are_limited_for_the_hall_for_a_host_and_for_a_screen(hall):
    onlooker, ann, bob = hall.guest(), hall.account("Ann"), hall.account("Bob")

    def is_announced(host):
        host.forget()
        host.do(QUICK)
        seen = announced(onlooker)
        assert bool(host.notices) != bool(seen), "a host is told when it is not"
        host.do(actions.GoToLobby())
        assert announced(onlooker) is None
        return seen == host.you.name

    assert [is_announced(each) for each in (ann, ann, bob)] == [True, False, False]
    hall.wait(limits.ANNOUNCED_RACE_EVERY_MS / 1000)
    elsewhere = hall.kiosk().do(actions.SignIn("Ann", "1234"))
    ann.do(actions.PlayAsGuest())
    assert [is_announced(each) for each in (elsewhere, ann, bob)] == [False, False, True]


def test_a_race_against_the_bots_is_not_announced():
    hall = Hall(house_bots=2)
    onlooker = hall.guest()
    hall.guest().do(actions.RaceBots())
    assert onlooker.update.announcement is None


def test_a_rematch_calls_the_same_people_and_starts_when_all_are_in(hall):
    ann, bob, cy = on_a_podium(hall, "Ann", "Bob", "Cyd")
    last, stranger = ann.view.id, hall.guest()
    assert "rematch is for those" in stranger.ask(actions.Rematch(last))
    assert bob.own.can_rematch
    cy.do(actions.GoToLobby())
    bob.do(actions.Rematch(last))
    assert [announced(each) for each in (ann, cy, stranger)] == ["Bob", "Bob", None]
    assert ann.update.announcement.rematch_of == last

    assert ann.do(actions.Rematch(last)).view.id == bob.view.id != last
    assert (ann.view.preset, ann.view.deals, ann.view.deal_ms) == ("easy", 1, 30_000)
    assert ann.seconds_left > 30
    cy.do(actions.JoinTournament(bob.view.id, stay=True))
    hall.wait(3.5)
    assert [each.own.standing.state for each in (ann, bob, cy)] == ["playing"] * 3
    assert "rematch is for those" in ann.ask(actions.Rematch(ann.view.id))


def test_a_rematch_of_the_halls_event_leaves_its_name_behind_and_waits_for_nobody_who_has_gone(hall, admin):
    cup = create(admin, name="Friday cup", deals=1)
    ann, bob = (hall.account(name).do(actions.JoinTournament(cup)) for name in ("Ann", "Bob"))
    admin.do(actions.ControlTournament(cup, "start"))
    play_to_the_podium(hall, [ann, bob])
    bob.do(actions.SignOut())
    ann.do(actions.Rematch(cup))
    assert (ann.view.name, ann.view.host.name, ann.seconds_left) == ("", "Ann", 5)


def test_the_lobby_knows_each_entry_and_whether_anything_is_left_to_play(hall, admin):
    first, second, all_day = create(admin), create(admin), create(admin, format="open", deals=1)
    ann = hall.account("Ann")
    for timed in (first, second):
        ann.do(actions.JoinTournament(timed, stay=True))
    ann.do(actions.JoinTournament(all_day)).do(actions.StartNow(all_day)).move("draw").give_up()
    admin.do(actions.Disqualify(second, "Ann"))
    ann.do(actions.GoToLobby())
    assert ann.own.entries == (Entry(first, True), Entry(second, False), Entry(all_day, False))
    assert hall.guest().own.entries == ()


def test_a_reaction_at_a_table_stays_at_that_table_for_a_few_seconds(hall):
    ann, bob, elsewhere, idle = hall.seated(), hall.seated(), hall.seated(1), hall.guest()
    ann.do(actions.React("laugh"))
    hall.wait(0.25)
    said = [(ann.you.name, "laugh")]
    assert [reactions(each) for each in (ann, bob, elsewhere, idle)] == [said, said, [], []]
    hall.wait(limits.REACTION_SHOWN_MS / 1000 + 1.25)
    assert reactions(ann) == reactions(bob) == []


def test_from_anywhere_else_it_goes_to_the_walls_and_onlookers_but_never_to_a_racer(hall):
    wall, racer = hall.kiosk("wall"), hall.guest().do(QUICK)
    ann, bob = (hall.account(name).do(actions.Watch(racer.view.id)) for name in ("Ann", "Bob"))
    idle = hall.account("Cyd")
    racer.do(actions.StartNow(racer.view.id))
    hall.wait(4)
    ann.do(actions.React("cheer"))
    idle.do(actions.React("wow"))
    hall.wait(0.25)
    assert reactions(wall) == [("Ann", "cheer"), ("Cyd", "wow")]
    seen = [reactions(each) for each in (bob, idle, racer.move("draw"))]
    assert seen == [[("Ann", "cheer")], [("Cyd", "wow")], []]


def test_reactions_are_limited_for_a_screen_and_for_the_walls(hall):
    ann, wow = hall.guest(), actions.React("wow")
    assert "no such reaction" in ann.ask(actions.React("<b>rude</b>"))
    assert ann.do(wow).ask(wow) == TOO_SOON
    for _ in range(limits.REACTIONS_PER_MINUTE - 1):
        hall.wait(2)
        ann.do(wow)
    hall.wait(10)
    assert ann.do(actions.SignOut()).do(actions.PlayAsGuest()).ask(wow) == TOO_SOON
    hall.wait(45)
    for each in [ann, *(hall.guest() for _ in range(limits.REACTIONS_AT_ONCE - 1))]:
        each.do(wow)
    assert "Many people" in hall.guest().ask(wow)
    hall.seated().do(wow)


def test_staff_turn_reactions_off_at_once_and_until_they_turn_them_on(hall, admin):
    wall, ann = hall.kiosk("wall"), hall.guest().do(actions.React("wow"))
    assert reactions(wall) and "cannot be done" in ann.ask(orders.AllowReactions(False))
    admin.do(orders.AllowReactions(False))
    assert (reactions(wall), ann.link.venue.reactions_off, admin.view.hall.reactions_off) == ([], True, True)
    hall.restart()
    hall.wait(3)
    assert "turned reactions off" in ann.ask(actions.React("wow"))
    admin.do(orders.AllowReactions(True))
    assert reactions(ann.do(actions.React("love"))) == [(ann.you.name, "love")]
