"""What a browser says of a game of solitaire and its rules."""

from msgspec import Struct

from cardhall_client.art.theme import COMMITMENT_DIGITS
from cardhall_client.text import solitaire as wording, wins
from cardhall_client.text.badges import earned_badges
from cardhall_client.text.words import _
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.views import GameView, SoloView
from cardhall_shared.solitaire.rules import Rules


class RulesWords(Struct, frozen=True):
    line: str
    home: str
    runs: str
    stock: str


def rules_words(rules: Rules) -> RulesWords:
    return RulesWords(
        wording.rules_line(rules),
        wording.home_rule(rules),
        wording.runs_rule(rules),
        wording.stock_rule(rules),
    )


@words_for(GameView)
def _game(game: GameView) -> Words:
    return {
        "preset": wording.preset_name(game.preset),
        "grade": wording.grade_name(game.grade),
        "seal": _("Deal {code}").format(code=game.commitment[:COMMITMENT_DIGITS]),
        "rules": rules_words(game.rules),
    }


@words_for(SoloView)
def _solo(view: SoloView) -> Words:
    return {
        "help_warning": wins.help_warning(),
        "reset_warning": wins.reset_warning(view),
        "stuck_advice": wins.stuck_advice(view),
        "report": wins.win_report(view),
        "badges": [each._asdict() for each in earned_badges(view.win.badges if view.win else ())],
    }
