"""Words for taking turns: calls, queues and waits."""

from cardhall_client.text.formats import event_name
from cardhall_client.text.players import player_name
from cardhall_client.text.words import _, ngettext
from cardhall_shared.protocol.views.turns import CallView, QueueView, TurnsView, YourTurn

_MINUTE_MS = 60_000


def queue_of(turns: TurnsView, tournament: int) -> QueueView:
    return next(each for each in turns.queues if each.tournament == tournament)


def queue_to_show(turns: TurnsView | None) -> QueueView | None:
    """For a wall, which has room for one: the first that is calling anyone, or else has anyone waiting."""
    queues = [each for each in turns.queues if each.calls or each.waiting] if turns else []
    return min(queues, key=lambda each: not each.calls, default=None)


def calls_to_show(turns: TurnsView) -> list[CallView]:
    """Of every event. Someone who must walk to a kiosk matters most."""
    calls = [call for queue in turns.queues for call in queue.calls]
    return sorted(calls, key=lambda each: (each.left_ms is None, each.kiosk is None))


def call_text(call: CallView) -> str:
    name = player_name(call.player)
    if call.left_ms is None:
        return _("{name} is ready").format(name=name)
    if call.kiosk is None:
        return _("{name}, on your phone").format(name=name)
    return _("{name} to {kiosk}").format(name=name, kiosk=call.kiosk)


def call_note(call: CallView) -> str:
    return _("Last call") if call.last_call and call.left_ms is not None else ""


def queue_heading(queue: QueueView) -> str:
    return " · ".join((event_name(queue), _("The final"))) if queue.final else event_name(queue)


def queue_note(queue: QueueView) -> str:
    """For when nobody is being called."""
    if queue.paused:
        return _("Paused")
    if queue.needs_screens:
        return _("Waiting for another screen")
    return (
        _("Put your name down at a kiosk or on your phone")
        if queue.can_join
        else _("Watch here for your name")
    )


def wait_text(wait_ms: int) -> str:
    """No finer than the guess is good for."""
    if wait_ms < _MINUTE_MS:
        return _("soon")
    return _("about {time}").format(time=length_text(wait_ms))


def length_text(length_ms: int) -> str:
    minutes = max(1, round(length_ms / _MINUTE_MS))
    hours, minutes = divmod(minutes if minutes < 20 else 5 * round(minutes / 5), 60)
    if not hours:
        return _("{minutes} min").format(minutes=minutes)
    text = _("{hours} h {minutes} min") if minutes else _("{hours} h")
    return text.format(hours=hours, minutes=minutes)


def place_text(place: int, wait_ms: int) -> str:
    return _("Number {place} in the queue · {wait}").format(place=place, wait=wait_text(wait_ms))


def your_turn_text(yours: YourTurn) -> str:
    call = yours.call
    if call is None and yours.can_take:
        return _("No need to wait: play here when you are ready.")
    if call is None:
        return place_text(yours.place, yours.wait_ms)
    if call.left_ms is None:
        return _("You are ready. Waiting for the others.")
    if yours.can_take or call.kiosk is None:
        return _("Last call: it is your turn!") if call.last_call else _("It is your turn!")
    return _("It is your turn! Go to {kiosk}.").format(kiosk=call.kiosk)


def lengths_text(queue: QueueView) -> str:
    """For whoever runs it."""
    each = [
        _("{count} people, {time}").format(count=people, time=length_text(length_ms))
        for people, length_ms in queue.lengths
    ]
    text = ngettext(
        "With {count} kiosk, allow: {lengths}.", "With {count} kiosks, allow: {lengths}.", queue.kiosks
    )
    advice = _("Heats and finals need two screens, and a phone is one.") if queue.kiosks < 2 else ""
    text = text if queue.kiosks else _("No kiosk that can take turns is on.")
    return " ".join(filter(None, (text.format(count=queue.kiosks, lengths=" · ".join(each)), advice)))
