// The small game that both peers play. Its state has the fields of the dealer's view of a table.
// It has an endless shoe and no splits, doubles or insurance, and every hand must be stood, even a bust one.

export const SEATS = 7;
export const RULES = {
  decks: 6, dealer_hits_soft_17: true, blackjack_pays: "3:2", double_on: "any", double_after_split: true,
  max_hands: 4, resplit_aces: false, hit_split_aces: false, surrender: false, penetration: 0.75,
};
export const TERMS = { name: "Main Floor", min_bet: 50, max_bet: 5000, phase: "betting", round: 1, turn: 0 };
export const SHOE = { size: 312, left: 312, discards: 0, left_at_cut: 78, commitment: "5f".repeat(32) };

const RANKS = "A23456789TJQK";
const CARDS = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const newSeat = (place) => ({
  place, id: place, name: `Guest ${place}`, bot: false, chips: 10_000_000, bet: 0, away: false,
});

export const newHand = (place) => ({
  place, id: place, name: `Guest ${place}`, bot: false, insurance: 0, awaits_insurance: false, stake: 0,
  total: 0, soft: false, natural: false, doubled: false, surrendered: false, outcome: "", net: 0,
});

// Each move returns whether it was legal. `random` gives a number from 0 up to 1.
export const moves = {
  bet(table, place, random, amount) {
    const seat = table.seats[place];
    const allowed = Number.isInteger(amount) && amount >= table.min_bet && amount <= table.max_bet;
    if (table.phase !== "betting" || table.turn !== place || !allowed || amount > seat.chips) return false;
    seat.chips -= amount;
    seat.bet = amount;
    table.turn = (place + 1) % SEATS;
    if (table.turn === 0) deal(table, random);
    return true;
  },

  hit(table, place, random) {
    if (table.phase !== "playing" || table.turn !== place) return false;
    give(table.hands[place], draw(table, random));
    return true;
  },

  stand(table, place, random) {
    if (table.phase !== "playing" || table.turn !== place) return false;
    table.turn = (place + 1) % SEATS;
    if (table.turn === 0) settle(table, random);
    return true;
  },
};

function draw(table, random) {
  table.shoe.left -= 1;
  return CARDS[Math.floor(random() * CARDS.length)];
}

function give(hand, card) {
  hand.cards.push(card);
  const values = hand.cards.map((each) => Math.min(10, RANKS.indexOf(each[0]) + 1));
  const hard = values.reduce((sum, value) => sum + value);
  hand.soft = hard <= 11 && values.includes(1);
  hand.total = hand.soft ? hard + 10 : hard;
}

function deal(table, random) {
  for (const seat of table.seats) {
    const hand = table.hands[seat.place];
    hand.cards.splice(0, hand.cards.length);
    give(hand, draw(table, random));
    give(hand, draw(table, random));
    hand.natural = hand.total === 21;
    hand.stake = seat.bet;
    hand.outcome = "";
    hand.net = seat.bet = 0;
  }
  table.dealer.cards.splice(0, table.dealer.cards.length);
  give(table.dealer, draw(table, random));
  table.dealer.hole_hidden = true;
  table.phase = "playing";
}

// The hole card is drawn only now, so neither peer has a secret to filter out of its state.
function settle(table, random) {
  const { dealer, shoe } = table;
  while (dealer.total < 17) give(dealer, draw(table, random));
  dealer.hole_hidden = false;
  for (const hand of table.hands) {
    const sign = hand.total > 21 ? -1 : dealer.total > 21 ? 1 : Math.sign(hand.total - dealer.total);
    hand.outcome = ["lose", "push", "win"][sign + 1];
    hand.net = sign * hand.stake;
    table.seats[hand.place].chips += hand.stake + hand.net;
  }
  if (shoe.left < shoe.left_at_cut) shoe.left = shoe.size;
  shoe.discards = shoe.size - shoe.left;
  table.round += 1;
  table.phase = "betting";
}
