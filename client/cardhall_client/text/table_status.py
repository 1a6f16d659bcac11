"""What the line under a table says: always what is going on, and what the player should do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardhall_client.text import blackjack as wording
from cardhall_client.text.players import player_name
from cardhall_client.text.table_viewer import Viewer
from cardhall_client.text.tournament_table import table_name
from cardhall_client.text.words import _, chips_text
from cardhall_shared.blackjack.hand import is_natural
from cardhall_shared.protocol.views import (
    BackingView,
    DealerView,
    SeatOwn,
    SpotView,
    TableView,
    TournamentTable,
)

Tone = Literal["", "accent", "good", "bad"]


class Line(NamedTuple):
    text: str
    tone: Tone = ""
    detail: str = ""


def line_for(view: TableView, viewer: Viewer) -> Line:
    """For a viewer with no chips out. Only their screen knows of a bet in the making."""
    own, asked = viewer.own, viewer.asked_spot(view)
    if view.tournament and view.tournament.paused:
        return Line(_("The tournament is paused."))
    if view.phase == "betting":
        return _betting_in_turn(view, view.tournament, viewer) if view.tournament else _betting(view, viewer)
    side_wins = "  ".join(_side_wins(viewer.spots(view)))
    if own and asked and ("insure" in own.moves or view.turn):
        return Line(question(view, own, asked), "accent", side_wins)
    if own and not viewer.spots(view) and view.phase != "insurance":
        return Line(
            _("Your stack cannot meet the minimum.") if view.tournament else _("You join in the next round.")
        )
    return Line(_whose_turn(view), detail=side_wins)


def ending(view: TableView, viewer: Viewer) -> str:
    """How a settled round went for the viewer, in words that make sense away from the table."""
    backed = viewer.backed(view)
    bets = [backed[1]] if backed else viewer.spots(view)
    nets = [bet.net for bet in bets if bet.net is not None]
    name = table_name(view.tournament) if view.tournament else view.name
    return wording.round_in_brief(name, sum(nets)) if nets else ""


def breakdown(spots: Sequence[SpotView]) -> str:
    """The parts that add up to a settled round's result, or nothing if there is only one."""
    if len(spots) > 1:
        parts = [(_seat_story(number, spot), spot.net or 0) for number, spot in enumerate(spots, 1)]
    else:
        parts = [part for spot in spots for part in _parts_of(spot)]
    figures = [f"{name} {chips_text(net, signed=True)}" for name, net in parts]
    return " · ".join(figures) if len(figures) > 1 else ""


def insurance_net(spot: SpotView) -> int:
    others = sum(hand.net or 0 for hand in spot.hands) + sum(side.net for side in spot.side_bets)
    return (spot.net or 0) - others


def _seat_story(number: int, spot: SpotView) -> str:
    seat = _("Seat {number}").format(number=number)
    # Beside a figure that counts other bets too, "20 wins" could stand by a loss.
    return f"{seat} ({wording.verdict(spot.hands[0])})" if len(_parts_of(spot)) == 1 else seat


def _parts_of(spot: SpotView) -> list[tuple[str, int]]:
    parts = [
        (_("Hand {number}").format(number=number) if len(spot.hands) > 1 else _("Hand"), hand.net or 0)
        for number, hand in enumerate(spot.hands, 1)
    ]
    parts += [(wording.side_bet_name(side.kind), side.net) for side in spot.side_bets]
    if spot.insurance:
        parts.append((wording.move_name("insure"), insurance_net(spot)))
    return parts


def _betting(view: TableView, viewer: Viewer) -> Line:
    if viewer.own is None:
        return Line(_("Bets are open.") if view.seats else _("The table is waiting for players."))
    if result := _result(view, viewer):
        return result
    if not viewer.own.most_bet:
        return short_of_chips(view)
    text = _limits(_("Place your bet, from {least} to {most}."), view, viewer.own.most_bet)
    return Line(text, "accent", _("For a side bet as well, tap its pay table.") if view.side_bets else "")


def _betting_in_turn(view: TableView, contest: TournamentTable, viewer: Viewer) -> Line:
    own, result = viewer.own, _result(view, viewer)
    players = {seat.place: player_name(seat.player) for seat in view.seats}
    if contest.through:
        names = ", ".join(players[seat_number] for seat_number in contest.through if seat_number in players)
        if own and own.place in contest.through:
            message = Line(_("You win the tournament!") if contest.final else _("You go on!"), "good")
        else:
            message = Line(
                (_("Winner: {names}.") if contest.final else _("Going on: {names}.")).format(names=names)
            )
    elif own and own.most_bet:
        message = Line(_limits(_("Your turn to bet, from {least} to {most}."), view, own.most_bet), "accent")
    elif contest.betting in players:
        message = Line(_("{name} is betting.").format(name=players[contest.betting]))
    else:
        message = Line(_("The next round is about to begin."))
    return message._replace(detail=result.text if result else "")


def _limits(text: str, view: TableView, most: int) -> str:
    return text.format(least=chips_text(view.min_bet), most=chips_text(most))


def short_of_chips(view: TableView) -> Line:
    return Line(_("You need {chips} chips to bet here.").format(chips=chips_text(view.min_bet)), "bad")


def _result(view: TableView, viewer: Viewer) -> Line | None:
    spots = [spot for spot in viewer.spots(view) if spot.net is not None]
    if not (spots and view.dealer):
        return None
    net = sum(spot.net or 0 for spot in spots)
    tone: Tone = "good" if net > 0 else "bad" if net < 0 else ""
    if not (parts := breakdown(spots)):
        return Line(f"{_reasons(spots, view.dealer)}  {wording.net_sentence(net)}", tone)
    return Line(f"{_reasons(spots, view.dealer)}  {wording.net_in_all(net)}", tone, parts)


def _reasons(spots: Sequence[SpotView], dealer: DealerView) -> str:
    """Of several hands, each one's tag tells its own story, so this tells only the dealer's."""
    first, *others = [hand for spot in spots for hand in spot.hands]
    if first.outcome and not others:
        return wording.reason(first.outcome, first.total, dealer.total)
    if dealer.total > 21 or is_natural(dealer.cards):
        return wording.reason("dealer_bust" if dealer.total > 21 else "dealer_blackjack", 0, dealer.total)
    return _("The dealer has {total}.").format(total=dealer.total)


def _side_wins(spots: Sequence[SpotView]) -> list[str]:
    won = [side for spot in spots for side in spot.side_bets if side.made]
    if len(won) > 2:
        return [_("Side bets win {chips}.").format(chips=chips_text(sum(side.net for side in won)))]
    return [f"{wording.side_result(side)}." for side in won]


def _whose_turn(view: TableView) -> str:
    if view.phase == "insurance":
        return _("The dealer shows an ace and offers insurance.")
    for spot in view.spots:
        if view.turn and spot.place == view.turn.place:
            text = _("{name} (bot) is playing.") if spot.player.bot else _("{name} is playing.")
            return text.format(name=spot.player.name)
    return _("The dealer plays.")


def question(view: TableView, own: SeatOwn, spot: SpotView) -> str:
    if view.turn:
        text = _your_turn(spot, view.turn.hand)
    elif own.even_money:
        text = _("You have blackjack, but the dealer shows an ace. Take even money?")
    else:
        text = _("The dealer shows an ace. Insure against a blackjack?")
    if own.place not in own.places:
        return text
    seat = _("Seat {number} of {count}.").format(
        number=own.places.index(own.place) + 1, count=len(own.places)
    )
    return f"{seat}  {text}"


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


def following(backing: BackingView | None) -> str:
    if backing is None or not backing.not_followed:
        return _(
            "You follow every split, double, surrender and insurance. If you cannot pay, your bet stays as"
            " it is."
        )
    return {
        "double": _("You could not pay for the double, so your bet stays single."),
        "split": _("You could not pay for the split, so your bet stays on the first hand."),
        "insure": _("You could not pay for insurance, so your bet is not insured."),
    }[backing.not_followed[-1]]
