"""What a browser says of taking turns."""

from cardhall_client.text import turns as wording
from cardhall_client.text.next_step import kept_entry_text
from cardhall_client.web.words.registry import Words, words_for
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views.turns import CallView, QueueView, TurnsView, Waiting


@words_for(Update)
def _signing_out(update: Update) -> Words:
    return {"kept_entry": kept_entry_text(update)}


@words_for(TurnsView)
def _turns(turns: TurnsView) -> Words:
    return {"yours": wording.your_turn_text(turns.yours) if turns.yours else ""}


@words_for(QueueView)
def _queue(queue: QueueView) -> Words:
    return {"heading": wording.queue_heading(queue), "note": wording.queue_note(queue)}


@words_for(CallView)
def _call(call: CallView) -> Words:
    return {"text": wording.call_text(call), "note": wording.call_note(call)}


@words_for(Waiting)
def _waiting(waiting: Waiting) -> Words:
    return {"wait": wording.wait_text(waiting.wait_ms)}
