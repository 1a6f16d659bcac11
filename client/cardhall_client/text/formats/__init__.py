"""The formats of tournament, as a client knows them. Each is one module here, and one line of `FORMATS`."""

from typing import Protocol, get_args, get_type_hints

from cardhall_client.text.formats.blackjack import Blackjack
from cardhall_client.text.formats.by_turns import BlackjackByTurns, RaceByTurns
from cardhall_client.text.formats.format import TournamentFormat
from cardhall_client.text.formats.knockout import Knockout
from cardhall_client.text.formats.open_event import OpenEvent
from cardhall_client.text.formats.race import Race
from cardhall_client.text.words import _
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.protocol.views import Announcement, TournamentSummary, TournamentView
from cardhall_shared.tournament.standings import Format

# In the order that forms offer them.
FORMATS: dict[Format, TournamentFormat] = {
    "race": Race(),
    "knockout": Knockout(),
    "open": OpenEvent(),
    "blackjack": Blackjack(),
}
BY_TURNS: dict[Format, TournamentFormat] = {"race": RaceByTurns(), "blackjack": BlackjackByTurns()}
OPEN_TO_PLAYERS: tuple[Format, ...] = get_args(get_type_hints(OpenTournament)["format"])


class Event(Protocol):
    """A tournament's view, summary, announcement, result or trophy."""

    @property
    def name(self) -> str: ...
    @property
    def format(self) -> Format: ...


def format_of(event: Event) -> TournamentFormat:
    is_by_turns = isinstance(event, TournamentView | TournamentSummary) and event.turns
    return (BY_TURNS if is_by_turns else FORMATS)[event.format]


def event_name(event: Event) -> str:
    """What the operator called it, or else what it is."""
    return event.name or format_of(event).full_name()


def hosted_title(event: Announcement | TournamentSummary | TournamentView) -> str:
    """A player's tournament goes by its host, as the hall's goes by its name. Empty for the hall's."""
    if event.host is None:
        return ""
    is_rematch = isinstance(event, Announcement) and event.rematch_of is not None
    kind = _("Rematch") if is_rematch else format_of(event).name()
    return _("{event} with {name}").format(event=kind, name=event.host.name)
