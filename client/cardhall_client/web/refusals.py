"""Why the gateway itself closes a page's socket, or turns down what it asks."""

from cardhall_client.web.messages import Closing

TOO_FAST = Closing("Too many messages: slow down.", "retry")
TOO_LONG = Closing("That message is too long.", "wait")
UNREADABLE = Closing("That message could not be read.", "wait")
CROWDED = Closing("Too many screens are open. Please try again in a moment.", "retry")
CANNOT_SHOW = Closing("This cannot be shown just now.", "retry")
OTHER_TABS = Closing("The hall is open in other tabs.", "wait")
NO_COOKIE = Closing("Allow cookies for this page, then load it again.", "wait")
ONLY_WATCHES = "That cannot be done from here."
NOT_ANSWERING = "The dealer is not answering. Please try again in a moment."
