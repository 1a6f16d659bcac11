from datetime import date, datetime

import pytest

from cardhall_server.settings.file import check_text
from cardhall_shared import limits
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.results import ListResults, ReadLeague, ReadResult
from tests.support.hall import Hall
from tests.support.nights import SEED, accounts, begin, play_deal, race

DAY_MS = 86_400_000
WINTER = {"name": "Winter", "starts": "2026-01-03", "ends": "2026-01-06", "events": ["FRIDAY"], "best": 2}
SPRING = {**WINTER, "starts": "2026-01-07", "ends": "2026-03-01"}


class Venue:
    def __init__(self, leagues=(WINTER,), **settings):
        self.hall = Hall(leagues=list(leagues), **settings)
        self.admin, self.lobby = self.hall.kiosk("admin"), self.hall.kiosk()
        self.admin.may_be_released = False
        self.players = accounts(self.hall, "Ann Bob Cat")

    def night(self, *homes, name="Friday"):
        number = race(self.hall, self.admin, self.players[: len(homes)], homes, name)
        self.hall.wait(31)
        self.pass_days(1)
        return number

    def pass_days(self, days, **settings):
        self.hall.restart(down_for_ms=days * DAY_MS, **settings)
        self.hall.wait(2)

    def table(self):
        (league,) = self.lobby.view.leagues
        return [(row.place, row.name, row.points, row.moved) for row in league.rows]

    def ask(self, question):
        return self.admin.do(question).answers[-1].report

    def champions(self):
        return [[row.name for row in league.champions] for league in self.ask(ListResults()).leagues]


def test_points_go_by_place_among_the_accounts_that_played_and_only_the_best_count():
    venue = Venue()
    venue.players += [venue.hall.guest(), venue.hall.account("Dan")]
    venue.night(3, 2, 1, 4, 0)
    assert venue.table() == [(1, "Ann", 3, None), (2, "Bob", 2, None), (3, "Cat", 1, None)]
    venue.night(1, 3, 4, 0, 2)
    assert venue.table() == [(1, "Cat", 5, 2), (2, "Bob", 5, 0), (3, "Ann", 4, -2), (4, "Dan", 2, None)]
    venue.night(2, 1)
    assert venue.table()[:3] == [(1, "Ann", 5, 2), (2, "Cat", 5, -1), (3, "Bob", 5, -1)]
    ann = venue.players[0]
    (place,) = ann.profile().leagues
    assert (ann.own.leagues, place.players, place.row.played, place.row.wins) == ((place,), 4, 3, 2)
    assert venue.ask(ReadLeague(place.league)).league.rows[0].scores == (3, 2)


def test_only_the_named_events_within_the_dates_count_even_if_the_league_came_later():
    venue = Venue([], began_at=datetime(2026, 1, 2, 12))
    venue.night(1, 2)
    venue.night(1, 2, name="Sunday")
    venue.night(2, 1)
    venue.pass_days(0, leagues=[WINTER])
    assert venue.table() == [(1, "Ann", 2, None), (2, "Bob", 1, None)]


def test_an_event_that_is_named_by_its_id_counts_under_any_name():
    league, event = {**WINTER, "events": ["weekly"]}, {"id": "weekly", "at": "12:01", "deals": 1}
    venue = Venue([league])
    for name, days in (("Friday", 0), ("Big Night", 1)):
        venue.hall.restart(
            days * DAY_MS - venue.hall.now_ms, leagues=[league], programme=[{**event, "name": name}]
        )
        venue.hall.wait(2)
        venue.hall.deal_next(SEED)
        for player in venue.players:
            player.do(actions.JoinTournament(venue.lobby.view.tournaments[0].id))
        venue.hall.wait(59)
        play_deal(venue.players, (3, 2, 1))
    venue.hall.wait(1)
    assert (venue.table()[0], venue.hall.differences()) == ((1, "Ann", 6, 0), [])


def test_the_table_follows_a_result_a_correction_and_a_new_name_at_once():
    venue = Venue()
    number = race(venue.hall, venue.admin, venue.players, (3, 2, 1))
    for order, names in [
        (orders.RenamePlayer("Bob", "Rob"), ["Ann", "Rob", "Cat"]),
        (actions.Disqualify(number, "Ann"), ["Rob", "Cat"]),
        (actions.Reinstate(number, "Ann"), ["Ann", "Rob", "Cat"]),
    ]:
        venue.admin.do(order)
        venue.hall.wait(1)
        assert [name for _, name, *_ in venue.table()] == names


def test_a_season_waits_for_its_last_event_and_a_dead_heat_shares_it():
    venue = Venue(began_at=datetime(2026, 1, 6, 23, 59))
    begin(venue.hall, venue.admin, venue.players, name="Friday", deals=1)
    venue.hall.wait(70)
    assert not venue.lobby.view.leagues[0].over
    play_deal(venue.players, (2, 2, 1))
    venue.hall.wait(1)
    assert [row.name for row in venue.lobby.view.leagues[0].champions] == ["Ann", "Bob"]


def test_a_champion_outlives_pruning_edits_and_the_leagues_leaving_the_settings():
    venue = Venue(history_days=1)
    first = venue.night(3, 2, 1)
    venue.night(1, 2, name="Sunday")
    venue.night(2, 1)
    assert (venue.champions(), venue.table()[0]) == ([[]], (1, "Ann", 5, 0))
    for leagues in ([WINTER], [{**WINTER, "events": ["Sunday"]}], [{**WINTER, "name": "Renamed"}], [SPRING]):
        venue.pass_days(1, leagues=leagues, history_days=1)
        assert venue.champions()[-1] == ["Ann"]
    assert "no result" in venue.admin.ask(ReadResult(first))
    assert venue.hall.db.execute("SELECT DISTINCT event FROM points").fetchall() == [("friday",)]
    assert [(each.name, each.is_champion) for each in venue.players[0].profile().leagues] == [
        ("Renamed", True)
    ]
    assert (venue.table(), venue.players[1].profile().leagues, venue.hall.differences()) == ([], (), [])
    venue.admin.do(orders.ErasePlayer("Ann"))
    for _ in range(3):
        venue.pass_days(1)
    assert venue.champions()[-1][0].startswith("Erased")


@pytest.mark.parametrize(
    ("edited", "champions"),
    [
        ([{**WINTER, "name": "Renamed", "best": 1}], [["Ann"]]),
        ([{**WINTER, "ends": "2026-02-01"}], [[]]),
        ([SPRING], [[], ["Ann"]]),
        ([], [["Ann"]]),
    ],
)
def test_an_edit_in_mid_season_is_the_same_season_unless_both_dates_are_new(edited, champions):
    venue = Venue([WINTER, {**WINTER, "name": "Mistake", "events": ["Never"]}])
    venue.night(2, 1)
    venue.pass_days(0, leagues=edited)
    venue.pass_days(4)
    assert venue.champions() == champions


def test_a_gateway_is_told_only_of_the_halls_own_events_a_page_at_a_time(monkeypatch):
    monkeypatch.setattr(limits, "LISTED_PAST_EVENTS", 2)
    venue = Venue()
    numbers = [venue.night(2, 1) for _ in range(3)]
    host, gateway = venue.players[0].do(actions.OpenTournament(deals=1)), venue.hall.gateway()
    venue.hall.wait(46)
    private = host.give_up().view.id
    page = gateway.do(ListResults()).answers[-1].report
    older = gateway.do(ListResults(page.more)).answers[-1].report
    assert ([each.id for each in page.events + older.events], older.more) == (numbers[::-1], None)
    assert (bool(gateway.ask(ReadResult(private))), venue.ask(ListResults()).events[0].id) == (True, private)


LEAGUE = '[[leagues]]\nname = "Winter"\nstarts = 2026-01-03\nends = "6 March 2026"\nevents = ["Friday"]\n'


def test_a_misspelt_event_is_warned_of():
    programme = '[[programme]]\nname = "{}"\nat = "20:00"\n'
    assert "write 'Fridays'" in str(*check_text(LEAGUE + programme.format("Fridays")).warnings)
    assert [check_text(LEAGUE + programme.format(name)).warnings for name in ("FRIDAY", "Quiz")] == [[], []]


def test_a_league_is_read_as_people_write_it():
    assert check_text(LEAGUE).value.leagues[0].ends == date(2026, 3, 6)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (LEAGUE.replace("2026-01", "2026-04"), "is after ends"),
        (LEAGUE * 2, "two leagues are named"),
        (LEAGUE + "best = 0", "best"),
        (LEAGUE.replace('"Friday"', ""), "events"),
    ],
)
def test_a_mistake_in_a_league_is_named(text, complaint):
    assert complaint in str(*check_text(text).mistakes)


@pytest.mark.parametrize("leagues", [[{**WINTER, "best": 1}], []], ids=["edited", "taken out"])
def test_a_champion_outlives_a_boot_in_the_past(leagues):
    venue = Venue()
    for homes in (1, 3, 2), (2, 1), (2, 1, 3):
        venue.night(*homes)
    venue.night(2, 1)
    champions = venue.champions()
    if leagues:
        venue.pass_days(1, leagues=leagues)
    venue.hall.began_at -= (wrong_by_s := 26 * 365 * 86_400)
    venue.pass_days(0, leagues=leagues)
    venue.hall.began_at += wrong_by_s
    venue.pass_days(1)
    (league,) = venue.ask(ListResults()).leagues
    assert (league.ends, league.best, league.held) == (WINTER["ends"], 2, 4)
    assert venue.champions() == champions != [[]]
