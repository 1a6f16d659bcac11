"""How things stand, in one sentence that is true of the view alone."""

from cardhall_client.text.broadcast.chances import is_last_hand, still_in_it
from cardhall_client.text.broadcast.felt import ranked
from cardhall_client.text.broadcast.track import leaders_of
from cardhall_client.text.formats import blackjack
from cardhall_client.text.players import player_name
from cardhall_client.text.table_status import line_for
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import PlayerView, TableView, TournamentView


def sole_leader(view: TournamentView | TableView) -> PlayerView | None:
    """Heats have none: stacks at different tables do not compete."""
    if isinstance(view, TableView):
        stacks = ranked(view) if view.tournament and not view.tournament.through else []
        return stacks[0][0].player if len(stacks) > 1 and stacks[0][1] > stacks[1][1] else None
    leaders = [each.player for each in view.standings if each.place == 1 and each.score.home]
    return leaders[0] if len(leaders) == 1 else None


def of_tournament(view: TournamentView) -> str:
    """While it is under way."""
    if view.paused:
        return _("The tournament is paused.")
    if view.blackjack:
        return blackjack.goal_text(view) if view.phase == "racing" else blackjack.break_heading(view)[1]
    if not any(each.score.home for each in leaders_of(view)):
        return _("The first card home takes the lead")
    if sole_leader(view) is None:
        return _("Level at the top")
    first, *others = leaders_of(view)
    name = player_name(first.player)
    if not others:
        return _("{name} leads").format(name=name)
    if first.score.won > others[0].score.won and first.score.home <= others[0].score.home:
        return _("{name} leads on deals won").format(name=name)
    if cards := first.score.home - others[0].score.home:
        text = ngettext("{name} leads by {count} card", "{name} leads by {count} cards", cards)
        return text.format(name=name, count=cards)
    is_quicker = first.score.time_ms < others[0].score.time_ms
    return (_("{name} leads on time") if is_quicker else _("{name} leads")).format(name=name)


def of_table(view: TableView) -> str:
    contest = view.tournament
    if contest is None or contest.paused or contest.through or len(view.seats) < 2:
        return line_for(view, Viewer(None, None, None)).text
    if is_last_hand(view) and contest.final:
        return _contenders(view)
    (first, most), (_second, next_most), *_others = ranked(view)
    if most == next_most:
        return _("Level at the top")
    text = _("{name} leads by {chips}")
    return text.format(name=player_name(first.player), chips=chips_text(most - next_most))


def _contenders(view: TableView) -> str:
    hopefuls = still_in_it(view)
    names = [player_name(seat.player) for seat, _stack in ranked(view) if seat.place in hopefuls]
    match names:
        case [name]:
            return _("Nobody can catch {name}").format(name=name)
        case [first, second]:
            return _("It is between {first} and {second}").format(first=first, second=second)
    return _("{count} can still win").format(count=len(names))
