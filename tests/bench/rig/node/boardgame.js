// boardgame.io with its default store, in memory, and without the undo history that nobody here uses.
// `deltaState` is left off, as by default: it sends less, but takes more CPU.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

import { RULES, SEATS, SHOE, TERMS, moves, newHand, newSeat } from "./blackjack.js";

const places = [...Array(SEATS).keys()];

const asMove = (move) => ({
  client: false,
  move({ G, playerID, random, events }, amount) {
    if (!move(G, Number(playerID), random.Number, amount)) return INVALID_MOVE;
    if (G.turn !== Number(playerID)) events.endTurn();
  },
});

const blackjack = {
  name: "blackjack",
  disableUndo: true,
  setup: () => ({
    ...TERMS,
    rules: RULES,
    shoe: { ...SHOE },
    seats: places.map(newSeat),
    hands: places.map((place) => ({ ...newHand(place), cards: [] })),
    dealer: { cards: [], hole_hidden: false, total: 0, soft: false },
  }),
  moves: { bet: asMove(moves.bet), hit: asMove(moves.hit), stand: asMove(moves.stand) },
};

// `port` goes straight to Node's `listen`, which is the only way to name an address.
const { appServer } = await Server({ games: [blackjack], origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.log(`ready on ${appServer.address().address}:${appServer.address().port}`);
