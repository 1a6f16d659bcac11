"""Side bets on the felt: their pay tables, and the small circles on either side of each bet."""

from PIL.Image import Image

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.plan import PRINT, SIDE_RADIUS, Plan
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.painting import PillowCanvas
from cardhall_client.kiosk.ui.scene import Art, Label, Motion, Panel, Picture, Scene, Target
from cardhall_client.kiosk.ui.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.stacks import SLIDE_S, chip_art, chips_in
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.side_bets import Combination, SideBet, SideResult, SideStakes
from cardhall_shared.protocol.views import PayTable

CARDS_IN: dict[SideBet, int] = {"pairs": 2, "three_card": 3}


def emblem(width: int, height: int, kind: SideBet) -> Image:
    """As many little cards as the bet is on. It ties a seat's circle to its pay table."""
    canvas, cards = PillowCanvas((width, height), 100), CARDS_IN[kind]
    for card in range(cards):
        x, y = (50 + step * (card - (cards - 1) / 2) for step in (22, 10))
        canvas.plate((x - 21, y - 29, x + 21, y + 29), 7, theme.FELT, PRINT, 6)
    return canvas.finish()


@remembered
def pay_table(table: PayTable, plan: Plan, step: int, made: frozenset[Combination]) -> Scene:
    """`step` is what a tap would add, if anything. What the viewer has `made` is lit."""
    rect = plan.notice_for(table.kind)
    edge = theme.ACCENT if step else theme.faded(PRINT, 170)
    yield Panel(rect, theme.faded(theme.BLACK, 50), edge, radius=12, edge_width=3 if step else 2)
    heading, rows = rect.inset(10, 4).cut_top(36)
    name = wording.side_bet_name(table.kind).upper()
    type_ = largest_fitting(name, heading.width - 38, theme.SMALL_BOLD, theme.TINY)
    mark, title = heading.centred(text_width(name, type_) + 38, 32).cut_left(32, 6)
    yield Picture(Art(emblem, (table.kind,)), mark)
    yield Label(name, title, type_, PRINT)
    for (combination, pays), row in zip(
        table.pays, rows.cut_bottom(11)[1].rows(len(table.pays)), strict=True
    ):
        if combination in made:
            yield Panel(row.inset(-4, 0), PRINT, None, radius=6)
        ink = theme.INK if combination in made else PRINT
        odds = _("{pays} to 1").format(pays=pays)
        figure, words = row.cut_right(text_width(odds, theme.TINY), 4)
        yield Label(wording.combination_name(combination), words, theme.TINY, ink, "left")
        yield Label(odds, figure, theme.TINY, ink, "right")
    if step:
        text = _("Tap to bet {chips}").format(chips=chips_text(step, signed=True))
        yield from pill(text, Point(rect.centre.x, rect.bottom + 2), theme.TINY, theme.INK, theme.ACCENT)


def targets(kind: SideBet, seat_number: int, plan: Plan, add: Action) -> Scene:
    """The pay table says to tap it, and anyone who knows the game will try their own circle."""
    yield Target(f"side:{kind}", plan.notice_for(kind), add, repeats=True, shortcut=kind[0])
    circle = Rect.around(plan.seats[seat_number].side_bet(kind), theme.TARGET, theme.TARGET)
    yield Target(f"circle:{kind}", circle, add, repeats=True, radius=theme.TARGET / 2)


@remembered
def stakes(seat_number: int, sides: SideStakes, plan: Plan, *, confirmed: bool = True) -> Scene:
    ink, fill = (theme.TEXT, theme.NIGHT) if confirmed else (theme.INK, theme.TEXT)
    for kind, stake in sides.placed():
        yield _chip(seat_number, kind, stake, plan)
        yield from pill(chips_text(stake), _figure(seat_number, kind, plan), theme.TINY, ink, fill)


@remembered
def results(seat_number: int, decided: tuple[SideResult, ...], plan: Plan, *, paid: bool) -> Scene:
    """A winning chip stays in its circle until the round is paid."""
    for result in decided:
        if result.made and not paid:
            yield _chip(seat_number, result.kind, result.stake, plan)
        ink, fill = (theme.INK, theme.GOOD) if result.made else (theme.BAD, theme.NIGHT)
        text = chips_text(result.net, signed=True)
        yield from pill(text, _figure(seat_number, result.kind, plan), theme.TINY, ink, fill)


def _chip(seat_number: int, kind: SideBet, stake: int, plan: Plan) -> Picture:
    seat = plan.seats[seat_number]
    rect = Rect.around(seat.side_bet(kind), 2 * SIDE_RADIUS - 2, 2 * SIDE_RADIUS - 2)
    return Picture(
        chip_art(chips_in(stake)[0]), rect, Motion((seat_number, kind), seat.plate.centre, duration_s=SLIDE_S)
    )


def _figure(seat_number: int, kind: SideBet, plan: Plan) -> Point:
    centre = plan.seats[seat_number].side_bet(kind)
    return Point(centre.x, centre.y + 12)
