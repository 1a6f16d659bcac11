"""People who take turns: they put their names down, come when they are called, and play as bots do."""

from random import Random

from cardhall_client.bots.players import EventBot
from cardhall_shared.protocol import actions, turns, views

PIN = "1234"
QUICK = {"tournaments": {"break_seconds": 2, "podium_seconds": 5, "call_seconds": 20}}


class Visitor:
    """Whoever is at one screen. Those in `absent` never come, and a deal is given up after so many moves."""

    def __init__(self, number=0, absent=(), moves=12):
        self.absent, self.moves = absent, moves
        self._bot = EventBot(Random(number))

    def next_action(self, update):
        held = update.turns and update.turns.held
        if update.you is None:
            comes = held and held.call and held.call.player.name not in self.absent
            return turns.TakeTurn(held.tournament, PIN if held.needs_pin else "") if comes else None
        if update.you.name in self.absent:
            return None
        own = update.own
        is_racing = isinstance(own, views.EntrantOwn) and own.game and own.standing.state == "playing"
        if is_racing and own.game.step >= self.moves:
            return actions.GiveUp(own.game.id)
        action = self._bot.next_action(update)
        return None if isinstance(action, actions.JoinTournament | actions.GoToLobby) else action


class Night:
    """One event in a hall with no sockets."""

    def __init__(self, hall, kiosks=2, **terms):
        self.hall = hall
        self.admin, self.wall = hall.kiosk("admin"), hall.kiosk("wall")
        self.kiosks = [hall.kiosk(name=f"Kiosk {n + 1}", can=("turns",)) for n in range(kiosks)]
        self.phones, self._gateway = [], None
        self.id = self.create(**terms)

    queue = property(lambda self: next(each for each in self._status().queues if each.tournament == self.id))
    line = property(lambda self: [each.player.name for each in self.queue.waiting])
    calls = property(lambda self: {each.player.name: each.kiosk for each in self.queue.calls})
    event = property(lambda self: next(each for each in self._status().tournaments if each.id == self.id))

    def _status(self):
        """What an admin would be sent at this moment."""
        return self.hall.dealer.hall.overviews.status()

    def create(self, **terms):
        usual = {"rounds": 2} if terms.get("format") == "blackjack" else {"deals": 1, "preset": "easy"}
        order = actions.CreateTournament(actions.Terms(turns=True, **usual | terms), 60)
        return self.admin.do(order).answers[-1].tournament

    def put_down(self, *names):
        for name in names:
            self.admin.do(turns.AddToQueue(self.id, name))
        return self

    def phone(self, name):
        self._gateway = self._gateway or self.hall.gateway()
        phone = self.hall.phone(self._gateway).do(actions.CreateAccount(name, PIN))
        self.phones.append(phone.do(actions.JoinTournament(self.id)))
        return phone

    def start(self, event=None):
        self.admin.do(actions.ControlTournament(event or self.id, "start"))
        self.hall.wait(4)
        return self

    def play_until(self, condition, absent=(), seconds=3000):
        screens = {screen: Visitor(n, absent) for n, screen in enumerate(self.kiosks + self.phones)}
        end_ms = self.hall.now_ms + 1000 * seconds
        while not condition():
            assert self.hall.now_ms < end_ms, "It never happened."
            acted = False
            for screen, visitor in screens.items():
                if screen.plugged_in and not condition() and (action := visitor.next_action(screen.update)):
                    acted |= screen.ask(action) is None
            self.hall.wait(0.01 if acted else 1)
        return self

    def play_out(self, absent=()):
        self.play_until(lambda: self.event.phase in ("finished", "cancelled"), absent)
        return self.event
