"""Name plates, and the chips in front of them."""

from cardhall_client.art import theme
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.kiosk.screens.blackjack.plan import Plan, SeatPlan, Sizes
from cardhall_client.kiosk.screens.blackjack.playback import staked
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, text_width
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.emblems import emblem
from cardhall_client.kiosk.ui.widgets.reactions import reaction_picture
from cardhall_client.kiosk.ui.widgets.stacks import stack
from cardhall_client.text.table_status import insurance_net
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import PlayerView, SeatView, SpotView

_BACKER = 26


@remembered
def plate(rect: Rect, player: PlayerView, caption: str, sizes: Sizes, *, mine: bool, to_act: bool) -> Scene:
    if to_act:
        yield Panel(rect.inset(-6), theme.faded(theme.ACCENT, 80), None, radius=theme.RADIUS + 6)
        yield Panel(rect, theme.mixed(theme.ACCENT, theme.WHITE, 0.3), theme.WHITE, fill_below=theme.ACCENT)
    else:
        edge = theme.ACCENT if mine else theme.faded(emblem_colour(player.emblem), 150)
        weight = 3 if mine else 1.5
        yield Panel(rect, theme.PANEL_SOLID, edge, edge_width=weight, fill_below=theme.NIGHT, shadow=True)
    # On the corner, since a long name needs all of the plate.
    side = round(rect.height * 0.56)
    yield emblem(player.emblem, Rect.around((rect.x + side * 0.3, rect.y - side * 0.12), side, side))
    upper, lower = rect.inset(6).rows(2)
    ink = theme.INK if to_act else theme.TEXT
    yield fitted(player.name, upper, (sizes.major, sizes.minor, theme.SMALL_BOLD, theme.TINY), ink)
    ink = theme.INK if to_act else theme.ACCENT if mine else theme.TEXT_SOFT
    yield fitted(caption, lower, (sizes.minor, theme.TINY), ink)


def caption(player: PlayerView, seat: SeatView | None, note: str, mine: bool) -> str:
    """Under a name: a note about the seat, or else their chips. A bot is always called one."""
    if seat is None:
        note = _("Left")
    elif not note:
        note = _("Spare seat") if seat.spare else chips_text(seat.chips)
    text = _("Bot · {note}") if player.bot else _("You · {note}") if mine else "{note}"
    return text.format(note=note)


def vacancy(name: str, text: str, rect: Rect, take: Action, *, quiet: bool = False) -> Scene:
    ink = theme.TEXT_SOFT if quiet else theme.ACCENT
    yield Panel(rect, theme.PANEL_SOLID, theme.faded(ink, 90 if quiet else 170), shadow=True)
    yield Label(text, rect, theme.SMALL_BOLD, ink)
    yield Target(name, rect, take)


@remembered
def badge(plate: Rect, text: str, emblems: tuple[str, ...], *, lit: bool) -> Scene:
    """After the emblems of those behind the seat, as many as there is room for."""
    ink, fill = (theme.INK, theme.TEXT) if lit else (theme.TEXT, theme.BUTTON)
    width = text_width(text, theme.TINY) + theme.TINY.size
    shown = emblems[: max(int((plate.width - width) // _BACKER), 1)]
    row = Rect.around((plate.centre.x, plate.bottom + 4), width + _BACKER * len(shown), _BACKER)
    for name in shown:
        place, row = row.cut_left(_BACKER)
        yield emblem(name, place)
    yield from pill(text, row.centre, theme.TINY, ink, fill)


def reaction(plate: Rect, kind: str) -> Scene:
    """Beside the seat's bet, where it covers no card."""
    side = plate.height
    yield reaction_picture(kind, Rect.around((plate.right - side * 0.35, plate.y - side * 0.35), side, side))


@remembered
def bet(seat_number: int, tenths: int, plan: Plan, *, confirmed: bool = True, lost: bool = False) -> Scene:
    seat = plan.seats[seat_number]
    yield from stack(
        seat_number, tenths, _foot(seat), seat.plate.centre, (plan.tray if lost else seat.plate).centre
    )
    if tenths:
        ink, fill = (theme.TEXT, theme.NIGHT) if confirmed else (theme.INK, theme.TEXT)
        yield from pill(chips_text(tenths), _figure(seat), plan.sizes.minor, ink, fill)


@remembered
def insurance(spot: SpotView, plan: Plan) -> Scene:
    seat = plan.seats[spot.place]
    foot = Point(seat.bet.x - 68, seat.bet.y + 34)
    yield from stack((spot.place, "insurance"), spot.insurance, foot, seat.plate.centre, plan.tray.centre)
    if spot.insurance:
        yield from pill(_("Insured"), Point(foot.x + 8, seat.bet.y + 8), theme.TINY, fill=theme.NIGHT)


@remembered
def payout(spot: SpotView, plan: Plan) -> Scene:
    """What is left of the stake, with any winnings slid out from the tray to join it."""
    seat, net = plan.seats[spot.place], spot.net or 0
    foot, home = _foot(seat), seat.plate.centre
    yield from stack(spot.place, staked(spot) + min(net, 0), foot, home, home)
    yield from stack((spot.place, "won"), max(net, 0), Point(foot.x + 60, foot.y + 4), plan.tray.centre, home)
    yield from result(spot, plan)


@remembered
def result(spot: SpotView, plan: Plan) -> Scene:
    """Each bet's figure is where that bet lay, so those on the felt add up to the seat's result."""
    seat, net = plan.seats[spot.place], sum(hand.net or 0 for hand in spot.hands)
    text = chips_text(net, signed=True) if net else _("Even")
    yield from pill(text, _figure(seat), plan.sizes.major, theme.net_colour(net), theme.NIGHT)
    if spot.insurance:
        net = insurance_net(spot)
        at = Point(seat.bet.x - 60, seat.bet.y + 6)
        yield from pill(chips_text(net, signed=True), at, theme.TINY, theme.net_colour(net), theme.NIGHT)


def _foot(seat: SeatPlan) -> Point:
    return Point(seat.bet.x, seat.bet.y + 2)


def _figure(seat: SeatPlan) -> Point:
    return Point(seat.bet.x, seat.bet.y + 34)
