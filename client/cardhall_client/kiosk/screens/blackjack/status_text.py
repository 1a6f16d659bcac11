"""The line under the table, with what only the kiosk knows: the bet in the making, and the coach."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.coach import Coaching
from cardhall_client.kiosk.screens.blackjack.status_line import Status
from cardhall_client.kiosk.screens.blackjack.wager import Wager, WagerBehind
from cardhall_client.text import blackjack as wording
from cardhall_client.text.backers import backers_text
from cardhall_client.text.players import player_name
from cardhall_client.text.table_status import Line, following, line_for, question, short_of_chips
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import (
    TableView,
)


def status_for_player(view: TableView, viewer: Viewer, wager: Wager, coaching: Coaching | None) -> Status:
    status = _own_status(view, viewer, wager, coaching)
    return status._replace(detail=status.detail or backers_text(view, viewer.seat_numbers))


def _own_status(view: TableView, viewer: Viewer, wager: Wager, coaching: Coaching | None) -> Status:
    own, asked = viewer.own, viewer.asked_spot(view)
    if own and view.phase == "betting" and not view.tournament and wager.held.main:
        if wager.is_placed(wager.out):
            return Status(_("Your bet is in. Waiting for the others."))
        return Status(_("Tap Bet to confirm the change."), theme.ACCENT)
    if own and asked and coaching and view.phase != "betting":
        return Status(f"{question(view, own, asked)}  {coaching.says}", theme.ACCENT, coaching.explanation)
    return _coloured(line_for(view, viewer))


def status_for_backer(view: TableView, viewer: Viewer, wager: WagerBehind) -> Status:
    spot, backing = viewer.backed(view) or (None, None)
    chosen = next((seat.player for seat in view.seats if seat.place == wager.seat_number), None)
    if spot and backing and backing.net is None:
        text = _("You are behind {name} with {chips}.")
        stake = chips_text(sum(backing.stakes) + backing.insurance)
        message = Status(text.format(name=player_name(spot.player), chips=stake), detail=following(backing))
        if wager.held.main:
            return message._replace(text="  ".join([message.text, _("Your next bet is in.")]))
        return message
    if chosen and wager.is_placed(wager.out):
        text = _("Your {chips} is behind {name} for the next deal.")
        message = Status(text.format(name=player_name(chosen), chips=chips_text(wager.out.main)))
    elif not wager.most:
        message = _coloured(short_of_chips(view))
    else:
        text = (
            _("Bet behind {name}, or tap another name.") if len(view.seats) > 1 else _("Bet behind {name}.")
        )
        message = Status(text.format(name=player_name(chosen) if chosen else ""), theme.ACCENT)
    if backing and backing.net is not None:
        text = f"{wording.net_sentence(backing.net)}  {message.text}"
        message = Status(text, theme.net_colour(backing.net))
    return message._replace(detail=following(backing))


def _coloured(line: Line) -> Status:
    colours = {"": theme.TEXT, "accent": theme.ACCENT, "good": theme.GOOD, "bad": theme.BAD}
    return Status(line.text, colours[line.tone], line.detail)
