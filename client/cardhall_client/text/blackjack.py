"""A table's rules, hands and results, in words."""

from collections.abc import Sequence

from cardhall_client.text.words import _, chips_text, decimal_text, ngettext, set_apart
from cardhall_shared.blackjack.hand import count, is_natural
from cardhall_shared.blackjack.payout import Outcome
from cardhall_shared.blackjack.rules import Move, Rules
from cardhall_shared.blackjack.side_bets import Combination, SideBet, SideResult
from cardhall_shared.cards import Card
from cardhall_shared.protocol.views import HandView, Missed, ShoeView
from cardhall_shared.protocol.views.common import UNNAMED_TOURNAMENT


def blackjack_pays(rules: Rules) -> str:
    wins, staked = rules.blackjack_pays.split(":")
    return _("Blackjack pays {wins} to {staked}").format(wins=wins, staked=staked)


def dealer_rule(rules: Rules) -> str:
    return _("Dealer hits soft 17") if rules.dealer_hits_soft_17 else _("Dealer stands on all 17s")


def house_edge(percent: float | None) -> str:
    if percent is None:
        return ""
    text = _("House edge {percent}%") if percent >= 0 else _("Player's edge {percent}%")
    return text.format(percent=decimal_text(abs(percent), 2))


def decks(rules: Rules) -> str:
    return ngettext("{count} deck", "{count} decks", rules.decks).format(count=rules.decks)


def limits(min_bet: int, max_bet: int) -> str:
    return _("Bets {least} to {most}").format(least=chips_text(min_bet), most=chips_text(max_bet))


def small_print(rules: Rules) -> list[str]:
    doubling = {
        "any": _("Double any two cards"),
        "9-11": _("Double on 9 to 11"),
        "10-11": _("Double on 10 or 11"),
    }
    lines = [decks(rules), doubling[rules.double_on]]
    if rules.max_hands == 1:
        lines.append(_("No splitting"))
    else:
        lines.append(_("Split to {count} hands").format(count=rules.max_hands))
        if not rules.double_after_split:
            lines.append(_("No double after a split"))
        if rules.resplit_aces:
            lines.append(_("Resplit aces"))
        if rules.hit_split_aces:
            lines.append(_("Hit split aces"))
    if rules.surrender:
        lines.append(_("Late surrender"))
    return lines


def total(points: int, soft: bool, natural: bool = False) -> str:
    if natural:
        return _("Blackjack")
    if points > 21:
        return _("Bust {total}").format(total=points)
    if points == 21:
        return str(points)
    return (_("Soft {total}") if soft else _("Hard {total}")).format(total=points)


def verdict(hand: HandView) -> str:
    """For the tag on a hand."""
    match hand.outcome:
        case "win" | "dealer_bust":
            text = _("{total} wins")
        case "push":
            text = _("{total} ties")
        case "lose" | "dealer_blackjack":
            text = _("{total} loses")
        case _:
            text = _("Surrendered") if hand.surrendered else total(hand.total, hand.soft, hand.natural)
    return text.format(total=hand.total)


def reason(outcome: Outcome, points: int, dealer_points: int) -> str:
    reasons = {
        "blackjack": _("Blackjack!"),
        "win": _("Your {total} beats the dealer's {dealer}."),
        "dealer_bust": _("The dealer busts with {dealer}."),
        "push": _("You and the dealer both have {total}."),
        "lose": _("The dealer's {dealer} beats your {total}."),
        "dealer_blackjack": _("The dealer has blackjack."),
        "bust": _("You bust with {total}."),
        "surrender": _("You surrendered half your bet."),
    }
    return reasons[outcome].format(total=points, dealer=dealer_points)


def net_sentence(net: int) -> str:
    if net == 0:
        return _("You break even.")
    text = _("You win {chips}.") if net > 0 else _("You lose {chips}.")
    return text.format(chips=chips_text(abs(net)))


def net_in_all(net: int) -> str:
    """Over several bets, whose own figures are given beside it."""
    if net == 0:
        return net_sentence(net)
    text = _("You win {chips} in all.") if net > 0 else _("You lose {chips} in all.")
    return text.format(chips=chips_text(abs(net)))


def move_name(move: Move) -> str:
    names = {
        "insure": _("Insurance"),
        "decline": _("No insurance"),
        "hit": _("Hit"),
        "stand": _("Stand"),
        "double": _("Double"),
        "split": _("Split"),
        "surrender": _("Surrender"),
    }
    return names[move]


def side_bet_name(kind: SideBet) -> str:
    return _("Pairs") if kind == "pairs" else _("Three-card")


def combination_name(combination: Combination) -> str:
    names = {
        "same_suit": _("Same suit"),
        "same_colour": _("Same colour"),
        "mixed_colours": _("Mixed colours"),
        "flush": _("Flush"),
        "straight": _("Straight"),
        "three_of_a_kind": _("Three of a kind"),
    }
    return names[combination]


def side_result(result: SideResult) -> str:
    name, net = side_bet_name(result.kind), chips_text(result.net, signed=True)
    return f"{name}: {combination_name(result.made).lower()}, {net}" if result.made else f"{name}: {net}"


def clock_note(move: Move) -> str:
    """To hang under the name plate of someone whom the table played for."""
    notes = {"hit": _("Table hit"), "decline": _("Table said no")}
    return notes.get(move, _("Table stood"))


def clock_notice(move: Move) -> str:
    notices = {
        "hit": _("Time ran out, so the table took a card for you."),
        "decline": _("Time ran out, so the table declined insurance for you."),
    }
    return notices.get(move, _("Time ran out, so the table stood for you."))


def missed_story(missed: Missed) -> list[str]:
    story, moves = [], ", ".join(move_name(move) for move in dict.fromkeys(missed.moves))
    if missed.behind:
        story.append(_("You left {table} with a bet behind. This is how it ended."))
    elif missed.left:
        story.append(_("You left {table} in mid-hand. This is how it ended."))
    elif moves:
        story.append(_("At {table}, time ran out and the table played for you: {moves}."))
    elif missed.net is not None:
        story.append(_("Your round at {table} ended."))
    if missed.seat_freed:
        story.append(_("Your seat at {table} is free for others now."))
    return [line.format(table=set_apart(_where(missed)), moves=moves) for line in story]


def missed_in_brief(missed: Missed) -> str:
    """For someone who has gone on to another game, which a dialog would cover."""
    return round_in_brief(_where(missed), missed.net or 0)


def _where(missed: Missed) -> str:
    return _("your tournament table") if missed.table == UNNAMED_TOURNAMENT else missed.table


def round_in_brief(table: str, net: int) -> str:
    ended = _("Your round at {table} ended.").format(table=set_apart(table))
    return f"{ended} {net_sentence(net)}"


def missed_hands(missed: Missed) -> list[str]:
    caption, split = _("Player: {total}") if missed.behind else _("You: {total}"), len(missed.hands) > 1
    return [caption.format(total=_missed_total(cards, split=split)) for cards in missed.hands]


def missed_dealer(missed: Missed) -> str:
    return _("Dealer: {total}").format(total=_missed_total(missed.dealer, split=False))


def _missed_total(cards: Sequence[Card], *, split: bool) -> str:
    points, _soft = count(cards)
    natural = is_natural(cards) and not split
    return total(points, False, natural) if natural or points > 21 else str(points)


def dealer_total(cards: Sequence[Card]) -> str:
    """Of the cards that are face up."""
    points, soft = count(cards)
    if len(cards) > 1:
        return total(points, soft, is_natural(cards))
    return _("Dealer shows an ace") if soft else _("Dealer shows {total}").format(total=points)


def cards_left(shoe: ShoeView) -> str:
    if shoe.left <= shoe.left_at_cut:
        return _("Shuffle next round")
    return ngettext("{count} card left", "{count} cards left", shoe.left).format(count=shoe.left)
