"""What players and staff ask of an event that is played by turns."""

from cardhall_shared.protocol.fields import Asked, Number, Text

# A refusal of `PutNameDown`, after which a kiosk asks for the PIN.
NEEDS_PIN = "That name has an account. Enter its PIN."
# The notice that a kiosk gets once it has taken a name.
NAME_IS_DOWN = "Your name is down. The wall will call you."


class PutNameDown(Asked, frozen=True):
    """At a kiosk with no player. Someone who is signed in sends `JoinTournament`."""

    tournament: Number
    name: Text
    pin: Text = ""


class TakeTurn(Asked, frozen=True):
    """At a held kiosk it signs in whoever was called, which for an account takes the PIN."""

    tournament: Number
    pin: Text = ""


class TakeNameOff(Asked, frozen=True):
    tournament: Number


class AddToQueue(Asked, frozen=True):
    """For staff. A name that nobody has becomes a guest's."""

    tournament: Number
    name: Text


class CallPlayer(Asked, frozen=True):
    """For staff: this player goes next. With no name, those who are called get their time afresh."""

    tournament: Number
    name: Text = ""


class SkipPlayer(Asked, frozen=True):
    """For staff: as if this player, or else the next, had not come when called."""

    tournament: Number
    name: Text = ""


class CloseQueue(Asked, frozen=True):
    """For staff: no more names."""

    tournament: Number


Queueing = PutNameDown | TakeTurn | TakeNameOff
Marshalling = AddToQueue | CallPlayer | SkipPlayer | CloseQueue
