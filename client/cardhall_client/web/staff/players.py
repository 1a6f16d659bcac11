"""Players: finding one, their hands and games, and putting things right."""

from urllib.parse import urlencode

from aiohttp import web

from cardhall_client.story import story_of
from cardhall_client.story.words import card_name
from cardhall_client.text import past_games, results, staff as wording
from cardhall_client.text.words import _, chips_text
from cardhall_client.web.staff.forms import take_orders
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared import limits
from cardhall_shared.chips import chips
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import actions, disputes, orders
from cardhall_shared.protocol.reports import PlayerFile
from cardhall_shared.records.checking import parse_record

routes = web.RouteTableDef()


def _page_of(name: str) -> str:
    return "/staff/player?" + urlencode({"name": name})


def _asked(visit: Visit, key: str) -> str:
    return " ".join(visit.request.query.get(key, "").split())


@page(routes.get("/staff/players"))
async def _search(visit: Visit) -> web.Response:
    text = _asked(visit, "text")
    found = (await visit.ask(orders.FindPlayers(text))).report
    return visit.render(
        "staff/players.html", text=text, found=found, wording=wording, chips=chips_text, page_of=_page_of
    )


@page(routes.get("/staff/player"))
async def _player(visit: Visit) -> web.Response:
    name = _asked(visit, "name")
    file = (await visit.ask(disputes.ReadPlayer(name))).report
    assert isinstance(file, PlayerFile)
    before = visit.number("before") if "before" in visit.request.query else None
    return visit.render(
        "staff/player.html",
        file=file,
        games=(await visit.ask(orders.ListGamesOf(name, before))).games,
        page_of=_page_of,
        wording=wording,
        past_games=past_games,
        results=results,
        chips=chips_text,
        card_name=card_name,
        limits=limits,
    )


@page(routes.get("/staff/games/{game}"))
async def _game(visit: Visit) -> web.Response:
    review = (await visit.ask(actions.ReviewGame(number := visit.number("game")))).review
    assert review is not None
    story, name = story_of(parse_record(review.record)), _asked(visit, "name")
    return visit.render("staff/game.html", number=number, story=story, name=name, page_of=_page_of)


def _grant(visit: Visit) -> orders.GrantChips:
    if (amount := wording.typed_chips(visit.text("chips"))) is None:
        text = _("Type a number of chips, from {least} to {most}.")
        raise Refused(text.format(least=chips_text(1), most=chips_text(chips(limits.LARGEST_BET_CHIPS))))
    return orders.GrantChips(visit.text("name"), amount)


take_orders(
    routes,
    {
        "grant": _grant,
        "refund": lambda visit: disputes.RefundGame(visit.text("name"), visit.number("game")),
        "undo-grant": lambda visit: disputes.UndoGrant(visit.text("name"), visit.number("grant")),
        "pin-code": lambda visit: disputes.MakePinCode(visit.text("name")),
        "rename": lambda visit: orders.RenamePlayer(
            visit.text("name"), visit.text("new_name"), visit.is_set("allow")
        ),
        "ban": lambda visit: orders.BanPlayer(visit.text("name"), visit.is_set("banned")),
        "reinstate": lambda visit: actions.Reinstate(visit.number("event"), visit.text("name")),
    },
    leading_to={"rename": lambda visit: _page_of(visit.text("new_name"))},
)
