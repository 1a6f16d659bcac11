"""The pages of how to play, for the rules and the offers of one table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardhall_client.kiosk.ui.widgets.lessons import THEN, Figure, Lesson
from cardhall_client.text import blackjack as wording, tournament_table
from cardhall_client.text.words import _
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.blackjack.side_bets import Combination
from cardhall_shared.protocol.views import TableView, TournamentTable

Topic = Literal["game", "side_bets", "behind", "extras", "contest"]


class Page(NamedTuple):
    tab: str
    title: str
    lessons: Sequence[Lesson]  # either all with figures, or all without
    footnote: str = ""


def pages_for(view: TableView) -> dict[Topic, Page]:
    pages: dict[Topic, Page] = {"game": _game(view)}
    if view.tournament:
        return pages | {"contest": _contest(view, view.tournament)}
    if view.side_bets:
        pages["side_bets"] = _side_bets(view)
    return pages | {"behind": _behind(view.rules), "extras": _extras()}


def _game(view: TableView) -> Page:
    rules = view.rules
    soft, hard = wording.total(17, soft=True), wording.total(16, soft=False)
    lessons = [
        Lesson(
            _("Beat the dealer"),
            _("Get closer to 21 than the dealer, without going over. Picture cards count 10."),
            (Figure("KH 9C", allowed=True, caption="19"), Figure("QS 6D 8C", allowed=False, caption="24")),
        ),
        Lesson(
            _("Aces"),
            _("An ace counts 11, and the hand is soft, until that would bust it. Then it counts 1."),
            (Figure("AD 6S", caption=soft), THEN, Figure("AD 6S 9H", caption=hard)),
        ),
        Lesson(
            wording.blackjack_pays(rules),
            _("An ace and a ten-value card, as your first two cards. Other wins pay 1 to 1."),
            (Figure("AS JH", caption=wording.total(21, soft=True, natural=True)),),
        ),
        _doubling(rules),
        _splitting(rules),
        Lesson(
            _("Insurance pays 2 to 1"),
            _("When the dealer shows an ace, half your bet says that the dealer has blackjack."),
            (Figure("AC back"), THEN, Figure("AC KD")),
        ),
    ]
    footnote = [wording.dealer_rule(rules), *wording.small_print(rules)]
    footnote.append(wording.limits(view.min_bet, view.max_bet))
    return Page(_("The game"), _("How to play blackjack"), lessons, " · ".join(footnote))


def _doubling(rules: Rules) -> Lesson:
    texts = {
        "any": _("On any two cards, you may double your bet for exactly one more card."),
        "9-11": _("On a hard 9, 10 or 11, you may double your bet for exactly one more card."),
        "10-11": _("On a hard 10 or 11, you may double your bet for exactly one more card."),
    }
    figures = (Figure("6H 5C"), THEN, Figure("6H 5C TD", lifted=1, caption="×2"))
    return Lesson(wording.move_name("double"), texts[rules.double_on], figures)


def _splitting(rules: Rules) -> Lesson:
    title = wording.move_name("split")
    if rules.max_hands == 1:
        return Lesson(title, _("Pairs cannot be split at this table."), (Figure("8D 8C", allowed=False),))
    text = _("A second bet makes a pair into two hands, up to {count} hands in all.")
    figures = (Figure("8D 8C"), THEN, Figure("8D"), Figure("8C"))
    return Lesson(title, text.format(count=rules.max_hands), figures)


def _side_bets(view: TableView) -> Page:
    examples: dict[Combination, tuple[str, str]] = {
        "same_suit": ("8H 8H", _("Your first two cards have the same rank and suit.")),
        "same_colour": ("8H 8D", _("Your first two cards have the same rank and colour.")),
        "mixed_colours": ("8H 8S", _("Your first two cards have the same rank, one red and one black.")),
        "flush": ("2C 9C KC", _("Your first two cards and the dealer's up card are of one suit.")),
        "straight": (
            "QD KS AH",
            _("Your first two cards and the dealer's up card make a run. An ace is high or low."),
        ),
        "three_of_a_kind": (
            "7S 7D 7C",
            _("Your first two cards and the dealer's up card have the same rank."),
        ),
    }
    lessons = [
        Lesson(
            f"{wording.side_bet_name(table.kind)} · {wording.combination_name(made)}",
            examples[made][1],
            (Figure(examples[made][0], caption=_("{pays} to 1").format(pays=pays)),),
        )
        for table in view.side_bets
        for made, pays in table.pays
    ]
    footnote = _("Tap a pay table to bet on it, up to your main bet. The deal alone decides it.")
    return Page(_("Side bets"), _("How side bets pay"), lessons, footnote)


def _behind(rules: Rules) -> Page:
    points = {
        _("Back a seat"): _(
            "While you watch, bet behind any player for the next deal. They make the moves, and your bet"
            " wins or loses as theirs does."
        ),
        wording.move_name("split"): _(
            "The same again is taken from your chips for the new hand. If you cannot pay, your bet stays on"
            " the first hand."
        ),
        wording.move_name("double"): _(
            "The same again is taken from your chips. If you cannot pay, your bet stays single."
        ),
        wording.move_name("insure"): _(
            "Half your bet is taken from your chips, and pays 2 to 1. If you cannot pay, you are not insured."
        ),
        wording.move_name("surrender"): _("You get half your bet back, as they do.")
        if rules.surrender
        else _("This table allows no surrender."),
        _("No cards"): _("If the player sits the round out, or leaves before the deal, your bet comes back."),
    }
    return Page(_("Behind"), _("Betting behind"), _in_words(points))


def _extras() -> Page:
    points = {
        _("The coach"): _(
            "Switch it on to see the best play for this table's rules, known as basic strategy. It counts"
            " no cards."
        ),
        _("Averages"): _(
            "Each move then shows the chips that it would win or lose on average, over very many hands like"
            " yours. A poor hand loses whatever you do, and the best play loses least."
        ),
        _("More seats"): _(
            "At a quiet table you may add seats, up to three. Your bet goes on each, and you play them in"
            " turn."
        ),
        _("Making room"): _("Spare seats are given up when more people come."),
    }
    return Page(_("More"), _("Coach and seats"), _in_words(points))


def _contest(view: TableView, table: TournamentTable) -> Page:
    points = {
        _("Stacks"): _(
            "Everyone starts with the same stack of tournament chips. Your own chips are not at stake."
        ),
        _("Betting"): _(
            "Everyone must bet, in turn, and a bet is final. The first seat moves on by one each round."
        ),
        _("Winning"): _(
            "After the last round the best stacks go on to the final, where the biggest wins. A tie plays"
            " one more round."
        ),
        _("Away"): _("If your time runs out or you leave, the table bets the minimum for you."),
    }
    footnote = [
        tournament_table.round_text(table.round, table.rounds),
        tournament_table.goal(table),
        wording.limits(view.min_bet, view.max_bet),
    ]
    return Page(_("Tournament"), _("How the tournament works"), _in_words(points), " · ".join(footnote))


def _in_words(points: dict[str, str]) -> list[Lesson]:
    return [Lesson(title, text, ()) for title, text in points.items()]
