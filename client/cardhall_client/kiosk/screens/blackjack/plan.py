"""Where everything goes at a table: seats on an arc, or round a U when the screen stands upright."""

import math
from dataclasses import dataclass
from functools import lru_cache

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.theme import Colour, Type
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.blackjack.side_bets import SideBet

RAIL = 46
BET_RADIUS = 46
SIDE_RADIUS = 21
NOTICE = (300, 130)
SIGN_BOTTOM = 128
PRINT: Colour = (244, 214, 138, 255)
WIDEST = 2000
PRINT_CURVE = 1.25  # the radius of the printed rules' arc, over their width


@dataclass(frozen=True)
class Sizes:
    """How large things are drawn: for a player at arm's length, or for the far side of the room."""

    plate: tuple[int, int]
    card_width: int
    hands_height: int
    message_height: int
    minor: Type
    major: Type
    message: Type


NEAR = Sizes((220, 66), 108, 280, 76, theme.TINY, theme.SMALL_BOLD, theme.LARGE)
FAR = Sizes((250, 96), 150, 320, 84, theme.BODY_BOLD, theme.LARGE, theme.HEADING)


@dataclass(frozen=True)
class SeatPlan:
    plate: Rect
    bet: Point
    hands: Rect

    def side_bet(self, kind: SideBet) -> Point:
        """On the same side as its pay table."""
        return Point(self.bet.x + (-64 if kind == "pairs" else 64), self.bet.y - 32)


@dataclass(frozen=True, eq=False)
class Plan:
    """`table` bounds the outside of the rail, which is the lower half of a superellipse."""

    sizes: Sizes
    table: Rect
    squareness: float
    seats: tuple[SeatPlan, ...]
    tray: Rect
    dealer: Rect
    shoe: Rect
    discards: Rect
    printing: Rect
    message: Rect
    console: Rect
    notices: tuple[Rect, Rect]  # for the pay tables, or a tournament's state

    def notice_for(self, kind: SideBet) -> Rect:
        return self.notices[kind != "pairs"]

    def outline(self, inset: float) -> list[Point]:
        across, down = self.table.width / 2 - inset, self.table.height - inset
        power = 2 / self.squareness
        angles = [math.pi * step / 240 for step in range(241)]
        return [
            Point(
                self.table.centre.x + across * math.copysign(abs(math.cos(angle)) ** power, math.cos(angle)),
                self.table.y + down * abs(math.sin(angle)) ** power,
            )
            for angle in angles
        ]


@lru_cache(maxsize=8)  # a plan is compared by identity, so `remembered` parts need the same one back
def plan_for(area: Rect, with_console: bool) -> Plan:
    area = area.centred(min(area.width, WIDEST), area.height)
    upright, sizes = area.is_portrait, NEAR if with_console else FAR
    console_height = 0 if not with_console else 196 if upright else 108
    console, rest = area.cut_bottom(console_height)
    message, room = rest.cut_bottom(sizes.message_height + 20 * upright)
    middle = room.centre.x
    reach = 200 if upright else 230
    dealer = Rect(middle - reach, room.y + 54, 2 * reach, sizes.card_width * ASPECT + 6)
    # The middle plate sits on the rail, and overhangs it.
    cloth = room.cut_bottom((sizes.plate[1] - RAIL) / 2 + 4)[1]
    if upright:
        squareness, table = 5.0, cloth.inset(-30, 0)
        printing = Rect(middle - 190, room.y + room.height * 0.39, 380, 310)
        seats = _round_a_u(cloth, sizes)
    else:
        squareness, table = 2.9, cloth.inset(-0.04 * room.width, 0)
        printing = Rect(
            middle - room.width * 0.24, dealer.bottom + sizes.major.size + 4, room.width * 0.48, 140
        )
        seats = _on_an_arc(room, table, squareness, printing, sizes)
    aside = max(room.width * 0.235, 370)
    shoe = Rect.around((middle + aside, room.y + 84), 200, 116)
    return Plan(
        sizes=sizes,
        table=table,
        squareness=squareness,
        seats=seats,
        tray=Rect(middle - 200, room.y - 18, 400, 62),
        dealer=dealer,
        shoe=shoe,
        discards=Rect.around((middle - aside, room.y + 84), 100, 116),
        printing=printing,
        message=message.inset(24, 0),
        console=console.inset(20, 0)._replace(height=max(console_height - 18, 0)),
        notices=_above(printing) if upright else _in_the_corners(room, shoe, sizes),
    )


def _above(printing: Rect) -> tuple[Rect, Rect]:
    lower = Rect.around((printing.centre.x, printing.y - 50 - NOTICE[1] / 2), *NOTICE)
    return lower.moved(0, -NOTICE[1] - 30), lower


def _in_the_corners(room: Rect, shoe: Rect, sizes: Sizes) -> tuple[Rect, Rect]:
    corner = room.right - shoe.right
    width = min(NOTICE[0], corner - 24)
    # A wall has its sign at the top.
    top = max(room.y + 14, SIGN_BOTTOM if sizes is FAR else 0)
    left = Rect(room.x + (corner - width) / 2, top, width, NOTICE[1])
    return left, left._replace(x=room.right - (corner + width) / 2)


def _on_an_arc(
    room: Rect, table: Rect, squareness: float, printing: Rect, sizes: Sizes
) -> tuple[SeatPlan, ...]:
    pitch = room.width * 0.136
    seats = []
    for seat_number in range(SEATS):
        offset = (SEATS // 2 - seat_number) * pitch
        depth = (1 - abs(2 * offset / table.width) ** squareness) ** (1 / squareness)
        # The rail climbs steeply at the ends, so the seats there move up to stay on the felt.
        y = table.y + table.height * depth - RAIL / 2 - (1 - depth) * 110
        # Split hands grow upward, and stop short of the printed rules, which curve away at either end.
        inner = max(abs(offset) - pitch / 2, 0)
        ceiling = printing.bottom - inner**2 / (2 * (PRINT_CURVE * printing.width + printing.height))
        ceiling = ceiling if inner < printing.width / 2 else room.y
        seats.append(_seat(Point(room.centre.x + offset, y), pitch - 10, ceiling, sizes))
    return tuple(seats)


def _round_a_u(room: Rect, sizes: Sizes) -> tuple[SeatPlan, ...]:
    last = room.bottom - RAIL / 2
    pitch = (last - 40 - room.y - 190) / 3
    side = room.width / 2 - 190
    right = [(side, last - 40 - 2 * pitch), (side, last - 40 - pitch), (side - 40, last - 40)]
    spots = [*right, (0, last), *((-offset, y) for offset, y in reversed(right))]
    clearance = pitch - sizes.plate[1] / 2 - 2
    return tuple(_seat(Point(room.centre.x + offset, y), 296, y - clearance, sizes) for offset, y in spots)


def _seat(plate: Point, width: float, ceiling: float, sizes: Sizes) -> SeatPlan:
    plate_width, plate_height = sizes.plate
    bet = Point(plate.x, plate.y - plate_height / 2 - 14 - BET_RADIUS)
    bottom = bet.y - BET_RADIUS - 12
    height = min(bottom - ceiling, sizes.hands_height)
    hands = Rect(plate.x - width / 2, bottom - height, width, height)
    return SeatPlan(Rect.around(plate, min(width, plate_width), plate_height), bet, hands)
