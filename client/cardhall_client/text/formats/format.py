"""All that a client may ask of a tournament's format."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardhall_client.text.tournament_terms import Term
from cardhall_client.text.tournaments import time_left
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import (
    ComingEvent,
    EntrantOwn,
    StandingView,
    TournamentSummary,
    TournamentView,
)
from cardhall_shared.solitaire.rules import Preset


class Column(NamedTuple):
    """Of the table of standings, after the place and the name."""

    key: str
    heading: str
    figure: Callable[[StandingView], str]


class TournamentFormat(ABC):
    asks: tuple[Term, ...]  # what whoever opens one chooses
    self_paced = False  # entrants play when they like, within a window of hours, and wait for nobody

    # What it is called, and how it is explained

    @abstractmethod
    def name(self) -> str:
        """Short enough for a button."""

    def full_name(self) -> str:
        """For an event with no name of its own."""
        return self.name()

    def title(self, name: str) -> str:
        return f"{name} · {self.name()}" if name else self.name()

    @abstractmethod
    def explanation(self) -> str: ...

    @abstractmethod
    def rules_name(self, preset: Preset) -> str:
        """Empty if there is no choice of rules."""

    @abstractmethod
    def billing(self, event: ComingEvent) -> str:
        """To stand under its name on the programme."""

    @abstractmethod
    def terms(self, view: TournamentView) -> str: ...

    @abstractmethod
    def listed_terms(self, event: TournamentSummary) -> str:
        """Short enough for the lobby."""

    # How far it has got

    def progress(self, event: TournamentSummary, age_s: float) -> str:
        """`age_s` is how long ago the dealer sent it."""
        if event.paused:
            return _("Paused")
        if event.closes_in_ms is not None:
            return _("Closes in {time}").format(time=time_left(event.closes_in_ms, age_s))
        if event.starts_in_ms is not None:
            return _("Starts in {time}").format(time=time_left(event.starts_in_ms, age_s))
        return self._listed_stage(event)

    @abstractmethod
    def _listed_stage(self, event: TournamentSummary) -> str: ...

    @abstractmethod
    def stage(self, view: TournamentView, own: EntrantOwn | None = None) -> str:
        """The deal or round in play, for this entrant or else for the audience."""

    def who_went_on(self, before: TournamentView, view: TournamentView) -> Iterator[str]:
        """As news, oldest first."""
        return iter(())

    # Its standings

    @abstractmethod
    def columns(self) -> tuple[Column, ...]: ...

    @abstractmethod
    def live_figure(self, standing: StandingView) -> str:
        """The one that matters most, for a row during play."""

    @abstractmethod
    def live_note(self, standing: StandingView) -> str: ...

    @abstractmethod
    def closing_note(self, standing: StandingView) -> str:
        """For a row once play has stopped."""

    @abstractmethod
    def podium_lines(self, standing: StandingView) -> tuple[str, str]:
        """Their result, and a lesser line that may be empty."""

    # What it means for an entrant

    def prospects(self, view: TournamentView, own: EntrantOwn) -> str:
        """In a sentence or two, for one with no cards in front of them."""
        mine = own.standing
        if view.phase == "cancelled":
            return ""
        if view.phase == "finished" and mine.absent:
            return _("You made no move, so you could not win.")
        if view.phase == "finished":
            return _("You finished in place {place} of {all}.").format(place=mine.place, all=view.entrants)
        if view.paused and mine.state == "playing":
            return _("Your clock is stopped. Your cards come back when play goes on.")
        if mine.state != "eliminated":
            return self._still_in(view, own)
        if mine.by_draw:
            return _("A dead heat, and the draw went against you. Stay and watch.")
        return self._out(view, mine)

    @abstractmethod
    def _still_in(self, view: TournamentView, own: EntrantOwn) -> str: ...

    def _out(self, view: TournamentView, mine: StandingView) -> str:
        return _("You are out, in place {place}. Stay and watch.").format(place=mine.place)

    def start_text(self, own: EntrantOwn) -> str:
        """On the button that sends `StartNow`."""
        return _("Start now")

    def cost_of_leaving(self, view: TournamentView, mine: StandingView) -> str:
        """Empty if there is nothing to lose."""
        if view.phase == "waiting" and view.host is None:
            return _("You will no longer be entered.")
        if view.phase not in ("racing", "break") or mine.state == "eliminated":
            return ""
        return self._cost_of_leaving_play(view, mine)

    @abstractmethod
    def _cost_of_leaving_play(self, view: TournamentView, mine: StandingView) -> str: ...
