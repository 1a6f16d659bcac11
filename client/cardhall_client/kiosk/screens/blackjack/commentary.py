"""The line under the table, which always says what is going on and what the player should do."""

from cardhall_client.kiosk import theme
from cardhall_client.kiosk.geometry import Rect
from cardhall_client.kiosk.scene import Label, Scene
from cardhall_client.kiosk.screens.blackjack import wording
from cardhall_client.kiosk.screens.blackjack.plan import Plan
from cardhall_client.kiosk.theme import Colour
from cardhall_client.kiosk.typesetting import largest_fitting, text_width
from cardhall_client.kiosk.widgets.countdown import ring
from cardhall_client.kiosk.words import _, chips_text
from cardhall_shared.protocol.views import SeatOwn, SpotView, TableView


def commentary(view: TableView, own: SeatOwn | None, spot: SpotView | None) -> tuple[str, Colour]:
    """`spot` holds the viewer's own cards, if they have any."""
    if view.phase == "betting":
        return _betting(view, own, spot)
    if own and "insure" in own.moves:
        text = (
            _("You have blackjack, but the dealer shows an ace. Take even money?")
            if own.even_money
            else _("The dealer shows an ace. Insure against a blackjack?")
        )
        return text, theme.ACCENT
    if view.phase == "insurance":
        return _("The dealer shows an ace and offers insurance."), theme.TEXT
    if own and own.moves and view.turn and spot:
        return _your_turn(spot, view.turn.hand), theme.ACCENT
    if own and not spot:
        return _("You join in the next round."), theme.TEXT
    for other in view.spots:
        if view.turn and other.place == view.turn.place:
            text = _("{name} (bot) is playing.") if other.player.bot else _("{name} is playing.")
            return text.format(name=other.player.name), theme.TEXT
    return _("The dealer plays."), theme.TEXT


def message_line(plan: Plan, text: str, colour: Colour, clock_s: tuple[float, float] | None) -> Scene:
    rect, sizes = plan.message, plan.sizes
    diameter = sizes.major.size + 34
    room = rect.inset(diameter + theme.GAP, 0)
    type_ = largest_fitting(text, room.width, sizes.message, theme.LARGE, theme.BODY_BOLD, theme.SMALL_BOLD)
    yield Label(text, room, type_, colour)
    if clock_s:
        left = rect.centre.x - min(text_width(text, type_), room.width) / 2
        centre = (left - theme.GAP - diameter / 2, rect.centre.y)
        yield from ring(Rect.around(centre, diameter, diameter), *clock_s, sizes.major)


def _betting(view: TableView, own: SeatOwn | None, spot: SpotView | None) -> tuple[str, Colour]:
    if own is None:
        return (_("Bets are open.") if view.seats else _("The table is waiting for players.")), theme.TEXT
    if any(seat.bet for seat in view.seats if seat.place == own.place):
        return _("Your bet is in. Waiting for the others."), theme.TEXT
    if spot and spot.net is not None and view.dealer:
        colour = theme.GOOD if spot.net > 0 else theme.BAD if spot.net < 0 else theme.TEXT
        return "  ".join(_result(spot, view.dealer.total)), colour
    if not own.most_bet:
        return _("You need {chips} chips to bet here.").format(chips=chips_text(view.min_bet)), theme.BAD
    text = _("Place your bet, from {least} to {most}.")
    return text.format(least=chips_text(view.min_bet), most=chips_text(own.most_bet)), theme.ACCENT


def _result(spot: SpotView, dealer_total: int) -> list[str]:
    reasons = [wording.reason(hand.outcome, hand.total, dealer_total) for hand in spot.hands if hand.outcome]
    if spot.insurance:
        paid = (spot.net or 0) > sum(hand.net or 0 for hand in spot.hands)
        reasons.append(_("Your insurance pays.") if paid else _("Your insurance is lost."))
    return [*dict.fromkeys(reasons), wording.takings(spot.net or 0)]


def _your_turn(spot: SpotView, index: int) -> str:
    hand = spot.hands[index]
    if len(hand.cards) < 2:
        return _("Your turn.")
    if len(spot.hands) == 1:
        text = _("Your turn: you have soft {total}.") if hand.soft else _("Your turn: you have hard {total}.")
    elif hand.soft:
        text = _("Your turn: hand {number} of {count} has soft {total}.")
    else:
        text = _("Your turn: hand {number} of {count} has hard {total}.")
    return text.format(number=index + 1, count=len(spot.hands), total=hand.total)
