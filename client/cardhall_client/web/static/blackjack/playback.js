// Shows a round a card at a time, though the dealer sends it in a lump. The view is always the truth. What is
// shown is that view less the events still to come, so dropping them skips ahead and nothing is left over.

/** @typedef {Wire.Update["events"][number]} TableEvent */

const MOST_BEHIND_MS = 6000;
/** Even with no animation, a second tap must not land on what the first one brought. */
const SETTLING_MS = 300;

/**
 * How long to wait before an event, and after it.
 * @param {TableEvent} event
 * @param {boolean} isOpening
 */
function pausesMs(event, isOpening) {
  switch (event.type) {
    case "RoundBegan":
      return [0, 250];
    case "CardDealt":
      return [0, isOpening ? 140 : SETTLING_MS];
    case "HoleDealt":
      return [0, SETTLING_MS];
    case "DealerDrew":
      return isOpening ? [0, 140] : [200, 450];
    case "HoleTurned":
      return [300, 450];
    case "Shuffled":
      return [0, 900];
    default:
      return [0, 0];
  }
}

export class Playback {
  constructor() {
    /** Counts the rounds seen, so that one round's cards are never taken for the next one's. */
    this.deal = 0;
    /** @type {{atMs: number, event: TableEvent}[]} */
    this._unshown = [];
    this._freeAtMs = 0;
  }

  /** When there is next something to do, or null if the picture is at rest. */
  get nextAtMs() {
    if (this._unshown.length) return this._unshown[0].atMs;
    return this._freeAtMs > performance.now() ? this._freeAtMs : null;
  }

  /** Whether a card has yet to be dealt, or to land. */
  get isBehind() {
    return this.nextAtMs !== null;
  }

  get isDealing() {
    return this._count("HoleDealt") > 0;
  }

  get isSettling() {
    return this._count("Settled") > 0;
  }

  /** @param {TableEvent[]} events */
  add(events) {
    const nowMs = performance.now();
    let isOpening = events.some((event) => event.type === "RoundBegan");
    // A split renumbers hands, so older events would no longer match the view.
    const isSplit = events.some((event) => event.type === "Played" && event.move === "split");
    if (isOpening || isSplit || this._freeAtMs - nowMs > MOST_BEHIND_MS) this.skip();
    if (isOpening) this.deal++;
    for (const event of events) {
      isOpening = isOpening && event.type !== "HoleTurned";
      const [beforeMs, afterMs] = pausesMs(event, isOpening);
      const atMs = Math.max(this._freeAtMs, nowMs) + beforeMs;
      this._unshown.push({ atMs, event });
      this._freeAtMs = atMs + afterMs;
    }
  }

  skip() {
    this._unshown.forEach((each) => (each.atMs = 0));
    this._freeAtMs = Math.min(this._freeAtMs, performance.now() + SETTLING_MS);
  }

  takeDue() {
    const count = this._unshown.filter((each) => each.atMs <= performance.now()).length;
    return this._unshown.splice(0, count).map((each) => each.event);
  }

  /**
   * What a player has been paid for a result that is not yet shown.
   * @param {Wire.TableView} view
   * @param {number} player
   */
  withheldChips(view, player) {
    let chips = 0;
    for (const spot of this.isSettling ? view.spots : []) {
      if (spot.player.id === player) chips += staked(spot) + (spot.net || 0);
      for (const backing of spot.behind.filter((each) => each.player.id === player)) {
        chips += sum(backing.stakes) + backing.insurance + (backing.net || 0);
      }
    }
    return chips;
  }

  /**
   * @param {Wire.TableView} view
   * @returns {Wire.TableView}
   */
  shown(view) {
    if (!this._unshown.length) return view;
    const { dealer } = view;
    const turned = this._count("HoleTurned");
    return changed(view, {
      phase: this.isSettling || this.isDealing ? "playing" : view.phase,
      turn: this.isDealing ? null : view.turn,
      spots: view.spots.map((spot) => this._spotBefore(spot)),
      seats: view.seats.map((seat) =>
        changed(seat, { chips: seat.chips - this.withheldChips(view, seat.player.id) }),
      ),
      dealer:
        dealer &&
        changed(dealer, {
          cards: less(dealer.cards, this._count("DealerDrew") + turned),
          hole_hidden: (dealer.hole_hidden || turned > 0) && !this.isDealing,
        }),
    });
  }

  /** @param {Wire.SpotView} spot */
  _spotBefore(spot) {
    const unsettled = this.isSettling ? { net: null } : {};
    const hands = spot.hands.map((hand, index) => {
      const undealt = this._unshown.filter(
        ({ event }) => event.type === "CardDealt" && event.place === spot.place && event.hand === index,
      );
      return changed(changed(hand, unsettled), { cards: less(hand.cards, undealt.length) });
    });
    return changed(changed(spot, unsettled), {
      hands,
      behind: spot.behind.map((each) => changed(each, unsettled)),
    });
  }

  /** @param {TableEvent["type"]} type */
  _count(type) {
    return this._unshown.filter(({ event }) => event.type === type).length;
  }
}

/** @param {number[]} amounts */
export function sum(amounts) {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** @param {Wire.SpotView} spot */
export function staked(spot) {
  return (
    sum(spot.hands.map((hand) => hand.stake)) + spot.insurance + sum(spot.side_bets.map((side) => side.stake))
  );
}

/**
 * @template {object} T
 * @param {T} whole
 * @param {Partial<T>} changes
 * @returns {T}
 */
function changed(whole, changes) {
  return Object.assign({}, whole, changes);
}

/**
 * @param {string[]} cards
 * @param {number} count
 */
function less(cards, count) {
  return cards.slice(0, Math.max(cards.length - count, 0));
}
