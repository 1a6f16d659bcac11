"""What whoever opens a tournament is asked."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.solitaire.rules import PRESETS
from cardhall_shared.tournament.turns import SMALLEST_HEAT

Term = Literal["preset", "deals", "deal_seconds", "rounds", "hours", "starts_in", "heat_size"]

# What a player's form offers first: one deal that a newcomer can win.
FIRST_TRY = OpenTournament(preset="easy", deals=1, deal_seconds=300)


class Question(NamedTuple):
    caption: str
    options: Mapping[Any, str]  # each value, and its words


def question(term: Term) -> Question:
    match term:
        case "preset":
            return Question(_("Rules"), {preset: preset_name(preset) for preset in PRESETS})
        case "deals":
            return Question(_("Number of deals"), {count: str(count) for count in (1, 2, 3, 5, 7)})
        case "deal_seconds":
            return Question(_("Time for each deal"), _minutes(1, 2, 3, 5, 10))
        case "rounds":
            return Question(_("Rounds at each table"), {count: str(count) for count in (5, 10, 15, 20, 30)})
        case "hours":
            hours = {count: _("{hours} h").format(hours=count) for count in (1, 2, 3, 6, 24)}
            return Question(_("Open from now, for"), hours)
        case "starts_in":
            return Question(_("Starts in"), _minutes(1, 2, 5, 10, 30))
        case "heat_size":
            sizes = {count: str(count) for count in range(SMALLEST_HEAT, SEATS + 1)}
            return Question(_("Most in a heat or final"), {None: _("No limit"), **sizes})


def _minutes(*counts: int) -> dict[int, str]:
    return {60 * count: _("{minutes} min").format(minutes=count) for count in counts}
