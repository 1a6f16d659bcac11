"""A tournament's table, in words."""

from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.tournaments import round_of
from cardhall_client.text.words import _, chips_text, ngettext
from cardhall_shared.protocol.views import SeatView, TableView, TournamentTable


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


def standing(view: TableView, viewer: Viewer) -> tuple[str, str]:
    """The viewer's stack and how it compares, or for a spectator the biggest."""
    worths = {seat.place: worth(view, seat) for seat in view.seats}
    if not viewer.own or viewer.own.place not in worths:
        return chips_text(max(worths.values(), default=0)), _("Biggest stack")
    mine = worths.pop(viewer.own.place)
    lead = mine - max(worths.values(), default=0)
    text = (
        _("{chips} ahead") if lead > 0 else _("{chips} behind the leader") if lead else _("Level at the top")
    )
    return _("You have {chips}").format(chips=chips_text(mine)), text.format(chips=chips_text(abs(lead)))


def worth(view: TableView, seat: SeatView) -> int:
    """A stack with what it has on the felt, so that betting does not look like falling behind."""
    live = [spot for spot in view.spots if spot.place == seat.place and spot.net is None]
    on_felt = sum(spot.insurance + sum(hand.stake for hand in spot.hands) for spot in live)
    return seat.chips + seat.bet + on_felt
