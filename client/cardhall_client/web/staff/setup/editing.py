"""Shows a section's form, and saves it. A form that is refused comes back as it was typed."""

from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
from aiohttp import web

from cardhall_client.text.words import _, set_apart
from cardhall_client.web.staff.setup import edges
from cardhall_client.web.staff.setup.fields import Texts, Values, by_field, changes, patch_of, texts_of
from cardhall_client.web.staff.setup.reading import HOME, read_settings
from cardhall_client.web.staff.setup.sections import SECTIONS, Section, counted_as
from cardhall_client.web.staff.visit import Visit, page
from cardhall_shared.errors import Refused
from cardhall_shared.protocol.settings import ChangeSetting, CheckSetting, SettingCheck, UndoSetting

routes = web.RouteTableDef()

_LISTS = "|".join(path for path, each in SECTIONS.items() if each.adding)
_SINGLES = "|".join(path for path, each in SECTIONS.items() if not each.adding)
_FORM_BYTES = 65_536  # with two full lists of dates, as typed and as they were


@dataclass
class _Sheet:
    """A form as someone is filling it in."""

    path: str
    number: int  # as in `Section.key_of`
    revision: str
    was: Texts  # what the file had at that revision
    typed: Texts
    league_name: str = ""  # by which a league knows this event, and must go on knowing it
    mistakes: Texts = field(default_factory=dict)

    @property
    def section(self) -> Section:
        return SECTIONS[self.path]

    @property
    def list_page(self) -> str:
        return f"{HOME}/{self.path}" if self.section.adding else HOME

    def item_in(self, hall: Values) -> Values:
        part: Any = hall.get(self.section.key, {}) if self.section.key else hall
        if not self.section.adding:
            return dict(part)
        return dict(part[self.number - 1]) if 0 < self.number <= len(part) else {}


def _opened(path: str, number: int, revision: str, hall: Values) -> _Sheet:
    sheet = _Sheet(path, number, revision, {}, {})
    section, item = sheet.section, sheet.item_in(hall)
    if number and not item:
        raise Refused(_("That is no longer in the settings."))
    sheet.typed = texts_of(section.fields(hall, item), item or {**section.usual, **section.suggested})
    sheet.was = {key: text for key, text in sheet.typed.items() if item or key.split(".")[0] in section.usual}
    if item.get("id", "") is None and any(counted_as(item, league) for league in hall["leagues"]):
        sheet.league_name = item["name"]
    return sheet


def _posted(visit: Visit) -> _Sheet:
    path = visit.request.match_info["section"]
    try:
        was = msgspec.json.decode(visit.form.get("was", ""), type=Texts)
    except msgspec.DecodeError:
        raise web.HTTPBadRequest(text="That form could not be read.") from None
    typed = {each.key: each.typed_in(visit.form) for each in SECTIONS[path].fields({}, {})}
    league_name = visit.form.get("league_name", "")
    return _Sheet(path, visit.number("number"), visit.text("revision"), was, typed, league_name)


@page(routes.get(f"{HOME}/{{section:{_SINGLES}}}"))
@page(routes.get(f"{HOME}/{{section:{_LISTS}}}/new"))
@page(routes.get(f"{HOME}/{{section:{_LISTS}}}/{{number:[1-9][0-9]?}}"))
async def _form(visit: Visit) -> web.Response:
    asked, (file, hall) = visit.request.match_info, await read_settings(visit)
    sheet = _opened(asked["section"], int(asked.get("number", 0)), file.revision, hall)
    if "days" in sheet.typed:
        sheet.typed["days"] = visit.request.query.get("day", sheet.typed["days"])
    return await _shown(visit, sheet, hall)


@page(routes.post(f"{HOME}/{{section:{_SINGLES}|{_LISTS}}}"), _FORM_BYTES)
async def _save(visit: Visit) -> web.Response:
    sheet = _posted(visit)
    if not (patch := patch_of(sheet.section.fields({}, {}), sheet.typed, sheet.was)):
        return visit.done(_("Nothing was changed."), to=sheet.list_page)
    if "name" in patch and sheet.league_name:
        patch["id"] = sheet.league_name
    key, value = sheet.section.key_of(sheet.number), msgspec.json.encode(patch).decode()
    # It is not checked first: to the second half of a double tap, the first would look like a mistake.
    try:
        await visit.give(order := ChangeSetting(key, value, sheet.revision))
    except Refused as refused:
        sheet.mistakes = {"": refused.reason}
        return await _shown(visit, *await _explained(visit, sheet, order))
    return visit.done(_("Saved, and in force."), to=sheet.list_page)


async def _explained(visit: Visit, sheet: _Sheet, order: ChangeSetting) -> tuple[_Sheet, Values]:
    hall: Values = {}
    try:
        file, hall = await read_settings(visit)
        if file.revision != sheet.revision:
            return _brought_up_to_date(sheet, file.revision, hall), hall
        check = (await visit.ask(CheckSetting(order.key, order.value))).report
    except Refused:
        return sheet, hall
    assert isinstance(check, SettingCheck)
    mistakes = by_field(check.mistakes, sheet.section.fields({}, {}), sheet.typed)
    return replace(sheet, mistakes=mistakes or sheet.mistakes), hall


def _brought_up_to_date(sheet: _Sheet, revision: str, hall: Values) -> _Sheet:
    """The newer edit, with this one's changes on top. What they were made to may have moved in its list."""
    numbers = range(1, len(hall[sheet.section.key]) + 1) if sheet.number else [0]
    newer = [_opened(sheet.path, number, revision, hall) for number in numbers]
    same = [each for each in newer if each.was == sheet.was or not sheet.number]
    same += [each for each in newer if "name" in each.was and each.was["name"] == sheet.was.get("name")]
    if same:
        fresh, typed = same[0], same[0].typed | changes(sheet.typed, sheet.was)
        advice = _("This form now has their changes and yours. Check it, and save again.")
    else:
        fresh, typed = _opened(sheet.path, 0, revision, hall), sheet.typed
        advice = _("They changed or removed this very one. If you save again, yours is added as a new one.")
    return replace(fresh, typed=typed, mistakes={"": f"{sheet.mistakes['']} {advice}"})


async def _shown(visit: Visit, sheet: _Sheet, hall: Values) -> web.Response:
    return visit.render(
        "staff/setup/form.html",
        sheet=sheet,
        groups=sheet.section.groups(hall, sheet.item_in(hall)),
        was=msgspec.json.encode(sheet.was).decode(),
        edge=await edges.edge_of(visit, sheet.typed) if sheet.path == "tables" and hall else None,
    )


@page(routes.post(f"{HOME}/{{section:{_LISTS}}}/remove"))
async def _remove(visit: Visit) -> web.Response:
    section = SECTIONS[visit.request.match_info["section"]]
    text = _("{name} is taken out of the settings at once.").format(name=set_apart(visit.text("name")))
    visit.confirm(_("Remove this?"), text, _("Remove"))
    await visit.give(ChangeSetting(section.key_of(visit.number("number")), "null", visit.text("revision")))
    return visit.done(_("It is removed."))


@page(routes.post(f"{HOME}/undo"))
async def _undo(visit: Visit) -> web.Response:
    text = _("The settings go back to how they were before it, and what it changed is lost.")
    visit.confirm(_("Undo the last save?"), text, _("Undo it"))
    await visit.give(UndoSetting(visit.text("revision")))
    return visit.done(_("The last save is undone."))
