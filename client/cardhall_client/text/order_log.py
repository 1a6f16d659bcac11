"""The log of orders, for someone who does not know their names."""

import re

from cardhall_client.text.words import _
from cardhall_shared.protocol import actions, disputes, orders, settings, staff, turns
from cardhall_shared.protocol.reports import LogEntry

_REFUSED = "refused: "
_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_FIELD = re.compile(rf"(\w+)=({_QUOTED}|\S+) ?")
_SETTING = re.compile(rf"({_QUOTED}) to ({_QUOTED})")
_JSON_MARKS = re.compile(r'"((?:\\.|[^"\\])*)"|[{}:,]')


def order_name(order: str) -> str:
    """`order` is its type's name, which is spelled out if it is newer than this list."""
    names = {kind.__name__: words for kind, words in _names().items()}
    return names.get(order) or re.sub(r"(?<=.)(?=[A-Z])", " ", order).capitalize()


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


def _names() -> dict[type, str]:
    return {
        turns.AddToQueue: _("Added to the queue"),
        orders.AllowPhones: _("Phones"),
        orders.AllowReactions: _("Reactions"),
        orders.Announce: _("Announcement"),
        orders.ApproveGateway: _("Gateway paired"),
        orders.ApproveKiosk: _("Screen paired"),
        orders.BanPlayer: _("Ban"),
        turns.CallPlayer: _("Player called"),
        orders.ChangeJoinCode: _("Join code changed"),
        settings.ChangeSetting: _("Settings changed"),
        turns.CloseQueue: _("Queue closed"),
        actions.ControlTournament: _("Tournament"),
        actions.CreateTournament: _("New tournament"),
        actions.Disqualify: _("Disqualified"),
        orders.ErasePlayer: _("Player erased"),
        orders.GrantChips: _("Chips granted"),
        disputes.MakePinCode: _("Code for a new PIN"),
        staff.MakeStaffLink: _("Link to the console"),
        orders.Mute: _("Sound"),
        orders.OpenPairing: _("Open pairing"),
        staff.RedeemStaffLink: _("New staff device"),
        disputes.RefundGame: _("Game refunded"),
        actions.Reinstate: _("Place given back"),
        orders.Reload: _("Settings read again"),
        orders.RemovePhone: _("Phone removed"),
        orders.RenameKiosk: _("Screen renamed"),
        orders.RenamePlayer: _("Player renamed"),
        orders.ResetPin: _("PIN changed"),
        staff.RevokeDevice: _("Staff device revoked"),
        orders.RevokeKiosk: _("Screen revoked"),
        orders.SetHallOpen: _("The hall"),
        orders.SetKioskRole: _("Kiosk or wall"),
        settings.SetLogo: _("Logo"),
        disputes.SetPinWithCode: _("PIN changed"),
        orders.SetStaffPin: _("Staff PIN"),
        orders.SetTableOpen: _("Table"),
        orders.ShowOnWall: _("On the wall"),
        turns.SkipPlayer: _("Player skipped"),
        orders.StaffSignIn: _("Staff menu"),
        disputes.UndoGrant: _("Grant undone"),
        settings.UndoSetting: _("Save undone"),
    }
