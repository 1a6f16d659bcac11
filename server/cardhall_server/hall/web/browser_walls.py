"""Browsers that are showing a code, and waiting for staff to approve them as walls."""

from dataclasses import dataclass

from cardhall_server.hall.action_table import GATEWAYS, answer, handles
from cardhall_server.hall.web.phones import NOT_A_BROWSER
from cardhall_server.hall.web.short_codes import ShortCodes
from cardhall_server.model.entropy import Entropy
from cardhall_server.model.hall_time import HallTime
from cardhall_server.model.kiosks import Kiosks
from cardhall_server.model.state import Browser, Kiosk
from cardhall_shared import limits
from cardhall_shared.errors import Refused
from cardhall_shared.protocol import web
from cardhall_shared.protocol.messages import Answer


@dataclass
class BrowserWalls:
    time: HallTime
    kiosks: Kiosks
    entropy: Entropy

    def __post_init__(self) -> None:
        self.codes = ShortCodes[tuple[bytes, Browser]](self.time, self.entropy, limits.PAIRING_MS)

    @handles(web.OfferWall, GATEWAYS, "question")
    def offer(self, gateway: Kiosk, action: web.OfferWall) -> Answer:
        known = self.kiosks.get(action.key)
        if known and not (known.role == "wall" and known.came_through(gateway)):
            raise Refused(NOT_A_BROWSER)
        offer = action.key, Browser(gateway.key, action.address)
        others = [each for each in self.codes.live().values() if each != offer]
        # One address only ever pushes out its own, so it cannot keep a television from being approved.
        if len(own := [each for each in others if each[1] == offer[1]]) >= limits.PENDING_WALLS_PER_ADDRESS:
            self.codes.withdraw(own[0])
        elif len(others) >= limits.PENDING_WALLS:
            raise Refused("Too many screens are waiting to be approved. Try again in a few minutes.")
        return answer(code=self.codes.issue(offer))
