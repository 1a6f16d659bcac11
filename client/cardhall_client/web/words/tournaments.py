"""What a browser says of a tournament to one viewer, in its format's own words."""

from msgspec import Struct

from cardhall_client.text import tournaments as wording
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.next_step import next_step, rematch_step
from cardhall_client.text.tournament_heading import about, heading_of
from cardhall_client.text.words import _
from cardhall_client.web.words.registry import Words, words_for
from cardhall_client.web.words.solitaire import RulesWords, rules_words
from cardhall_client.web.words.standings import Row, is_listed, row_of
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import EntrantOwn, TournamentView
from cardhall_shared.solitaire.rules import PRESETS


class TournamentPage(Struct, frozen=True, omit_defaults=True):
    title: str
    heading: str
    note: str = ""
    clock_caption: str = ""  # empty if the clock is not to be shown
    playing: bool = False  # the viewer has a deal in play
    about: tuple[str, ...] = ()  # for a viewer with no cards to look at
    rules: RulesWords | None = None  # of solitaire, for one who is yet to play
    viewer: int | None = None
    mine: Row | None = None  # for a list that stops short of the viewer
    place: str = ""
    prospects: str = ""
    leaving_cost: str = ""
    step: Words | None = None
    rematch: Words | None = None
    celebrate: bool = False


@words_for(Update)
def _tournament(update: Update) -> Words:
    view = update.view
    return {"tournament": _page(view, update)} if isinstance(view, TournamentView) else {}


def _page(view: TournamentView, update: Update) -> TournamentPage:
    own = update.own if isinstance(update.own, EntrantOwn) else None
    format_, mine = format_of(view), own.standing if own else None
    playing = wording.has_deal_in_play(view, own)
    is_over = view.phase in ("finished", "cancelled")
    step = None if view.kiosks_only and not is_over else next_step(view, update)
    rematch = None if view.kiosks_only else rematch_step(view, update)
    heading, note, clock_caption = heading_of(view, own, playing)
    is_yet_to_play = view.phase == "waiting" or (mine is not None and mine.state == "waiting")
    return TournamentPage(
        title=event_name(view),
        heading=heading,
        note=note,
        clock_caption=clock_caption,
        playing=playing,
        about=() if playing else about(view),
        rules=rules_words(PRESETS[view.preset])
        if is_yet_to_play and not (is_over or view.blackjack)
        else None,
        viewer=update.you.id if update.you else None,
        mine=row_of(view, mine) if mine and is_listed(view, mine) else None,
        place=_("Place {place} of {all}").format(place=mine.place, all=view.entrants) if mine else "",
        prospects="" if playing else _prospects(view, own),
        leaving_cost=format_.cost_of_leaving(view, mine) if mine else "",
        step=step._asdict() if step else None,
        rematch=rematch._asdict() if rematch else None,
        celebrate=wording.has_cause_to_celebrate(view, mine),
    )


def _prospects(view: TournamentView, own: EntrantOwn | None) -> str:
    text = format_of(view).prospects(view, own) if own else ""
    if view.blackjack and view.phase == "racing":
        return " ".join((text, _("Tap a player to watch their table."))).strip()
    return text
