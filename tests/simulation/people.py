"""Simulated people: mostly sensible, now and then fickle, and never told more than their view."""

from cardhall_client.bots.players import BlackjackBot, SolitaireBot
from cardhall_shared.blackjack.legality import MOVES
from cardhall_shared.blackjack.side_bets import SideStakes
from cardhall_shared.protocol import actions, orders, turns, views, web
from cardhall_shared.protocol.views import BackerOwn

NAMES = ("Ann", "Bob")
WALKERS = ("Cat", "Dan", "Eve", "Fay", "Gus")


class Person:
    def __init__(self, random):
        self.random = random
        self.at_table = BlackjackBot(0)
        self.in_race = SolitaireBot(is_host=False, whim=random)

    def next_action(self, update):
        random = self.random
        if random.random() < 0.04:
            return self._whim(update)
        if update.turns and (action := self._take_turns(update)):
            return action
        if update.turns and update.turns.held:
            return None
        if update.you is None:
            name = f"Player {random.randrange(1000)}"
            return random.choice([actions.PlayAsGuest(), actions.CreateAccount(name, "1234")])
        if update.announcement and not update.announcement.entered and random.random() < 0.1:
            return actions.JoinTournament(update.announcement.tournament, stay=True)
        match update.view, update.own:
            case views.LobbyView() as lobby, _:
                return actions.TopUp() if update.you.can_top_up else self._choose_game(lobby)
            case views.TableView() as table, views.SeatOwn(moves=moves, decision=decision) if moves:
                rare = [move for move in moves if move in ("split", "insure")]
                move = random.choice(rare or (moves if random.random() < 0.9 else MOVES))
                return actions.Decide(table.id, decision, move, update.own.place)
            case views.TableView(tournament=None) as table, views.SeatOwn() as seat if random.random() < 0.4:
                return self._bet_boldly(table, seat)
            case views.TableView() as table, BackerOwn(bet=0, places=places) as own if (
                places and own.most_bet
            ):
                amount = random.choice([table.min_bet, own.most_bet])
                return actions.BetBehind(table.id, own.round, random.choice(places), amount)
            case views.TableView() as table, views.SeatOwn(most_bet=most) if table.tournament:
                return (
                    actions.Bet(table.id, table.round, random.choice([table.min_bet, most])) if most else None
                )
            case views.TableView(), views.SeatOwn():
                return self.at_table.next_action(update)
            case views.SoloView(game=game), _:
                return self._play_alone(game)
            case views.TournamentView(format="open") as event, views.EntrantOwn(can_start=True):
                return actions.StartNow(event.id)
            case views.TournamentView(boards=boards), None if boards and random.random() < 0.5:
                return actions.Follow(random.choice(boards).player.id)
            case views.TournamentView(format="blackjack", phase="racing", standings=[leader, *_]), _:
                return actions.Follow(leader.player.id)
            case views.TournamentView(), views.EntrantOwn():
                return self.in_race.next_action(update)
        return actions.GoToLobby() if random.random() < 0.1 else None

    def _take_turns(self, update):
        random, held, yours = self.random, update.turns.held, update.turns.yours
        if held and held.call and random.random() < 0.25:
            return turns.TakeTurn(held.tournament, "1234")
        if yours and yours.can_take and random.random() < 0.25:
            return turns.TakeTurn(yours.tournament)
        if yours and random.random() < 0.005:
            return turns.TakeNameOff(yours.tournament)
        queue = random.choice(update.turns.queues)
        if update.you is None and queue.can_join and not queue.started and queue.waiting_count < 5:
            return turns.PutNameDown(queue.tournament, random.choice([*NAMES, *WALKERS]), "1234")
        return None

    def _choose_game(self, lobby):
        random = self.random
        waiting = [actions.JoinTournament(each.id) for each in lobby.tournaments if each.can_join]
        choices = [
            *[actions.Sit(lobby.tables[0].id)] * 4,
            actions.Sit(random.choice(lobby.tables).id, random.randrange(7)),
            actions.Watch(lobby.tables[0].id),
            actions.Watch(random.choice(lobby.tables + lobby.tournaments).id),
            actions.PlaySolitaire(random.choice(["house", "classic", "easy"])),
            *(waiting * 10 or [actions.OpenTournament("easy", deals=2, deal_seconds=6)] * 2),
            actions.OpenTournament(format="blackjack", rounds=2),
        ]
        return random.choice(choices)

    def _bet_boldly(self, table, seat):
        random = self.random
        if seat.can_add_seat and random.random() < 0.3:
            return actions.AddSeat(table.id)
        if seat.places and random.random() < 0.1:
            return actions.DropSeat(table.id, random.choice(seat.places))
        side_bets = SideStakes(*[random.choice([0, 10, 20]) for _ in table.side_bets])
        place = random.choice([None, *seat.places])
        return actions.Bet(table.id, table.round, table.min_bet, side_bets, place) if seat.most_bet else None

    def _play_alone(self, game):
        random = self.random
        others = [
            actions.Undo(game.id, game.step),
            actions.AskHint(game.id, game.step),
            actions.ResetGame(game.id, same_deal=random.random() < 0.5),
            actions.MoveCards(game.id, game.step, f"t{random.randint(1, 7)}>t{random.randint(1, 7)}:2"),
            actions.GoToLobby(),
        ]
        if game.moves and random.random() < 0.8:
            return actions.MoveCards(game.id, game.step, random.choice(game.moves))
        return random.choice(others)

    def _whim(self, update):
        name, view = self.random.choice(NAMES), update.view
        clear = (
            actions.ClearBet(view.id, view.round) if isinstance(view, views.TableView) else actions.TopUp()
        )
        return self.random.choice(
            [
                actions.CreateAccount(name, "1234"),
                actions.SignIn(name, "1234"),
                actions.SignOut(),
                actions.GoToLobby(),
                actions.WatchWall(),
                actions.StandUp(),
                actions.ShowProfile(),
                clear,
            ]
        )


class Gateway:
    """Lets in each phone that is not online, with the join code that its owner can read off the wall."""

    def __init__(self, world, phones, wall):
        self.world, self.phones, self.wall = world, phones, wall

    def next_action(self, update):
        world = self.world
        if not (waiting := [each for each in self.phones if not each.link.online(world.now_ms)]):
            return None
        if not (invitation := self.wall.link.update and self.wall.link.update.invitation):
            return web.PublishAddress("http://192.168.1.2:7480")
        address = f"10.0.0.{world.random.randrange(2)}"
        return web.AdmitPhone(world.random.choice(waiting).key, address, invitation.code)


class Operator:
    def __init__(self, random):
        self.random = random

    def next_action(self, update):
        random, tournaments = self.random, update.view.tournaments
        if paused := [each for each in tournaments if each.paused]:
            return actions.ControlTournament(paused[0].id, "resume")
        if update.view.phones and random.random() < 0.01:
            return orders.ChangeJoinCode()
        if full := [each for each in update.view.queues if each.can_join and each.waiting_count >= 4]:
            return turns.CloseQueue(full[0].tournament)
        if update.view.queues and random.random() < 0.02:
            number, name = random.choice(update.view.queues).tournament, random.choice(WALKERS)
            kind = random.choice([turns.AddToQueue, turns.CallPlayer, turns.SkipPlayer])
            return kind(number, random.choice([name, name, ""]))
        if not tournaments or random.random() > 0.03:
            return None
        chosen = random.choice(tournaments)
        # Such an event lasts a whole run, and would otherwise seldom see its final.
        if chosen.turns and random.random() < 0.8:
            return None
        commands = [
            actions.ControlTournament(chosen.id, each, 1) for each in ("start", "pause", "extend")
        ] * 3
        names = [actions.Disqualify(chosen.id, each.player.name) for each in chosen.standings[:2]]
        return random.choice([*commands, *names, actions.ControlTournament(chosen.id, "cancel")])
