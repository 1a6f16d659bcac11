"""Wording that the staff menu and the console share."""

import math

from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.staff import Rights


def rights_text(rights: Rights) -> str:
    return _("All rights") if rights == "all" else _("Runs the night")


def lasts_text(seconds: int) -> str:
    if (hours := math.ceil(seconds / 3600)) <= 48:
        return ngettext("Ends in {count} hour", "Ends in {count} hours", hours).format(count=hours)
    days = round(hours / 24)
    return ngettext("Ends in {count} day", "Ends in {count} days", days).format(count=days)
