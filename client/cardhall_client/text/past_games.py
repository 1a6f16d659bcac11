"""Finished games, and what the solver made of them, in words."""

from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.blackjack.hand import count
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.profile import RecentHand
from cardhall_shared.protocol.views import GameSummary, PlayerView
from cardhall_shared.solver.turning_point import Findings


def kind(game: GameSummary) -> str:
    if game.game == "blackjack":
        return _("Tournament hand") if game.in_tournament else _("Blackjack")
    return _("Tournament deal") if game.in_tournament else _("Solitaire")


def spoken_of(game: GameSummary, viewer: int | None) -> PlayerView:
    return game.players[_subject(game, viewer)]


def who_played(game: GameSummary, viewer: int | None) -> str:
    name, others = player_name(spoken_of(game, viewer)), len(game.players) - 1
    text = ngettext("{name} and {count} other", "{name} and {count} others", others)
    return text.format(name=name, count=others) if others else name


def result(game: GameSummary, viewer: int | None) -> str:
    if game.game == "blackjack":
        net = (game.stack_nets or game.nets)[_subject(game, viewer)]
        return chips_text(net, signed=True) if net else _("Even")
    return cards_home(game.home or 0)


def hand_verdict(hand: RecentHand) -> str:
    if len(hand.hands) > 1:
        return _("Split in {count}").format(count=len(hand.hands))
    text = {
        "blackjack": _("Blackjack!"),
        "win": _("{total} beats {dealer}"),
        "dealer_bust": _("Dealer bust"),
        "push": _("{total} ties"),
        "lose": _("{total} loses to {dealer}"),
        "dealer_blackjack": _("{total} loses"),
        "bust": _("Bust {total}"),
        "surrender": _("Surrendered"),
    }[hand.outcomes[0]]
    return text.format(total=count(hand.hands[0])[0], dealer=count(hand.dealer)[0])


def hand_stake(hand: RecentHand) -> str:
    text = _("Behind {chips}") if hand.behind else _("Staked {chips}")
    return text.format(chips=chips_text(hand.staked or hand.bet))


def shuffle_check(proof: str) -> str:
    """On what `replay` makes of a record's proof."""
    return {
        "verified": _("The shuffle checks out."),
        "pending": _("Not checked yet: this shoe is still in play."),
        "failed": _("The shuffle fails its check. Tell the staff."),
    }[proof]


def cards_home(home: int) -> str:
    return _("All home") if home == len(DECK) else _("{home} of {all} home").format(home=home, all=len(DECK))


def age(seconds: int) -> str:
    minutes, hours, days = seconds // 60, seconds // 3600, seconds // 86_400
    if days:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    if hours:
        return _("{count} h ago").format(count=hours)
    return _("{count} min ago").format(count=minutes) if minutes else _("Just now")


def verdict(findings: Findings | None, moves: int) -> str:
    """On a game that was not won, of so many moves."""
    if findings is None:
        return _("The solver is going over this game…")
    winnable, lost = findings.last_winnable, findings.first_lost
    if findings.losing_move:
        return _("After move {lost}, this deal could no longer be won, even knowing every card.").format(
            lost=lost
        )
    if lost == 0:
        return _("This deal could never have been won.")
    if winnable == moves:
        return _("This game could still have been won when it ended.")
    if lost is None:
        return _("Undecided: the solver could not tell whether this game was lost.")
    if winnable is None:
        return _("Undecided: it was lost by move {lost}, but the solver could not tell since when.").format(
            lost=lost
        )
    text = _("Undecided: it was lost between moves {first} and {lost}, but the solver could not tell where.")
    return text.format(first=winnable + 1, lost=lost)


def _subject(game: GameSummary, viewer: int | None) -> int:
    """The seat that a listing speaks of: the viewer's, or else a person's."""
    players = game.players
    return min(range(len(players)), key=lambda seat: (players[seat].id != viewer, players[seat].bot))
