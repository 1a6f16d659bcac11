"""Run by a test: gives each engine a new rule before anything else is imported, and plays under it."""

from typing import Literal

from cardhall_shared.blackjack import rules as blackjack
from cardhall_shared.solitaire import rules as solitaire


class BlackjackRules(blackjack.Rules, frozen=True):
    blackjack_pays: Literal["3:2", "6:5", "1:1", "2:1"] = "3:2"
    five_card_charlie: bool = False


class SolitaireRules(solitaire.Rules, frozen=True):
    peeking: bool = False


def main():
    blackjack.Rules, solitaire.Rules = BlackjackRules, SolitaireRules
    solitaire.PRESETS.update(
        house=SolitaireRules(), classic=SolitaireRules(), easy=SolitaireRules(peeking=True)
    )

    from cardhall_shared.blackjack.events import Settled
    from cardhall_shared.protocol import actions
    from tests.support.hall import Hall

    newer = {"five_card_charlie": True, "blackjack_pays": "2:1"}
    hall = Hall(
        house_bots=2,
        tables=[
            {"name": "Old"},
            {"name": "New", "rules": newer},
            {"name": "Five", "rules": {"five_card_charlie": True}},
        ],
    )
    hall.kiosk("admin")
    assert hall.guest().view.tables[1].rules == BlackjackRules(**newer)
    old, five = hall.seated(0).bet(), hall.seated(2).bet()
    alone = hall.guest().do(actions.PlaySolitaire("easy"))
    racer = hall.guest().do(actions.RaceBots("easy"))
    hall.restart()
    for player in (old, five):
        while not player.saw(Settled):
            hall.wait_until(lambda player=player: player.own.moves or player.saw(Settled))
            if moves := player.own.moves:
                player.play("stand" if "stand" in moves else "decline")
    hall.wait_until(lambda: racer.game)
    assert five.view.rules.five_card_charlie and alone.game.rules.peeking and racer.game.rules.peeking
    assert not old.view.rules.five_card_charlie
    assert {len(record["rules"]) for record in hall.records() if "bets" in record} == {10, 11}
    assert hall.differences() == []

    usual, unusual = (actions.ReviewGame(each.profile().recent_hands[0].game) for each in (old, five))
    five.do(unusual)
    hall.dealer.hall.state.kiosks.get(five.key).abilities = ()
    assert "newer Cardhall" in five.do(usual).ask(unusual)


if __name__ == "__main__":
    main()
