"""Each table's house edge, which takes a few seconds to work out the first time that its rules are seen."""

from collections.abc import Iterable

from msgspec.structs import replace

from cardhall_client.kiosk.workers.odds_worker import EDGES
from cardhall_client.text.words import _, decimal_text
from cardhall_shared.blackjack.rules import Rules
from cardhall_shared.protocol.views import TableSummary


def work_out(tables: Iterable[TableSummary]) -> None:
    for table in tables:
        EDGES.ask(_question(table.rules))


def edge_text(rules: Rules) -> str:
    percent = EDGES.known(_question(rules))
    if percent is None:
        return _("House edge…")
    text = _("House edge {percent}%") if percent >= 0 else _("Player's edge {percent}%")
    return text.format(percent=decimal_text(abs(percent), 2))


def _question(rules: Rules) -> Rules:
    # The edge is for a full shoe, wherever the cut card is.
    return replace(rules, penetration=0)
