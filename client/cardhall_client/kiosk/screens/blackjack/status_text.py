"""What the line under the table says: always what is going on, and what the player should do."""

from collections.abc import Sequence

from cardhall_client.art import theme
from cardhall_client.kiosk.screens.blackjack.coach import Coaching
from cardhall_client.kiosk.screens.blackjack.status_line import Status
from cardhall_client.kiosk.screens.blackjack.viewer import Viewer
from cardhall_client.kiosk.screens.blackjack.wager import Wager, WagerBehind
from cardhall_client.text import blackjack as wording
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, chips_text
from cardhall_shared.protocol.views import (
    BackingView,
    SeatOwn,
    SpotView,
    TableView,
    TournamentTable,
)


def status_for_player(view: TableView, viewer: Viewer, wager: Wager, coaching: Coaching | None) -> Status:
    own, asked = viewer.own, viewer.asked_spot(view)
    if view.tournament and view.tournament.paused:
        return Status(_("The tournament is paused."))
    if view.phase == "betting":
        if view.tournament:
            return _betting_in_turn(view, view.tournament, viewer)
        return _betting(view, viewer, wager)
    side_wins = "  ".join(_side_wins(viewer.spots(view)))
    if own and asked and ("insure" in own.moves or view.turn or coaching):
        text = _question(view, own, asked)
        if coaching:
            return Status(f"{text}  {coaching.says}", theme.ACCENT, coaching.explanation)
        return Status(text, theme.ACCENT, side_wins)
    if own and not viewer.spots(view) and view.phase != "insurance":
        return Status(
            _("Your stack cannot meet the minimum.") if view.tournament else _("You join in the next round.")
        )
    return Status(_whose_turn(view), detail=side_wins)


def status_for_backer(view: TableView, viewer: Viewer, wager: WagerBehind) -> Status:
    spot, backing = viewer.backed(view) or (None, None)
    chosen = next((seat.player for seat in view.seats if seat.place == wager.seat_number), None)
    if spot and backing and backing.net is None:
        text = _("You are behind {name} with {chips}.")
        stake = chips_text(sum(backing.stakes) + backing.insurance)
        message = Status(text.format(name=player_name(spot.player), chips=stake), detail=_following(backing))
        if wager.held.main:
            return message._replace(text="  ".join([message.text, _("Your next bet is in.")]))
        return message
    if chosen and wager.is_placed(wager.out):
        text = _("Your {chips} is behind {name} for the next deal.")
        message = Status(text.format(name=player_name(chosen), chips=chips_text(wager.out.main)))
    elif not wager.most:
        message = _short_of_chips(view)
    else:
        text = (
            _("Bet behind {name}, or tap another name.") if len(view.seats) > 1 else _("Bet behind {name}.")
        )
        message = Status(text.format(name=player_name(chosen) if chosen else ""), theme.ACCENT)
    if backing and backing.net is not None:
        text = f"{wording.net_sentence(backing.net)}  {message.text}"
        message = Status(text, theme.net_colour(backing.net))
    return message._replace(detail=_following(backing))


def _following(backing: BackingView | None) -> str:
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


def _betting(view: TableView, viewer: Viewer, wager: Wager) -> Status:
    if viewer.own is None:
        return Status(_("Bets are open.") if view.seats else _("The table is waiting for players."))
    if wager.held.main and wager.is_placed(wager.out):
        return Status(_("Your bet is in. Waiting for the others."))
    if wager.held.main:
        return Status(_("Tap Bet to confirm the change."), theme.ACCENT)
    if result := _result(view, viewer):
        return result
    if not wager.most:
        return _short_of_chips(view)
    text = _limits(_("Place your bet, from {least} to {most}."), view, wager.most)
    return Status(
        text, theme.ACCENT, _("For a side bet as well, tap its pay table.") if view.side_bets else ""
    )


def _betting_in_turn(view: TableView, contest: TournamentTable, viewer: Viewer) -> Status:
    own, result = viewer.own, _result(view, viewer)
    players = {seat.place: player_name(seat.player) for seat in view.seats}
    if contest.through:
        names = ", ".join(players[seat_number] for seat_number in contest.through if seat_number in players)
        if own and own.place in contest.through:
            message = Status(_("You win the tournament!") if contest.final else _("You go on!"), theme.GOOD)
        else:
            message = Status(
                (_("Winner: {names}.") if contest.final else _("Going on: {names}.")).format(names=names)
            )
    elif own and own.most_bet:
        message = Status(
            _limits(_("Your turn to bet, from {least} to {most}."), view, own.most_bet), theme.ACCENT
        )
    elif contest.betting in players:
        message = Status(_("{name} is betting.").format(name=players[contest.betting]))
    else:
        message = Status(_("The next round is about to begin."))
    return message._replace(detail=result.text if result else "")


def _limits(text: str, view: TableView, most: int) -> str:
    return text.format(least=chips_text(view.min_bet), most=chips_text(most))


def _short_of_chips(view: TableView) -> Status:
    return Status(_("You need {chips} chips to bet here.").format(chips=chips_text(view.min_bet)), theme.BAD)


def _result(view: TableView, viewer: Viewer) -> Status | None:
    spots = [spot for spot in viewer.spots(view) if spot.net is not None]
    if not (spots and view.dealer):
        return None
    hands = [hand for spot in spots for hand in spot.hands]
    # More would not fit, and each hand's tag tells its own story.
    shown = hands if len(hands) <= 4 else []
    reasons = [wording.reason(hand.outcome, hand.total, view.dealer.total) for hand in shown if hand.outcome]
    if any(spot.insurance for spot in spots):
        paid = view.dealer.total == 21 and len(view.dealer.cards) == 2
        reasons.append(_("Your insurance pays.") if paid else _("Your insurance is lost."))
    net = sum(spot.net or 0 for spot in spots)
    lost = sum(side.stake for spot in spots for side in spot.side_bets if not side.made)
    sides = _side_wins(spots)
    if lost:
        sides.append(_("Side bets lose {chips}.").format(chips=chips_text(lost)))
    text = "  ".join([*dict.fromkeys(reasons), wording.net_sentence(net)])
    return Status(text, theme.net_colour(net), "  ".join(sides))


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


def _question(view: TableView, own: SeatOwn, spot: SpotView) -> str:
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
