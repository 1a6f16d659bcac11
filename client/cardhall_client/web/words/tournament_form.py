"""The questions that a browser asks of whoever opens a tournament."""

from cardhall_client.text.formats import FORMATS, OPEN_TO_PLAYERS
from cardhall_client.text.solitaire import rules_line
from cardhall_client.text.tournament_terms import FIRST_TRY, Term, question
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.actions import OpenTournament
from cardhall_shared.protocol.views import LobbyView
from cardhall_shared.solitaire.rules import PRESETS


@words_for(LobbyView)
def _form(lobby: LobbyView) -> Words:
    asks = {
        key: [term for term in FORMATS[key].asks if hasattr(OpenTournament, term)] for key in OPEN_TO_PLAYERS
    }
    formats = [
        {"format": key, "name": FORMATS[key].name(), "explanation": FORMATS[key].explanation(), "asks": terms}
        for key, terms in asks.items()
    ]
    questions = {term: _question(term) for terms in asks.values() for term in terms}
    return {"tournament_form": {"formats": formats, "questions": questions}}


def _question(term: Term) -> Words:
    caption, options = question(term)
    return {
        "caption": caption,
        "options": list(options.items()),
        "usual": getattr(FIRST_TRY, term),
        "notes": {preset: rules_line(PRESETS[preset]) for preset in options if preset in PRESETS},
    }
