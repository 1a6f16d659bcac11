"""One table, preset or result, as the lobby lists it."""

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.lobby.sections import paragraph, tile
from cardhall_client.kiosk.ui.geometry import Point, Rect
from cardhall_client.kiosk.ui.scene import Label, Panel, Scene, Target
from cardhall_client.kiosk.ui.typesetting import fitted, text_width, wrapped
from cardhall_client.kiosk.ui.widgets.buttons import Action, button, button_face
from cardhall_client.kiosk.ui.widgets.dialogs import pill
from cardhall_client.kiosk.ui.widgets.emblems import emblem, emblem_before
from cardhall_client.kiosk.ui.widgets.fans import fanned
from cardhall_client.text import blackjack as wording, daily
from cardhall_client.text.players import player_name, players_text
from cardhall_client.text.solitaire import preset_name
from cardhall_client.text.words import _, ngettext
from cardhall_shared.blackjack.rules import SEATS
from cardhall_shared.protocol.views import DailyOwn, PlayerView, TableSummary, TournamentResult
from cardhall_shared.solitaire.rules import Preset

TABLE_HEIGHT = 202
RESULT_HEIGHT = 38
HOW_A_RACE_WORKS_HEIGHT = 300


def table_listing(
    rect: Rect, table: TableSummary, sit: Action | None, watch: Action | None, first: bool
) -> Scene:
    yield tile(rect)
    buttons, words = rect.inset(18, 16).cut_right(140, 14)
    upper, lower = buttons.cut_top(buttons.height - theme.TARGET - 12, 12)
    yield from button(
        f"table:{table.id}:sit", _("Sit"), upper, sit, "primary", type_=theme.LARGE, preferred=first
    )
    yield from button(f"table:{table.id}:watch", _("Watch"), lower, watch, "quiet")

    name, words = words.cut_top(40)
    yield fitted(table.name, name, (theme.SUBHEADING, theme.BODY_BOLD), align="left")
    rules = table.rules
    terms, pays, draws, edge, seated = words.rows(5)
    limits = f"{wording.limits(table.min_bet, table.max_bet)} · {wording.decks(rules)}"
    yield Label(limits, terms, theme.SMALL_BOLD, theme.ACCENT, "left")
    yield Label(wording.blackjack_pays(rules), pays, theme.SMALL, theme.TEXT_SOFT, "left")
    yield Label(wording.dealer_rule(rules), draws, theme.SMALL, theme.TEXT_SOFT, "left")
    yield Label(wording.house_edge(table.edge_percent), edge, theme.SMALL, theme.TEXT_SOFT, "left")
    if table.side_bets:
        text = _("Side bets")
        tab = Point(name.right - text_width(text, theme.TINY) / 2 - 8, rect.y + 4)
        yield from pill(text, tab, theme.TINY, theme.INK, theme.ACCENT)
    dots, names = seated.cut_left(SEATS * 18, 6)
    for seat, cell in enumerate(dots.columns(SEATS)):
        if seat < len(table.players):
            yield emblem(table.players[seat].emblem, cell)
        else:
            yield Panel(cell.centred(12, 12), theme.CLEAR, theme.faded(theme.ACCENT, 170), radius=6)
    yield fitted(_who_is_seated(table.players, names.width), names, (theme.SMALL, theme.TINY), align="left")


def _who_is_seated(players: tuple[PlayerView, ...], width: float) -> str:
    people = [player.name for player in players if not player.bot]
    bots = len(players) - len(people)
    and_bots = [ngettext("{count} bot", "{count} bots", bots).format(count=bots)] if bots else []
    by_name = ", ".join([*people, *and_bots]) or _("Seats free")
    if text_width(by_name, theme.SMALL) <= width:
        return by_name
    count = ngettext("{count} person", "{count} people", len(people)).format(count=len(people))
    return ", ".join([count, *and_bots])


def preset_listing(rect: Rect, preset: Preset, unfinished: bool, play: Action) -> Scene:
    blurb, cards = {
        "easy": (_("Turn one card at a time. Move any run."), "AH"),
        "classic": (_("Turn three cards. The game most people know."), "4C JD 7S"),
        "house": (_("Turn three. Move the top card or the whole run."), "9S 8H 7C"),
    }[preset]
    yield from _solitaire_listing(rect, preset_name(preset), blurb, cards, unfinished)
    yield Target(f"solitaire:{preset}", rect, play)


def daily_listing(rect: Rect, own: DailyOwn, show: Action) -> Scene:
    yield from _solitaire_listing(rect, _("Deal of the day"), daily.blurb(own), "back KD", own.unfinished)
    yield Target("daily", rect, show)


def _solitaire_listing(rect: Rect, title: str, blurb: str, cards: str, unfinished: bool) -> Scene:
    face, ink = button_face(rect, "plain")
    yield face
    words = rect.centred(rect.width - 48, 104)
    picture, beside = words.cut_right(116, 16) if " " in cards else words.cut_right(68, 12)
    if rect.width > 400 and len(wrapped(blurb, theme.SMALL, beside.width)) <= 2:
        words = beside
        yield from fanned(cards, picture.centre, 68, 10)
    name, rest = words.cut_top(46)
    yield fitted(title, name, (theme.SUBHEADING, theme.BODY_BOLD), ink, "left")
    yield paragraph(blurb, rest)
    if unfinished:
        text = _("Carry on")
        tab = Rect(words.x, max(words.y - 34, rect.y - 10), text_width(text, theme.SMALL_BOLD) + 20, 36)
        yield from pill(text, tab.centre, theme.SMALL_BOLD, theme.INK, theme.ACCENT)


def how_a_race_works(rect: Rect) -> Scene:
    """For a hall with no results yet."""
    steps = [
        _("Everyone gets the same deal at the same moment."),
        _("There is no undo, and the clock is running."),
        _("Most deals won takes it, then most cards home, then time."),
    ]
    rows = rect._replace(height=HOW_A_RACE_WORKS_HEIGHT).rows(len(steps), 8)
    for number, (step, row) in enumerate(zip(steps, rows, strict=True), 1):
        badge, words = row.cut_left(44, 18)
        yield from pill(str(number), badge.centre, theme.BODY_BOLD, theme.ACCENT, theme.CLEAR, theme.ACCENT)
        yield Label(step, words, theme.SMALL, theme.TEXT, "left")


def result_listing(rect: Rect, result: TournamentResult) -> Scene:
    winners = [placing.player for placing in result.podium if placing.place == 1]
    text = players_text(result.entrants)
    field, name = rect.cut_right(text_width(text, theme.SMALL), 12)
    if len(winners) == 1:
        mark, name = emblem_before(winners[0].emblem, name, 24)
        yield mark
    names = ", ".join(map(player_name, winners))
    if len(winners) > 1 and text_width(names, theme.SMALL_BOLD) > name.width:
        # Cutting the names short could cut off a bot's label.
        names = _("A tie for first place")
    yield fitted(names, name, (theme.SMALL_BOLD, theme.TINY), align="left")
    yield Label(text, field, theme.SMALL, theme.TEXT_SOFT, "right")
