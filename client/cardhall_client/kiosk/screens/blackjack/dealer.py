"""The dealer's side of the table: the hand, the shoe, the discards and the shuffle."""

import math

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.screens.blackjack.hands import dealt, fan
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Motion, Panel, PlayingCard, Scene, Target
from cardhall_client.kiosk.ui.widgets.buttons import Action
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.text import blackjack as wording
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import DealerView, ShoeView

STOWED_WIDTH = 68
RIFFLED_CARDS = 14
EDGES: Colour = (232, 226, 208, 255)
EDGES_SHADED: Colour = (168, 160, 142, 255)


@remembered
def dealer_hand(dealer: DealerView, plan: Plan, deal: int) -> Scene:
    count = max(len(dealer.cards) + dealer.hole_hidden, 2)
    boxes = fan(count, plan.dealer, plan.sizes.card_width, spread=1.08)
    for index, (card, rect) in enumerate(zip(dealer.cards, boxes, strict=False)):
        yield PlayingCard(card, rect, dealt((deal, "dealer", index), plan))
    if dealer.hole_hidden:
        yield PlayingCard("back", boxes[1], dealt((deal, "dealer", 1), plan))
    if not dealer.cards:
        return
    text = wording.dealer_total(dealer.cards)
    fill = theme.DANGER if dealer.total > 21 else theme.NIGHT
    centre = Point(plan.dealer.centre.x, boxes[0].bottom + 2 + 0.725 * plan.sizes.major.size)
    edge = theme.faded(theme.WHITE, 120)
    yield from pill(text, centre, plan.sizes.major, fill=fill, edge=edge)


@remembered
def shoe(view: ShoeView, rect: Rect, shuffling: bool) -> Scene:
    yield _box(rect)
    mouth, well = rect.inset(10).cut_left(STOWED_WIDTH)
    well = well.inset(0, 4)
    if view.left:
        depth = well.width * view.left / view.size
        yield Panel(well._replace(width=round(depth)), EDGES, None, radius=0, fill_below=EDGES_SHADED)
        for line in range(5, int(depth), 5):
            yield Panel(Rect(well.x + line, well.y, 1.5, well.height), EDGES_SHADED, None, radius=0)
        if view.left > view.left_at_cut:
            cut = well.x + well.width * (view.left - view.left_at_cut) / view.size
            yield Panel(Rect(cut, well.y - 7, 5, well.height + 14), theme.ACCENT, None, radius=2)
        yield PlayingCard("back", mouth.centred(STOWED_WIDTH, STOWED_WIDTH * ASPECT))
    caption = _("Shuffling") if shuffling else wording.cards_left(view)
    yield _caption(caption, rect)
    seal = _("Shoe {code}").format(code=view.commitment[: theme.COMMITMENT_DIGITS])
    yield Label(seal, Rect(rect.x, rect.y - 23, rect.width, 22), theme.TINY, theme.TEXT_SOFT)


def shoe_target(rect: Rect, explain: Action) -> Scene:
    yield from pill("?", Point(rect.right - 4, rect.bottom - 6), theme.SMALL_BOLD, theme.INK, theme.ACCENT)
    yield Target("shoe", rect, explain)


@remembered
def discards(view: ShoeView, rect: Rect) -> Scene:
    yield _box(rect)
    layers = math.ceil(8 * view.discards / view.size)
    bottom = rect.centred(STOWED_WIDTH, STOWED_WIDTH * ASPECT).moved(-4, 4)
    for layer in range(layers):
        yield PlayingCard("back", bottom.moved(1.5 * layer, -1.5 * layer), shadow=layer == 0)
    yield _caption(_("Discards"), rect)


@remembered
def riffle(plan: Plan) -> Scene:
    """The discards stream back into the shoe."""
    rect = Rect.around(plan.shoe.centre, STOWED_WIDTH, STOWED_WIDTH * ASPECT).moved(-56, 0)
    for index in range(RIFFLED_CARDS):
        origin = Point(plan.discards.centre.x, plan.discards.centre.y + (18 if index % 2 else -18))
        motion = Motion(("riffle", index), origin, delay_s=index * 0.05, duration_s=0.55)
        yield PlayingCard("back", rect, motion, shadow=False)


def _box(rect: Rect) -> Panel:
    return Panel(rect, (34, 26, 24, 255), theme.faded(theme.ACCENT, 150), fill_below=theme.NIGHT, shadow=True)


def _caption(text: str, under: Rect) -> Label:
    return Label(text, Rect.around((under.centre.x, under.bottom + 20), 220, 28), theme.SMALL, theme.TEXT)
