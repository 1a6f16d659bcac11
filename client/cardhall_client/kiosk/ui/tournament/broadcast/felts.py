"""A tournament's blackjack tables: the stacks in rank, each beside the cards that it is riding on."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from cardhall_client.art import theme
from cardhall_client.art.deck import ASPECT
from cardhall_client.art.emblems import emblem_colour
from cardhall_client.art.theme import Colour
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label, Layer, Motion, Panel, PlayingCard, Scene, Target
from cardhall_client.kiosk.ui.solitaire.stacks import Face
from cardhall_client.kiosk.ui.tournament.broadcast.frame import HEADING_HEIGHT, heading
from cardhall_client.kiosk.ui.tournament.names import fitted_name, nameplate, tag_of, types_within
from cardhall_client.kiosk.ui.tournament.sliding import badge, badge_width, block, sliding_text
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting, text_width
from cardhall_client.kiosk.ui.widgets.emblems import emblem_before
from cardhall_client.text.broadcast.felt import Felt, Hand, Seat, Tone
from cardhall_client.text.broadcast.heats import HeatTile
from cardhall_client.text.words import _

_TILE = (360, 80)
_TALLEST_ROW = 250
_WIDE = 1300  # with room for the dealer beside the stacks
_SLIDE_S = 0.6
_CARD_STEP = 0.78


def final(area: Rect, felt: Felt, event: str) -> Scene:
    top, rest = area.cut_top(HEADING_HEIGHT, 8)
    progress, words = top.cut_right(top.width * 0.34, theme.GAP)
    yield from heading(words, felt.title, event, felt.status)
    yield fitted(felt.note, progress, types_within(top.height), _progress_ink(felt), "right")
    yield from _felt(rest, felt, len(felt.seats), is_named=False)


def heats(
    area: Rect, tables: Sequence[Felt], tiles: Sequence[HeatTile], follow: Callable[[int], object] | None
) -> Scene:
    """With `follow`, each table is a target."""
    targets = []
    if tiles:
        strip, area = area.cut_bottom(_TILE[1], 10)
        tiles = tiles[: int(strip.width // _TILE[0])]
        for tile, cell in zip(tiles, strip.columns(len(tiles), 10), strict=True):
            yield from _tile(cell, tile)
            targets += [] if tile.is_finished else [(tile.best.id, cell)]
    cells = (area.rows if area.is_portrait else area.columns)(len(tables), theme.GAP)
    rows = max(len(felt.seats) for felt in tables)
    for felt, cell in zip(tables, cells, strict=True):
        yield from _felt(cell, felt, rows, is_named=True)
        targets += [(seat.player.id, cell) for seat in felt.seats[:1]]
    for player, cell in targets:
        if follow:
            yield Target(f"follow:{player}", cell, partial(follow, player))


@remembered
def _tile(rect: Rect, tile: HeatTile) -> Scene:
    yield Panel(rect)
    upper, lower = rect.inset(14, 4).cut_top(30)
    yield fitted(f"{tile.title} · {tile.progress}", upper, types_within(22), theme.TEXT_SOFT, "left")
    stack, name = lower.cut_right(text_width(tile.stack, theme.LARGE) + 1, 8)
    picture, name = emblem_before(tile.best.emblem, name, 36)
    yield picture
    text, type_ = fitted_name("{name}", tile.best, name.width, *types_within(36))
    yield Label(text, name, type_, align="left")
    yield Label(tile.stack, stack, theme.LARGE, theme.ACCENT)


@remembered
def _felt(rect: Rect, felt: Felt, rows: int, is_named: bool) -> Scene:
    yield Panel(rect, theme.faded(theme.FELT, 170), theme.faded(theme.ACCENT, 120), radius=20, edge_width=2)
    inner = rect.inset(10)
    if rect.width >= _WIDE:
        corner, ladder = inner.cut_right(round(rect.width * 0.2), theme.GAP)
        about, cards = corner.cut_top(120 if is_named else 0)
        cards = cards.centred(cards.width, min(cards.height, 330))
    else:
        corner, ladder = inner.cut_top(round(min(inner.height / 6, 170)), 4)
        about, cards = corner.inset(10, 0).cut_left(corner.width * 0.4 * is_named)
    if is_named:
        title, note = about.rows(2)
        yield fitted(felt.title, title, types_within(min(title.height, 46)), align="left")
        yield fitted(felt.note, note, types_within(min(note.height, 36)), _progress_ink(felt), "left")
    shoe = Point(inner.right - 60, inner.y + 60)
    yield from _dealer(cards, felt, shoe)
    pitch = min(ladder.height // max(rows, 1), _TALLEST_ROW)
    ladder = ladder.centred(ladder.width, pitch * rows)
    placed = [
        (seat, Rect(ladder.x, ladder.y + pitch * n, ladder.width, pitch - 6))
        for n, seat in enumerate(felt.seats)
    ]
    for seat, row in placed:
        yield from _slot(row, seat)
    for seat, row in reversed(placed):
        yield from _seat(row, seat, (felt.id, seat.place), felt.round, shoe)


def _dealer(rect: Rect, felt: Felt, shoe: Point) -> Scene:
    is_upright = rect.height > 200
    word, rest = rect.cut_top(50) if is_upright else rect.cut_left(130, 8)
    yield fitted(_("Dealer"), word, types_within(36 if is_upright else 28), theme.TEXT_SOFT, "left")
    if hand := felt.dealer:
        faces: tuple[Face, ...] = (*hand.cards, "back") if felt.hole_hidden else hand.cards
        yield from _hand(rest, hand, faces, (felt.id, felt.round, "dealer"), shoe)
    yield Layer()


def _slot(row: Rect, seat: Seat) -> Scene:
    edge = theme.FOCUS if seat.is_turn else theme.ACCENT if seat.leads else None
    yield Panel(row, theme.PANEL, edge, radius=10, edge_width=4)
    ink = theme.ACCENT if seat.leads else theme.TEXT_SOFT
    yield fitted(str(seat.rank or ""), row.cut_left(_rank_width(row))[0], types_within(row.height * 0.7), ink)


def _rank_width(row: Rect) -> float:
    return 80 if row.width > 1000 else 50


@remembered
def _seat(row: Rect, seat: Seat, key: Hashable, round_: int, shoe: Point) -> Scene:
    def motion(part: str) -> Motion:
        return Motion((key, part), duration_s=_SLIDE_S)

    is_beaten = seat.fate == "beaten"
    cards, body = row.cut_left(_rank_width(row))[1].cut_right(round(row.width * 0.36), 12)
    body = body.centred(body.width, min(body.height - 4, 150))
    track, body = body.cut_bottom(max(body.height // 12, 4), 2)
    colour = theme.TEXT_OFF if is_beaten else emblem_colour(seat.player.emblem)
    yield block(track._replace(width=round(track.width * seat.share)), colour, motion("share"))
    lower, upper = body.cut_bottom(round(body.height * 0.38))
    types = types_within(upper.height)
    type_ = largest_fitting(seat.stack, body.width * 0.36, *types)
    figure, name = upper.cut_right(text_width(seat.stack, type_) + 3, 12)
    yield sliding_text(
        seat.stack, figure, type_, theme.TEXT_SOFT if is_beaten else theme.ACCENT, "right", motion("stack")
    )
    yield from nameplate(
        name, seat.player, tag_of(seat.player), theme.TEXT_SOFT if is_beaten else theme.TEXT, motion
    )
    if seat.note:
        height = min(lower.height, 44)
        box, lower = lower.centred(lower.width, height).cut_left(badge_width(seat.note, height), 8)
        fill = theme.GOOD if seat.fate in ("alive", "through") else theme.TEXT_OFF
        yield badge(seat.note, box, fill, motion("note"))
    if seat.bet:
        type_ = largest_fitting(seat.bet, lower.width - 3, *types_within(min(lower.height, 36)))
        yield sliding_text(seat.bet, lower, type_, _ink(seat.bet_tone), "right", motion("bet"))
    cells = cards.inset(6, 4).columns(len(seat.hands), 6)
    for number, (hand, cell) in enumerate(zip(seat.hands, cells, strict=True)):
        yield from _hand(cell, hand, hand.cards, (key, round_, number), shoe)
    yield Layer()


def _hand(rect: Rect, hand: Hand, faces: Sequence[Face], key: Hashable, shoe: Point) -> Scene:
    """Its total stands beside it if there is room, or else across its foot, where no rank is printed."""
    width = int(min(rect.height / ASPECT, rect.width / 2, 130))
    height = round(min(max(rect.height * 0.45, 26), 56))
    is_beside = rect.width >= 4 * width
    words, fan = rect.cut_right(rect.width * 0.4, 6) if is_beside else (rect, rect)
    fan = fan.centred(fan.width, width * ASPECT)
    step = min(_CARD_STEP * width, (fan.width - width) / max(len(faces) - 1, 1))
    for n, face in enumerate(faces):
        motion = Motion((key, n), shoe, duration_s=theme.FLY_S)
        yield PlayingCard(face, Rect(fan.x + n * step, fan.y, width, fan.height), motion)
    if hand.text:
        span = min(badge_width(hand.text, height), int(words.width))
        foot = Rect(fan.x, min(fan.bottom, rect.bottom - height), span, height)
        box = words.centred(span, height)._replace(x=words.right - span) if is_beside else foot
        fill = theme.FOCUS if hand.is_turn else _ink(hand.tone)
        yield badge(hand.text, box, fill, Motion((key, "total")))


def _progress_ink(felt: Felt) -> Colour:
    return theme.BAD if any(seat.fate == "alive" for seat in felt.seats) else theme.ACCENT


def _ink(tone: Tone) -> Colour:
    return {"good": theme.GOOD, "bad": theme.BAD}.get(tone, theme.TEXT)
