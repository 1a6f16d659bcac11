"""Wording that the staff menu and the console share."""

import math
import re
from typing import Literal

from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.players import players_text
from cardhall_client.text.turns import length_text
from cardhall_client.text.words import SPOKEN, _, chips_text, clock_text, ngettext
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.protocol.disputes import Grant
from cardhall_shared.protocol.reports import FoundPlayer
from cardhall_shared.protocol.staff import DeviceStatus, Rights
from cardhall_shared.protocol.views import StatusView, TournamentView

WallChoice = int | Literal["notices", "auto"]


ANNOUNCEMENT_MINUTES = (1, 5, 15, 60)


def usual_announcements() -> list[str]:
    return [_("Last orders, please"), _("We close in ten minutes")]


def wall_text(status: StatusView) -> str:
    return wall_choices(status).get(status.hall.wall, (_("Automatic"), ""))[0]


def wall_choices(status: StatusView) -> dict[WallChoice, tuple[str, str]]:
    """Each with its name and a note."""
    choices: dict[WallChoice, tuple[str, str]] = {
        "auto": (_("Automatic"), _("Whatever is best to watch")),
        "notices": (_("Notices"), _("The programme and the leaders")),
    }
    for event in live_tournaments(status):
        choices[event.id] = event_name(event), state_text(event)
    for table in status.tables:
        count = len({seat.player.id for seat in table.seats})
        choices[table.id] = table.name, players_text(count)
    return choices


def live_tournaments(status: StatusView) -> list[TournamentView]:
    return [each for each in status.tournaments if each.phase not in ("finished", "cancelled")]


def state_text(event: TournamentView) -> str:
    phases = {"waiting": _("Not yet started"), "break": _("In a break")}
    state = _("Paused") if event.paused else phases.get(event.phase, _("In play"))
    return f"#{event.id} · {state} · {players_text(event.entrants)}"


def time_left_text(event: TournamentView, status: StatusView) -> str:
    """Empty while its tables or turns each have a clock of their own."""
    if (left_ms := dict(status.clocks).get(event.id)) is None:
        return ""
    if event.phase != "racing":
        text = _("Starts in {time}") if event.phase == "waiting" else _("The break ends in {time}")
    elif event.turns or event.blackjack:
        return ""
    else:
        text = _("Closes in {time}") if format_of(event).self_paced else _("This deal ends in {time}")
    seconds = math.ceil(left_ms / 1000)
    return text.format(time=clock_text(seconds) if seconds < 3600 else length_text(left_ms))


def extensions(event: TournamentView) -> tuple[int, int]:
    """The minutes that staff are offered to add."""
    return (30, 120) if format_of(event).self_paced else (1, 5)


def phones_text(status: StatusView) -> str:
    if not status.phones_on:
        return _("Phones are off")
    if not any(gateway.online for gateway in status.gateways):
        return _("No gateway is running")
    count = sum(phone.online for phone in status.phones)
    return ngettext("{count} phone is online", "{count} phones are online", count).format(count=count)


def about_player(player: FoundPlayer) -> str:
    kind = _("Banned") if player.banned else _("Guest") if player.guest else _("Account")
    parts = [kind, player.kiosk]
    if player.spelling and not player.guest:
        parts.append(_("signs in as {spelling}").format(spelling=player.spelling))
    return " · ".join(filter(None, parts))


def grant_text(grant: Grant) -> str:
    text = _("Refund of {chips} for game {game}") if grant.game else _("Grant of {chips}")
    text = text.format(chips=chips_text(grant.amount), game=grant.game)
    if grant.taken_back is None:
        return text
    return " · ".join((text, _("Undone: {chips} taken back").format(chips=chips_text(grant.taken_back))))


def typed_chips(text: str) -> int | None:
    """In tenths, with the separators of the reader's language. None unless it is an amount to grant."""
    thousands, decimal = re.escape(SPOKEN.get().thousands), re.escape(SPOKEN.get().decimal)
    whole = f"[0-9]{{1,9}}|[0-9]{{1,3}}(?:(?:{thousands}| )[0-9]{{3}}){{1,2}}"
    found = re.fullmatch(rf"\+?({whole})(?:{decimal}([0-9])0?)?", text.strip())
    tenths = chips(int(re.sub("[^0-9]", "", found[1]))) + int(found[2] or 0) if found else 0
    return tenths if 0 < tenths <= chips(limits.LARGEST_BET_CHIPS) else None


def pin_code_advice(name: str) -> str:
    text = _("Tell {name} this code. At a kiosk they choose Sign in, then Forgot my PIN, within ten minutes.")
    return text.format(name=name)


def rights_text(rights: Rights) -> str:
    return _("All rights") if rights == "all" else _("Runs the night")


def device_text(device: DeviceStatus) -> str:
    return " · ".join((rights_text(device.rights), lasts_text(device.left_seconds)))


def lasts_text(seconds: int) -> str:
    if (hours := math.ceil(seconds / 3600)) <= 48:
        return ngettext("Ends in {count} hour", "Ends in {count} hours", hours).format(count=hours)
    days = round(hours / 24)
    return ngettext("Ends in {count} day", "Ends in {count} days", days).format(count=days)
