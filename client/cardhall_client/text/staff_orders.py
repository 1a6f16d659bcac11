"""What the staff menu and the console ask before an order, and say after it."""

from typing import NamedTuple

from cardhall_client.text.formats import event_name
from cardhall_client.text.staff import wall_text
from cardhall_client.text.words import _, chips_text, set_apart
from cardhall_shared.protocol import actions, disputes, orders, staff, turns
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.views import StatusView


class Question(NamedTuple):
    title: str
    text: str
    verb: str


def question_before(order: Action, status: StatusView) -> Question | None:
    """For what cannot be undone."""
    if (question := _about_the_hall(order) or _about_events(order, status) or _about_people(order)) is None:
        return None
    name = getattr(order, "name", "")
    if isinstance(order, actions.ControlTournament):
        name = next((event_name(each) for each in status.tournaments if each.id == order.tournament), "")
    elif isinstance(order, orders.RemovePhone):
        name = next((each.player for each in status.phones if each.name == name), None) or name
    return question._replace(text=question.text.format(name=set_apart(name)))


def _about_the_hall(order: Action) -> Question | None:
    match order:
        case orders.SetHallOpen(open=False):
            text = _(
                "Games in play will finish, and tournaments that have not started are cancelled. "
                "The hall opens again with its opening hours, or else the next day."
            )
            return Question(_("Close the hall?"), text, _("Close the hall"))
        case orders.ChangeJoinCode():
            text = _("Phones that are in stay in. A new one needs the new code.")
            return Question(_("Change the join code?"), text, _("Change it"))
        case orders.AllowPhones(allowed=False):
            text = _("Everyone on a phone is signed out at once, and guests lose their chips.")
            return Question(_("Turn phones off?"), text, _("Turn phones off"))
        case orders.RemovePhone():
            text = _("{name} is signed out at once. To keep that phone out, change the join code too.")
            return Question(_("Remove this phone?"), text, _("Remove"))
        case orders.RevokeKiosk():
            text = _("{name} is taken off the list, and must be paired again to come back.")
            return Question(_("Remove this screen?"), text, _("Remove"))
        case staff.RevokeDevice():
            text = _("{name} is shut out of the console, and needs a new link to come back.")
            return Question(_("Revoke this device?"), text, _("Revoke"))
    return None


def _about_events(order: Action, status: StatusView) -> Question | None:
    match order:
        case actions.ControlTournament(command="cancel"):
            return Question(
                _("Cancel this tournament?"), _("{name} ends now, with no result."), _("Cancel it")
            )
        case actions.ControlTournament(command="start"):
            if any(each.id == order.tournament and not each.entrants for each in status.tournaments):
                text = _("Nobody has entered {name}, so it would end at once, with no result.")
                return Question(_("Start with nobody in it?"), text, _("Start now"))
        case actions.ControlTournament(command="end"):
            text = _("{name} takes no more deals. Those in play are finished, and the result stands.")
            return Question(_("End this event now?"), text, _("End it now"))
        case actions.Disqualify():
            if any(each.id == order.tournament and each.phase != "finished" for each in status.tournaments):
                text = _("{name} is taken out of this tournament for good.")
            else:
                text = _("{name} loses their place. Others move up, and cups and league points follow.")
            return Question(_("Disqualify this player?"), text, _("Disqualify"))
        case turns.SkipPlayer():
            calls = [call for each in status.queues for call in each.calls]
            if not any(call.player.name == order.name and not call.last_call for call in calls):
                text = _("{name} goes to the back, or is out if this is the second time.")
                return Question(_("Skip this player?"), text, _("Skip"))
        case turns.CloseQueue():
            return Question(_("Take no more names?"), _("Those who are waiting still play."), _("Close it"))
    return None


def _about_people(order: Action) -> Question | None:
    match order:
        case orders.BanPlayer(banned=True):
            text = _("{name} is signed out at once, and disqualified from any tournament that is on.")
            return Question(_("Ban this player?"), text, _("Ban"))
        case orders.ResetPin():
            text = _("The old PIN stops working. Be sure that this is {name}.")
            return Question(_("Change the PIN?"), text, _("Change it"))
        case disputes.MakePinCode():
            text = _("Whoever has the code can take over this account. Be sure that this is {name}.")
            return Question(_("Make a code for a new PIN?"), text, _("Make a code"))
    return None


def done_text(order: Action, status: StatusView) -> str:
    """`status` is from after it."""
    match order:
        case orders.Announce():
            return _("It is on every screen.") if order.text else _("It is taken down.")
        case orders.AllowReactions():
            return _("Reactions are on") if order.allowed else _("Reactions are off")
        case orders.Mute():
            return _("All kiosks are muted") if order.muted else _("The sound is back on.")
        case orders.SetHallOpen():
            return _("The hall is open") if order.open else _("The hall is closed")
        case orders.SetTableOpen():
            text = _("{name} is open.") if order.open else _("{name} closes after its round.")
        case orders.ShowOnWall():
            return _("On the wall: {name}").format(name=set_apart(wall_text(status)))
        case orders.AllowPhones():
            return _("Phones are on") if order.allowed else _("Phones are off")
        case orders.BanPlayer():
            text = _("{name} is banned.") if order.banned else _("{name} may play again.")
        case orders.RenamePlayer():
            return _("{name} is now called {new_name}.").format(name=order.name, new_name=order.new_name)
        case orders.GrantChips():
            return _("{name} has {chips} more chips.").format(name=order.name, chips=chips_text(order.amount))
        case actions.ControlTournament():
            return _commands()[order.command].format(minutes=order.seconds // 60)
        case turns.CallPlayer():
            text = _("{name} is next.") if order.name else _("They have their time afresh.")
        case _:
            text = _plainly_done().get(type(order), _("Done"))
    return text.format(name=set_apart(getattr(order, "name", "")))


def _commands() -> dict[str, str]:
    return {
        "start": _("It is starting."),
        "pause": _("The tournament is paused."),
        "resume": _("The clocks are running again."),
        "extend": _("Added {minutes} min."),
        "cancel": _("The tournament is cancelled."),
        "end": _("It is ending."),
    }


def _plainly_done() -> dict[type, str]:
    return {
        orders.ApproveKiosk: _("Paired. If that screen now shows Join, tap it."),
        orders.ChangeJoinCode: _("The screens now show the new code."),
        orders.RemovePhone: _("The phone is removed."),
        orders.ResetPin: _("{name} has a new PIN."),
        orders.RevokeKiosk: _("{name} is revoked."),
        staff.RevokeDevice: _("{name} is revoked."),
        disputes.MakePinCode: _("The code is ready."),
        disputes.RefundGame: _("{name} has those chips back."),
        disputes.UndoGrant: _("The grant is undone."),
        actions.CreateTournament: _("It is open for entry."),
        actions.Disqualify: _("{name} is disqualified."),
        actions.Reinstate: _("{name} has their place back."),
        turns.AddToQueue: _("{name} is in the queue."),
        turns.SkipPlayer: _("{name} is skipped."),
        turns.CloseQueue: _("The queue is closed."),
    }
