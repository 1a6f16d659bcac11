// Colyseus with its default transport and its schema, which sends only what has changed.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { RULES, SEATS, SHOE, TERMS, moves, newHand, newSeat } from "./blackjack.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const fieldsLike = (example) =>
  Object.fromEntries(Object.entries(example).map(([name, value]) => [name, t[typeof value]()]));

const Rules = schema(fieldsLike(RULES), "Rules");
const Shoe = schema(fieldsLike(SHOE), "Shoe");
const Seat = schema(fieldsLike(newSeat(0)), "Seat");
const Hand = schema({ ...fieldsLike(newHand(0)), cards: t.array("string") }, "Hand");
const Dealer = schema(
  { cards: t.array("string"), hole_hidden: t.boolean(), total: t.number(), soft: t.boolean() },
  "Dealer",
);
const Table = schema(
  { ...fieldsLike(TERMS), rules: Rules, shoe: Shoe, seats: t.array(Seat), hands: t.array(Hand), dealer: Dealer },
  "Table",
);

class Blackjack extends Room {
  maxClients = SEATS;

  onCreate() {
    // Each move is patched at once. A rate of null would start a 60 Hz clock in every room; this starts none.
    this.patchRate = LONGEST_TIMER_MS;
    this.state = new Table({ ...TERMS, rules: new Rules(RULES), shoe: new Shoe(SHOE), dealer: new Dealer() });
    for (let place = 0; place < SEATS; place++) {
      this.state.seats.push(new Seat(newSeat(place)));
      this.state.hands.push(new Hand(newHand(place)));
    }
    for (const [name, move] of Object.entries(moves)) {
      this.onMessage(name, (client, amount) => {
        if (move(this.state, client.userData.place, Math.random, amount)) this.broadcastPatch();
      });
    }
  }

  onJoin(client, { place }) {
    client.userData = { place };
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("blackjack", Blackjack);
await server.listen(0, "127.0.0.1");
console.log(`ready on ${transport.server.address().address}:${transport.server.address().port}`);
