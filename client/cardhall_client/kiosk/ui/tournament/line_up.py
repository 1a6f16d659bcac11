"""A tournament that waits to start: its terms, the countdown, and who has entered."""

from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.scene import Label, Scene
from cardhall_client.kiosk.ui.tournament.blackjack import how_it_works
from cardhall_client.kiosk.ui.tournament.clock import COUNTDOWN_HEIGHT, ClockReading, countdown
from cardhall_client.kiosk.ui.tournament.entrants import entrant_list
from cardhall_client.kiosk.ui.typesetting import fitted, largest_fitting
from cardhall_client.kiosk.ui.widgets.joining import joining
from cardhall_client.text.formats import event_name, format_of, hosted_title
from cardhall_client.text.formats.blackjack import limits_text
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.words import _
from cardhall_shared.protocol.views import StandingView, TournamentView
from cardhall_shared.protocol.web import Invitation
from cardhall_shared.solitaire.rules import PRESETS


def line_up(
    area: Rect,
    view: TournamentView,
    mine: StandingView | None,
    clock: ClockReading,
    invitation: Invitation | None,
) -> Scene:
    """An `invitation` takes the place of the rules."""
    invitation = invitation if view.can_join and not view.kiosks_only else None
    name = hosted_title(view) or event_name(view)
    height = 860 if invitation else 830 if view.blackjack else 720
    if area.is_portrait:
        notice, entrants = area.cut_top(min(height + 40, area.height * 0.62), theme.MARGIN)
    else:
        notice, entrants = area.cut_left(round(area.width * 0.46), theme.MARGIN)
    title, rest = notice.centred(notice.width, min(height, notice.height)).cut_top(190)
    longest_word = max(name.split(" "), key=len)
    yield Label(
        name, title, largest_fitting(longest_word, title.width, theme.TITLE, theme.HEADING, theme.BODY_BOLD)
    )
    terms, rest = rest.cut_top(56)
    yield fitted(format_of(view).terms(view), terms, (theme.LARGE, theme.BODY_BOLD))
    limits, rest = rest.cut_top(68 if view.blackjack else 24)
    if view.blackjack:
        yield Label(limits_text(view.blackjack), limits.cut_top(40)[0], theme.BODY, theme.TEXT_SOFT)
    dial, rest = rest.cut_top(COUNTDOWN_HEIGHT, 32)
    yield from countdown(dial, _("Starts in"), clock)
    column = rest.centred(min(rest.width, 720), rest.height)
    if invitation:
        yield from joining(rest, invitation)
    elif view.blackjack:
        yield from how_it_works.steps(column)
    else:
        ranking, rules = column.cut_top(112)
        yield Label(format_of(view).explanation(), ranking, theme.BODY)
        yield Label(rules_line(PRESETS[view.preset]), rules, theme.SMALL, theme.TEXT_SOFT)
    yield from entrant_list(entrants, view, mine)
