"""The log of orders, for someone who does not know their names."""

import re

from cardhall_client.text.words import _
from cardhall_shared.protocol import actions, orders
from cardhall_shared.protocol.reports import LogEntry

_REFUSED = "refused: "
_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_FIELD = re.compile(rf"(\w+)=({_QUOTED}|\S+) ?")
_SETTING = re.compile(rf"({_QUOTED}) to ({_QUOTED})")
_JSON_MARKS = re.compile(r'"((?:\\.|[^"\\])*)"|[{}:,]')


def order_name(order: str) -> str:
    """`order` is its type's name, which is spelled out if it is newer than this list."""
    return _names().get(order) or re.sub(r"(?<=.)(?=[A-Z])", " ", order).capitalize()


def was_refused(entry: LogEntry) -> bool:
    return entry.detail.startswith(_REFUSED)


def detail_text(entry: LogEntry) -> str:
    """The dealer's own note, without the marks that are only for a terminal."""
    detail = entry.detail.removeprefix(_REFUSED)
    if entry.order == "ChangeSetting" and (found := _SETTING.fullmatch(detail)):
        marks = {":": ": ", ",": ", "}
        value = _JSON_MARKS.sub(lambda each: each[1] or marks.get(each[0], ""), found[2][1:-1])
        return f"{found[1][1:-1]} {_('Removed') if value == 'null' else value}".strip()
    return _FIELD.sub(_field_text, detail).removesuffix(" · ").strip()


def _field_text(field: re.Match[str]) -> str:
    value = field[2][1:-1] if field[2][0] in "'\"" else field[2]
    is_idle = value in ("", repr(None)) or field[1] == "revision"
    return "" if is_idle else f"{field[1].replace('_', ' ')}: {value} · "


def _names() -> dict[str, str]:
    return {
        "AddToQueue": _("Added to the queue"),
        "AllowPhones": _("Phones"),
        orders.Announce.__name__: _("Announcement"),
        "ApproveGateway": _("Gateway paired"),
        "ApproveKiosk": _("Screen paired"),
        "BanPlayer": _("Ban"),
        "CallPlayer": _("Player called"),
        "ChangeJoinCode": _("Join code changed"),
        "ChangeSetting": _("Settings changed"),
        "CloseQueue": _("Queue closed"),
        "ControlTournament": _("Tournament"),
        "CreateTournament": _("New tournament"),
        actions.Disqualify.__name__: _("Disqualified"),
        "ErasePlayer": _("Player erased"),
        "GrantChips": _("Chips granted"),
        "MakePinCode": _("Code for a new PIN"),
        "MakeStaffLink": _("Link to the console"),
        orders.Mute.__name__: _("Sound"),
        "OpenPairing": _("Open pairing"),
        "RedeemStaffLink": _("New staff device"),
        "RefundGame": _("Game refunded"),
        actions.Reinstate.__name__: _("Place given back"),
        orders.Reload.__name__: _("Settings read again"),
        "RemovePhone": _("Phone removed"),
        "RenameKiosk": _("Screen renamed"),
        "RenamePlayer": _("Player renamed"),
        "ResetPin": _("PIN changed"),
        "RevokeDevice": _("Staff device revoked"),
        "RevokeKiosk": _("Screen revoked"),
        "SetHallOpen": _("The hall"),
        "SetKioskRole": _("Kiosk or wall"),
        "SetLogo": _("Logo"),
        "SetPinWithCode": _("PIN changed"),
        "SetStaffPin": _("Staff PIN"),
        "SetTableOpen": _("Table"),
        "ShowOnWall": _("On the wall"),
        "SkipPlayer": _("Player skipped"),
        "StaffSignIn": _("Staff menu"),
        "UndoGrant": _("Grant undone"),
        "UndoSetting": _("Save undone"),
    }
