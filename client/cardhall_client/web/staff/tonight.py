"""Tonight: the hall as it is now, and the forms that run it."""

from typing import Any

import msgspec
from aiohttp import web

from cardhall_client.text import staff as wording, turns as turns_wording
from cardhall_client.text.blackjack import limits as bet_limits
from cardhall_client.text.formats import BY_TURNS, FORMATS, event_name, format_of
from cardhall_client.text.players import player_name, players_text
from cardhall_client.text.tournament_terms import question
from cardhall_client.text.words import _
from cardhall_client.web.staff.forms import take_orders
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, orders, staff, turns

routes = web.RouteTableDef()


@page(routes.get("/staff"))
@page(routes.get("/staff/"))
async def _tonight(visit: Visit) -> web.Response:
    return visit.render(
        "staff/tonight.html",
        wording=wording,
        turns=turns_wording,
        event_name=event_name,
        format_of=format_of,
        player_name=player_name,
        players_text=players_text,
        bet_limits=bet_limits,
        listed=limits.LISTED_PLAYERS,
    )


@page(routes.get("/staff/devices"))
async def _devices(visit: Visit) -> web.Response:
    return visit.render("staff/devices.html", wording=wording)


@page(routes.get("/staff/new-event"))
async def _new_event(visit: Visit) -> web.Response:
    key, usual = visit.request.query.get("format"), actions.CreateTournament(actions.Terms())
    chosen = next((each for each in FORMATS if each == key), usual.terms.format)
    return visit.render(
        "staff/new_event.html",
        formats=FORMATS,
        chosen=chosen,
        by_turns=BY_TURNS.get(chosen),
        question=question,
        usual={**msgspec.structs.asdict(usual.terms), "starts_in": usual.starts_in_seconds},
    )


def _announcement(visit: Visit) -> orders.Announce:
    if not (text := visit.text("text")):
        raise Refused(_("Type the announcement first."))
    return orders.Announce(text, visit.number("minutes"))


def _event(visit: Visit) -> actions.CreateTournament:
    given: dict[str, Any] = {
        key: visit.text(key) for key in visit.form if key in actions.Terms.__struct_fields__
    }
    given["heat_size"] = given.get("heat_size") or None
    if given["heat_size"] and not visit.is_set("turns"):
        raise Refused(_("Only an event that is played by turns has a limit to its heats."))
    try:
        terms = msgspec.convert(given, actions.Terms, strict=False)
    except msgspec.ValidationError:
        raise Refused(_("That cannot be shown on a screen. Use plain text.")) from None
    return actions.CreateTournament(terms, visit.number("starts_in") if "starts_in" in visit.form else 0)


def _command(visit: Visit) -> actions.ControlTournament:
    command: Any = visit.text("command")  # checked as it is packed
    seconds = 60 * visit.number("minutes") if command == "extend" else 0
    return actions.ControlTournament(visit.number("event"), command, seconds)


def _wall(visit: Visit) -> orders.ShowOnWall:
    match visit.text("what"):
        case "auto":
            return orders.ShowOnWall("auto")
        case "notices":
            return orders.ShowOnWall("notices")
    return orders.ShowOnWall(visit.number("what"))


take_orders(
    routes,
    {
        "announce": _announcement,
        "take-down": lambda visit: orders.Announce(""),
        "hall": lambda visit: orders.SetHallOpen(visit.is_set("open")),
        "table": lambda visit: orders.SetTableOpen(visit.form.get("name", ""), visit.is_set("open")),
        "mute": lambda visit: orders.Mute(visit.is_set("muted")),
        "reactions": lambda visit: orders.AllowReactions(visit.is_set("allowed")),
        "wall": _wall,
        "pair": lambda visit: orders.ApproveKiosk(visit.text("code"), visit.text("name")),
        "remove-kiosk": lambda visit: orders.RevokeKiosk(visit.text("name")),
        "phones": lambda visit: orders.AllowPhones(visit.is_set("allowed")),
        "join-code": lambda visit: orders.ChangeJoinCode(),
        "remove-phone": lambda visit: orders.RemovePhone(visit.text("name")),
        "revoke": lambda visit: staff.RevokeDevice(visit.text("name")),
        "new-event": _event,
        "event": _command,
        "disqualify": lambda visit: actions.Disqualify(visit.number("event"), visit.text("name")),
        "queue/add": lambda visit: turns.AddToQueue(visit.number("event"), visit.text("name")),
        "queue/call": lambda visit: turns.CallPlayer(visit.number("event"), visit.text("name")),
        "queue/skip": lambda visit: turns.SkipPlayer(visit.number("event"), visit.text("name")),
        "queue/close": lambda visit: turns.CloseQueue(visit.number("event")),
    },
    leading_to={"new-event": lambda visit: "/staff#events"},
)
