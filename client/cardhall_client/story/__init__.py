"""A finished game in plain English, for staff. Its record is played again through the dealer's engine."""

from cardhall_client.story.blackjack import blackjack_story
from cardhall_client.story.solitaire import solitaire_story
from cardhall_client.story.words import Story
from cardhall_shared.records.record import BlackjackRecord, Record, Verdict
from cardhall_shared.records.replay import replay

_PROOFS = {
    "verified": "These are the cards that the dealer committed to before the deal.",
    "pending": "The shuffle can be checked once this shoe is retired.",
    "failed": "THESE ARE NOT THE CARDS THAT THE DEALER COMMITTED TO.",
}


def story_of(record: Record) -> Story:
    verdict = replay(record)
    if not verdict["legal"]:
        return {"The check": [f"THE RULES REFUSE MOVE {verdict['refused_at'] + 1}: {verdict['reason']}"]}
    story = blackjack_story(record) if isinstance(record, BlackjackRecord) else solitaire_story(record)
    story["The check"] = _check(record, verdict)
    return {heading: lines for heading, lines in story.items() if lines}


def _check(record: Record, verdict: Verdict) -> list[str]:
    if verdict.get("result_differs"):
        replayed = "PLAYED AGAIN, THIS GAME DOES NOT GIVE THE RESULT THAT WAS RECORDED."
    elif record.result:
        replayed = "Played again by the rules, this game gives the result that was recorded."
    else:
        replayed = "Played again, every move is within the rules."
    return [replayed, _PROOFS[verdict["proof"]]] if "proof" in verdict else [replayed]
