"""The lobby and its leaderboards, in words."""

from typing import get_args

from cardhall_client.text import blackjack, leagues
from cardhall_client.text.badges import badge_count, every_badge
from cardhall_client.text.formats import event_name, format_of, hosted_title
from cardhall_client.text.next_step import way_in
from cardhall_client.text.players import (
    board_rows,
    leaderboard_captions,
    period_name,
    player_name,
    tally_text,
    what_counts,
    what_it_takes,
)
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.tournament_terms import FIRST_TRY
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.leagues import League, LeaguePlace
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import (
    Announcement,
    ComingEvent,
    DailyBoard,
    FastestBoard,
    Leaderboard,
    LobbyOwn,
    LobbyView,
    Period,
    TableSummary,
    TournamentResult,
    TournamentSummary,
)
from cardhall_shared.solitaire.rules import Preset


@words_for(LobbyView)
def _lobby(_view: LobbyView) -> Words:
    return {
        "presets": {preset: preset_name(preset) for preset in get_args(Preset)},
        "periods": {period: period_name(period) for period in get_args(Period)},
        "first_preset": FIRST_TRY.preset,
        "what_counts": what_counts(),
    }


@words_for(LobbyOwn)
def _own(own: LobbyOwn) -> Words:
    badges = [each._asdict() for each in every_badge(own.badges)]
    return {"tally": tally_text(own.tally), "badge_count": badge_count(own.badges), "badges": badges}


@words_for(Update)
def _ways_in(update: Update) -> Words:
    if not isinstance(update.view, LobbyView):
        return {}
    return {"ways_in": {str(each.id): way_in(each, update)._asdict() for each in update.view.tournaments}}


@words_for(TableSummary)
def _table(table: TableSummary) -> Words:
    return {
        "limits": f"{blackjack.limits(table.min_bet, table.max_bet)} · {blackjack.decks(table.rules)}",
        "pays": blackjack.blackjack_pays(table.rules),
        "dealer_rule": blackjack.dealer_rule(table.rules),
        "edge": blackjack.house_edge(table.edge_percent),
    }


@words_for(TournamentSummary)
def _tournament(event: TournamentSummary) -> Words:
    format_ = format_of(event)
    return {
        "title": hosted_title(event) or format_.title(event.name),
        "terms": format_.listed_terms(event),
        "stage": format_.progress(event, 0),  # the page counts down for itself
    }


@words_for(ComingEvent)
def _coming(event: ComingEvent) -> Words:
    format_ = format_of(event)
    return {"terms": format_.title(format_.rules_name(event.preset))}


@words_for(Announcement)
def _announcement(event: Announcement) -> Words:
    return {"title": hosted_title(event) or event_name(event)}


@words_for(TournamentResult)
def _result(result: TournamentResult) -> Words:
    return {"winners": ", ".join(player_name(each.player) for each in result.podium if each.place == 1)}


@words_for(DailyBoard)
@words_for(FastestBoard)
@words_for(Leaderboard)
def _leaderboard(board: Leaderboard) -> Words:
    title, unit = leaderboard_captions(board)
    rows = [row._asdict() for row in board_rows(board)]
    return {"title": title, "unit": unit, "rows": rows, "empty": "" if rows else what_it_takes(board.contest)}


@words_for(League)
def _league(league: League) -> Words:
    return {
        "state": leagues.state(league),
        "counting": leagues.counting(league),
        "rules": leagues.rules() if league.rows else leagues.how_to_join(),
        "moves": [leagues.movement(league, row) for row in league.rows],
    }


@words_for(LeaguePlace)
def _league_place(mine: LeaguePlace) -> Words:
    return {"place": leagues.place_text(mine)}
