"""A tournament's table, in words."""

from cardhall_client.text.tournaments import round_of
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views import TournamentTable


def table_text(number: int) -> str:
    return _("Table {number}").format(number=number)


def table_name(contest: TournamentTable) -> str:
    return _("The final") if contest.final else table_text(contest.number)


def round_text(number: int, rounds: int) -> str:
    return _("Tie-break") if number > rounds else round_of(number, rounds)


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
