"""Where everything goes at a table: seats on an arc, or round a U when the screen stands upright."""

import math
from dataclasses import dataclass
from functools import lru_cache

from cardhall_client.kiosk.geometry import Point, Rect
from cardhall_shared.blackjack.rules import SEATS

RAIL = 46
BET_RADIUS = 46
PLATE_HEIGHT = 66
WIDEST = 2000


@dataclass(frozen=True)
class SeatPlan:
    plate: Rect
    bet: Point
    hands: Rect
    card_width: int


@dataclass(frozen=True)
class Plan:
    """`table` bounds the outside of the rail, which is the lower half of a superellipse."""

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


@lru_cache(maxsize=8)
def plan_for(area: Rect, with_console: bool) -> Plan:
    area = area.centred(min(area.width, WIDEST), area.height)
    upright = area.is_portrait
    console_height = 0 if not with_console else 196 if upright else 108
    console, rest = area.cut_bottom(console_height)
    message, room = rest.cut_bottom(96 if upright else 76)
    middle = room.centre.x
    if upright:
        squareness, table = 5.0, room.inset(-30, 0)._replace(height=room.height - 14)
        seats = _round_a_u(room)
        printing = Rect(middle - 215, room.y + room.height * 0.38, 430, 330)
    else:
        squareness, table = 2.9, room.inset(-0.04 * room.width, 0)._replace(height=room.height - 14)
        seats = _on_an_arc(room, table, squareness)
        printing = Rect(middle - room.width * 0.24, room.y + room.height * 0.33, room.width * 0.48, 170)
    aside = max(room.width * 0.235, 370)
    return Plan(
        table=table,
        squareness=squareness,
        seats=seats,
        tray=Rect(middle - 200, room.y - 14, 400, 62),
        dealer=Rect(middle - 230, room.y + 66, 460, 157),
        shoe=Rect.around((middle + aside, room.y + 84), 200, 116),
        discards=Rect.around((middle - aside, room.y + 84), 100, 116),
        printing=printing,
        message=message.inset(24, 0),
        console=console.inset(20, 0)._replace(height=max(console_height - 18, 0)),
    )


def _on_an_arc(room: Rect, table: Rect, squareness: float) -> tuple[SeatPlan, ...]:
    pitch = room.width * 0.136
    seats = []
    for place in range(SEATS):
        offset = (SEATS // 2 - place) * pitch
        depth = (1 - abs(2 * offset / table.width) ** squareness) ** (1 / squareness)
        plate = Point(room.centre.x + offset, table.y + table.height * depth - RAIL / 2)
        # The rail climbs steeply at the ends, so the seats there move up to stay on the felt.
        seats.append(_seat(plate._replace(y=plate.y - (1 - depth) * 110), pitch - 10, 280))
    return tuple(seats)


def _round_a_u(room: Rect) -> tuple[SeatPlan, ...]:
    last = room.bottom - 14 - RAIL / 2
    pitch = (last - 40 - room.y - 190) / 3
    side = room.width / 2 - 190
    right = [(side, last - 40 - 2 * pitch), (side, last - 40 - pitch), (side - 40, last - 40)]
    spots = [*right, (0, last), *((-offset, y) for offset, y in reversed(right))]
    return tuple(_seat(Point(room.centre.x + offset, y), 296, min(280, pitch - 186)) for offset, y in spots)


def _seat(plate: Point, width: float, hands_height: float) -> SeatPlan:
    bet = Point(plate.x, plate.y - PLATE_HEIGHT / 2 - 14 - BET_RADIUS)
    hands = Rect(plate.x - width / 2, bet.y - BET_RADIUS - 12 - hands_height, width, hands_height)
    card_width = 108 if width >= 230 else 90
    return SeatPlan(Rect.around(plate, min(width, 220), PLATE_HEIGHT), bet, hands, card_width)
