"""A table, in words. A page deals a card at a time, so it is given a hand's total after each card."""

from cardhall_client.text import blackjack, tournament_table
from cardhall_client.text.table_status import ending, following, line_for
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.blackjack.events import ClockPlayed, Played
from cardhall_shared.blackjack.hand import count
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.cards import Card
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import (
    BackingView,
    DealerView,
    HandView,
    Missed,
    PayTable,
    ShoeView,
    TableView,
    TournamentTable,
)


@words_for(Update)
def _for_viewer(update: Update) -> Words:
    if not isinstance(view := update.view, TableView):
        return {}
    viewer = Viewer.of(update)
    line = line_for(view, viewer)
    words: dict[str, object] = {"status": line._asdict(), "ending": ending(view, viewer)}
    if view.tournament:
        words["stack"], words["lead"] = tournament_table.standing(view, viewer)
    return words


@words_for(TableView)
def _table(view: TableView) -> Words:
    terms = [blackjack.dealer_rule(view.rules), *blackjack.small_print(view.rules)]
    return {
        "name": tournament_table.table_name(view.tournament) if view.tournament else view.name,
        "pays": blackjack.blackjack_pays(view.rules),
        "dealer_rule": terms[0],
        "small_print": " · ".join([*terms, blackjack.limits(view.min_bet, view.max_bet)]),
    }


@words_for(HandView)
def _hand(hand: HandView) -> Words:
    counts = [count(cards) for cards in _as_dealt(hand.cards)]
    return {
        "verdict": blackjack.verdict(hand),
        "points": [points for points, _soft in counts],
        "totals": [blackjack.total(points, soft, hand.natural and points == 21) for points, soft in counts],
    }


@words_for(DealerView)
def _dealer(dealer: DealerView) -> Words:
    steps = _as_dealt(dealer.cards)
    return {"points": [count(cards)[0] for cards in steps], "totals": [*map(blackjack.dealer_total, steps)]}


def _as_dealt(cards: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    return [cards[: index + 1] for index in range(len(cards))]


@words_for(ShoeView)
def _shoe(shoe: ShoeView) -> Words:
    return {"left": blackjack.cards_left(shoe)}


@words_for(PayTable)
def _pay_table(table: PayTable) -> Words:
    odds = [(made, _("{pays} to 1").format(pays=pays)) for made, pays in table.pays]
    lines = [f"{blackjack.combination_name(made)} {text}" for made, text in odds]
    return {"name": blackjack.side_bet_name(table.kind), "best": odds[0][1], "pays": " · ".join(lines)}


@words_for(BackingView)
def _backing(backing: BackingView) -> Words:
    return {
        "following": following(backing) if backing.not_followed else "",
        "result": "" if backing.net is None else blackjack.net_sentence(backing.net),
    }


@words_for(TournamentTable)
def _contest(contest: TournamentTable) -> Words:
    return {
        "round": tournament_table.round_text(contest.round, contest.rounds),
        "goal": tournament_table.goal(contest),
        "badges": [tournament_table.badge(contest, place) for place in range(SEATS)],
    }


@words_for(Played)
def _played(event: Played) -> Words:
    return {"move": blackjack.move_name(event.move)}


@words_for(ClockPlayed)
def _clock_played(event: ClockPlayed) -> Words:
    return {"notice": blackjack.clock_notice(event.move)}


@words_for(Missed)
def _missed(missed: Missed) -> Words:
    return {
        "story": " ".join(blackjack.missed_story(missed)),
        "dealer": blackjack.missed_dealer(missed),
        "hands": blackjack.missed_hands(missed),
        "brief": blackjack.missed_in_brief(missed),
        "result": blackjack.net_sentence(missed.net or 0),
    }
