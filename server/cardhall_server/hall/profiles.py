"""A player's own page: their running figures, and their last few hands from the archive."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import get_args

from cardhall_server.model.badges import badges_of
from cardhall_server.model.ledger import Ledger
from cardhall_server.model.state import Player
from cardhall_server.model.stored_games import StoredGame, full_record
from cardhall_server.settings.spelling import spelling_to_learn
from cardhall_shared import limits
from cardhall_shared.blackjack.payout import outcome
from cardhall_shared.chips import chips
from cardhall_shared.protocol.profile import Profile, RecentHand
from cardhall_shared.records.record import BlackjackRecord
from cardhall_shared.records.replay import play_out
from cardhall_shared.solitaire.rules import Preset


def profile(player: Player, ledger: Ledger, recent_rounds: Iterable[StoredGame], unix_time: float) -> Profile:
    stats, rounds = player.stats, player.tally.blackjack_rounds
    now = rounds, ledger.chips(player.id) + ledger.staked(player.id)
    return Profile(
        recent_hands=recent_hands(recent_rounds, player.id, unix_time),
        chips=(*[point for point in stats.chart if point[0] < rounds], now),
        spelling=spelling_to_learn(player.name),
        decisions=stats.decisions,
        matched=stats.matched,
        solitaire=tuple(map(stats.record_in, get_args(Preset))),
        medals=stats.medals,
        badges=badges_of(player),
        trophies=tuple(stats.trophies),
    )


def recent_hands(rounds: Iterable[StoredGame], player: int, unix_time: float) -> tuple[RecentHand, ...]:
    hands = (hand for game in rounds for hand in _hands(game, player, unix_time))
    return tuple(islice(hands, limits.LISTED_HANDS))


def _hands(game: StoredGame, player: int, unix_time: float) -> Iterator[RecentHand]:
    record = full_record(game)
    if not isinstance(record, BlackjackRecord) or record.ended != "settled":
        return
    round_, backings = play_out(record)
    wagers = [(seat, bet, round_.spots[seat].staked, False) for seat, bet in enumerate(record.bets)]
    wagers += [
        (each.seat, each.bet, backing.staked, True)
        for each, backing in zip(record.behind, backings, strict=True)
    ]
    for (seat, bet, staked, behind), owner, net in zip(wagers, game.players, game.nets, strict=True):
        if owner.id == player:
            hands = round_.spots[seat].hands
            yield RecentHand(
                game=game.id,
                seconds_ago=max(0, int(unix_time) - game.ended_at),
                hands=tuple(hand.cards for hand in hands),
                outcomes=tuple(outcome(round_, hand) for hand in hands),
                dealer=round_.dealer,
                bet=chips(bet),
                net=net,
                behind=behind,
                staked=staked,
            )
