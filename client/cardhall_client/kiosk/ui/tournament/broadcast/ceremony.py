"""The winner's moment: the podium has the screen alone, and then shares it with the results or their game."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Art, Picture, Scene
from cardhall_client.kiosk.ui.solitaire.celebration import confetti
from cardhall_client.kiosk.ui.tournament.blackjack import stage_results
from cardhall_client.kiosk.ui.tournament.broadcast.boards import Boards
from cardhall_client.kiosk.ui.tournament.podium import named_on_podium, podium, winners_x
from cardhall_client.kiosk.ui.tournament.progress_chart import chart
from cardhall_client.kiosk.ui.tournament.standings import score_table
from cardhall_client.kiosk.ui.typesetting import fitted
from cardhall_client.text.formats import event_name, format_of
from cardhall_client.text.tournaments import winner_text
from cardhall_shared.protocol.views import StandingView, TournamentView

ALONE_S = 5

_RAYS = 16
_NARROWEST_SIDE = 660


def ceremony(
    area: Rect, view: TournamentView, mine: StandingView | None, replay: Boards, age_s: float
) -> Scene:
    """An entrant is not kept waiting for the results."""
    viewer = mine.player.id if mine else None
    terms, rest = area.cut_top(44)
    title, rest = rest.cut_top(156 if area.height > 800 else 96, 8)
    if area.is_portrait:
        steps, side = rest.cut_top(min(680, rest.height * 0.62), theme.MARGIN)
    else:
        side, steps = rest.cut_right(max(round(rest.width * 0.44), _NARROWEST_SIDE), theme.MARGIN)
    beside = list(
        replay.scene(side) if replay else _results(side, view, mine) if mine or age_s >= ALONE_S else ()
    )
    steps = steps if beside else rest
    middle = Point(winners_x(steps, view), steps.centre.y)
    glow = min(steps.width - 2 * abs(middle.x - steps.centre.x), steps.height)
    if any(not each.absent for each in view.standings[:1]):
        yield Picture(Art(_rays), Rect.around(middle, glow, glow), tint=theme.ACCENT)
        yield from confetti(rest, age_s)
    yield fitted(
        f"{event_name(view)} · {format_of(view).terms(view)}",
        terms,
        (theme.LARGE, theme.BODY, theme.SMALL),
        theme.TEXT_SOFT,
    )
    types = [each for each in (theme.HUGE, theme.TITLE, theme.HEADING) if each.size < title.height]
    yield fitted(winner_text(view, viewer), title, types, theme.ACCENT)
    yield from podium(steps, view, viewer)
    yield from beside


def _results(rect: Rect, view: TournamentView, mine: StandingView | None) -> Scene:
    named = named_on_podium(view)
    has_others = view.entrants > named
    if any(each.points for each in view.progress):
        if has_others:
            plot, rect = rect.cut_top(round(rect.height * 0.56), 8)
        else:
            plot = rect.centred(rect.width, min(rect.height, 700))
        yield from chart(plot, view.progress)
    if has_others and view.blackjack:
        yield from stage_results.below_podium(rect, view, mine, after=named)
    elif has_others:
        yield from score_table(rect, view, mine, after=named)


def _rays(width: int, height: int) -> Image.Image:
    """They fade to nothing at their ends."""
    beams = Image.new("L", (2 * width, 2 * height), 50)
    for ray in range(_RAYS):
        start = 360 * (ray - 0.25) / _RAYS
        ImageDraw.Draw(beams).pieslice((0, 0, *beams.size), start, start + 180 / _RAYS, 210)
    fade = ImageOps.invert(Image.radial_gradient("L").point(lambda far: min(far * 1.42, 255)))
    image = Image.new("RGBA", (width, height), theme.WHITE)
    image.putalpha(ImageChops.multiply(beams.reduce(2), fade.resize(image.size)))
    return image
