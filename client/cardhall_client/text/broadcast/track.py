"""A solitaire race as lanes, each a bar of the cards that rank its racer.

Places along the track are shares of its length. It is as long as the leaders need, so that the first few
cards show as plainly as the last.
"""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardhall_client.text.formats import format_of
from cardhall_client.text.tournaments import going_on_text, is_final, more_text
from cardhall_client.text.words import _
from cardhall_shared.cards import DECK
from cardhall_shared.protocol.views import PlayerView, RacerState, StandingView, TournamentView
from cardhall_shared.solitaire.board import FACE_DOWN_AT_THE_DEAL

LANES = 12

_SHORTEST, _GROWS_BY = 12, 4  # in cards
# With every card uncovered, the tip of a bar covers this much of the way that is left.
_TIP_SHARE = 0.25
_MOST_MARKS = 7
_OVERTAKE_S = 2.5


class Lane(Struct, frozen=True):
    player: PlayerView
    place: int
    state: RacerState
    on_phone: bool
    home: int  # the number for the head of the bar
    note: str  # deals won, or why they have stopped
    earlier: float  # where this deal's cards begin
    head: float
    tip: float  # paler, beyond the head: it grows with each card uncovered
    overtaking: bool


class Runner(Struct, frozen=True):
    """One of the pack."""

    at: float
    goes_on: bool  # as things stand, in a knockout


class Track(Struct, frozen=True):
    lanes: tuple[Lane, ...]  # best first
    pack: tuple[Runner, ...]  # everyone else, best first
    pack_text: str
    marks: tuple[tuple[int, float], ...]  # so many cards, and where
    has_finish: bool  # the track ends at all 52
    head_text: str  # the key to a bar
    tip_text: str
    earlier_text: str  # empty if no bar has such a part
    cut: int | None  # so many go on: a line under that lane, or else through the pack
    cut_text: str


def track_of(view: TournamentView, overtaking: Collection[int] = ()) -> Track:
    leaders = leaders_of(view)
    length = _length(leaders)
    cut = None if is_final(view) else view.going_on
    pack = tuple(
        # Uncovering a card moves a runner by less than sending one home, so the order holds.
        Runner(_share(home + uncovered / (FACE_DOWN_AT_THE_DEAL + 1), length), index < (cut or 0))
        for index, (home, uncovered) in enumerate(view.field[len(leaders) :], len(leaders))
    )
    has_earlier = any(map(_earlier, leaders))
    return Track(
        lanes=tuple(_lane(view, each, length, each.player.id in overtaking) for each in leaders),
        pack=pack,
        pack_text=more_text(len(pack)) if pack else "",
        marks=_marks(length),
        has_finish=length == len(DECK) and not has_earlier,
        head_text=_("Cards home"),
        tip_text=_("Cards uncovered") if view.phase == "racing" else "",
        earlier_text=_("Earlier deals") if has_earlier else "",
        cut=cut,
        cut_text=going_on_text(cut) if cut else "",
    )


def narrowed(track: Track, lanes: int) -> Track:
    """For a screen with room for only so many lanes. The others join the pack."""
    if lanes >= len(track.lanes):
        return track
    dropped = enumerate(track.lanes[lanes:], lanes)
    pack = (*(Runner(lane.head, index < (track.cut or 0)) for index, lane in dropped), *track.pack)
    return replace(track, lanes=track.lanes[:lanes], pack=pack, pack_text=more_text(len(pack)))


def leaders_of(view: TournamentView) -> Sequence[StandingView]:
    """Those who went out in an earlier round are ranked last, and are not of the field."""
    return view.standings[: min(LANES, len(view.field) or LANES)]


class Overtakes:
    """Who has just moved up."""

    def __init__(self) -> None:
        self._stage: object = None
        self._places: dict[int, int] = {}
        self._until_s: dict[int, float] = {}

    def show(self, view: TournamentView, now_s: float) -> None:
        stage, leaders = (view.id, view.deal, view.phase), leaders_of(view)
        places = {each.player.id: index for index, each in enumerate(leaders)}
        until_s = {}
        for each in leaders if stage == self._stage and view.phase == "racing" else ():
            player = each.player.id
            was, place = self._places.get(player, LANES), places[player]
            if place < was and each.score.home:
                until_s[player] = now_s + _OVERTAKE_S
            elif place == was and player in self._until_s:
                until_s[player] = self._until_s[player]
        self._stage, self._places, self._until_s = stage, places, until_s

    def recent(self, now_s: float) -> set[int]:
        return {player for player, until_s in self._until_s.items() if now_s < until_s}


def _lane(view: TournamentView, standing: StandingView, length: int, overtaking: bool) -> Lane:
    is_playing = standing.state == "playing"
    return Lane(
        player=standing.player,
        place=standing.place,
        state=standing.state,
        on_phone=standing.on_phone,
        home=standing.score.home,
        note=_note(view, standing),
        earlier=_earlier(standing) / length,
        head=standing.score.home / length,
        tip=(_reach(standing) if is_playing else standing.score.home) / length,
        overtaking=overtaking,
    )


def _note(view: TournamentView, standing: StandingView) -> str:
    format_, won = format_of(view), standing.score.won
    wins = _("{won} won").format(won=won) if won > (standing.state == "won") else ""
    if standing.state == "playing":
        return wins
    has_stopped_early = view.phase == "racing" and not format_.self_paced
    is_told = has_stopped_early or standing.state == "won"
    state = format_.live_note(standing) if is_told else format_.closing_note(standing)
    return " · ".join(filter(None, (state, wins)))


def _share(cards: float, length: int) -> float:
    """Finer than a pixel, and short enough to send for hundreds."""
    return round(min(cards / length, 1), 4)


def _earlier(standing: StandingView) -> int:
    return max(standing.score.home - standing.home, 0)


def _reach(standing: StandingView) -> float:
    left = len(DECK) - standing.home
    return standing.score.home + left * _TIP_SHARE * standing.uncovered / FACE_DOWN_AT_THE_DEAL


def _length(leaders: Sequence[StandingView]) -> int:
    """In cards, with room ahead of the foremost unless that is at the finish."""
    finish = len(DECK) + max(map(_earlier, leaders), default=0)
    foremost = max(map(_reach, leaders), default=0)
    return min(max(_GROWS_BY * (int(foremost // _GROWS_BY) + 1), _SHORTEST), finish)


def _marks(length: int) -> tuple[tuple[int, float], ...]:
    step = next(step for step in (2, 5, 10, 25, 50, 100, length) if length // step < _MOST_MARKS)
    return tuple((cards, cards / length) for cards in range(step, length, step))
