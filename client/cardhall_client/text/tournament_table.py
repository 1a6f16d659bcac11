"""A tournament's table, in words."""

from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import TournamentTable


def table_name(contest: TournamentTable) -> str:
    return _("The final") if contest.final else _("Table {number}").format(number=contest.number)


def round_text(contest: TournamentTable) -> str:
    if contest.round > contest.rounds:
        return _("Tie-break")
    return _("Round {deal} of {deals}").format(deal=contest.round, deals=contest.rounds)


def goal(contest: TournamentTable) -> str:
    if contest.final:
        return _("The biggest stack wins")
    text = ngettext("The best {count} stack goes on", "The best {count} stacks go on", contest.going_on)
    return text.format(count=contest.going_on)


def badge(contest: TournamentTable, seat_number: int) -> str:
    """To hang under a name plate."""
    if seat_number in contest.through:
        return _("Winner") if contest.final else _("Goes on")
    if seat_number in contest.out:
        return _("Out of chips")
    return _("Goes first") if seat_number == contest.first and not contest.through else ""
