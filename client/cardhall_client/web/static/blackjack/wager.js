// The bet that a player is putting together, on their seats or behind another's, until the dealer has it.

import { play } from "../shell/sound.js";
import { sum } from "./playback.js";

/**
 * @typedef {{main: number, pairs: number, three_card: number}} Stakes
 * @typedef {"pairs" | "three_card"} SideBet
 */

const CHIP = 10;
export const DENOMINATIONS = [1, 5, 25, 100, 500].map((value) => value * CHIP);
/** At least: a tap on a side bet adds the largest chip that allows so many. */
const TAPS_TO_MAIN_BET = 5;
const NOTHING = stakes(0, null);

/**
 * @param {number} main
 * @param {{pairs: number, three_card: number} | null} sides
 * @returns {Stakes}
 */
function stakes(main, sides) {
  return { main, pairs: sides ? sides.pairs : 0, three_card: sides ? sides.three_card : 0 };
}

/** @param {Stakes} each */
export function total(each) {
  return each.main + each.pairs + each.three_card;
}

export class Wager {
  /** @param {import("../shell/screen.js").Host} host */
  constructor(host) {
    this._host = host;
    /** @type {Stakes[]} each step of the draft, so that the last chip can be taken back */
    this._steps = [];
    /** @type {Stakes[]} what the dealer holds, on each seat */
    this._held = [];
    this._occasion = "";
    this._table = this._round = this._means = this.least = this.most = 0;
    this._isFinal = false;
    this._last = NOTHING;
    /** @type {number | null} for a spectator, the seat to be backed */
    this.behind = null;
    /** @type {number | null} */
    this._heldBehind = null;
  }

  /**
   * @param {Wire.TableView} view
   * @param {import("./viewer.js").Viewer} viewer
   * @param {number | null} behind
   * @param {number} chipsNotShown the rack must not give a result away
   */
  follow(view, { own, backer, seats }, behind, chipsNotShown) {
    const { you } = this._host.latest;
    [this._table, this._round, this.least] = [view.id, backer ? backer.round : view.round, view.min_bet];
    // A bet behind is for the next deal, so it can be made at any time.
    const occasion = [view.id, this._round, own && view.phase].join();
    if (occasion !== this._occasion) [this._occasion, this._steps] = [occasion, []];
    [this.behind, this._heldBehind] = [behind, backer && backer.place];
    this.most = (own || backer || { most_bet: 0 }).most_bet;
    this._held = backer ? [stakes(backer.bet, null)] : seats.map((seat) => stakes(seat.bet, seat.side_bets));
    this._isFinal = view.tournament !== null && this.held.main > 0;
    const inHand = view.tournament && seats.length ? seats[0].chips : you ? you.chips - chipsNotShown : 0;
    this._means = inHand + sum(this._held.map(total));
    if (own) this._last = stakes(own.repeat_bet, own.repeat_side_bets);
    else if (this.held.main) this._last = this.held;
  }

  get seatCount() {
    return this._held.length;
  }

  /** The most that the dealer holds for any of the seats. A new spare has nothing on it. */
  get held() {
    return this._held.reduce((most, each) => (total(each) > total(most) ? each : most), NOTHING);
  }

  /** What lies on the felt. */
  get out() {
    return this._steps[this._steps.length - 1] || this.held;
  }

  get isRepeat() {
    return !this.out.main && this._last.main > 0 && this._isWithinReach(this._last);
  }

  /** With no chips out, one tap repeats the last bet or bets the minimum, so a stranger gets cards at once. */
  get proposal() {
    return this.out.main ? this.out : this.isRepeat ? this._last : stakes(this.least, null);
  }

  get isPlaced() {
    const wanted = JSON.stringify(this.proposal);
    return this._held.every((each) => JSON.stringify(each) === wanted) && this.behind === this._heldBehind;
  }

  get isAllThereIs() {
    return this._most() + CHIP > this._means / this.seatCount - this.out.pairs - this.out.three_card;
  }

  // Each of these is the thing to do, or false if it cannot be done.

  /** @param {number} more */
  adding(more) {
    return this._puttingOut(stakes(this.out.main + more, this.out));
  }

  /** @param {SideBet} kind */
  addingSide(kind) {
    const base = this.out.main ? this.out : stakes(this.proposal.main, null);
    const sizes = DENOMINATIONS.filter(
      (size) => size === CHIP || size * TAPS_TO_MAIN_BET <= base.main,
    ).reverse();
    const steps = sizes.map((size) =>
      this._puttingOut(Object.assign({}, base, { [kind]: base[kind] + size })),
    );
    return steps.find(Boolean) || false;
  }

  doubling() {
    const { main, pairs, three_card } = this.proposal;
    return this._puttingOut({ main: 2 * main, pairs: 2 * pairs, three_card: 2 * three_card });
  }

  goingAllIn() {
    return this._most() > this.out.main && this._puttingOut(stakes(this._most(), this.out));
  }

  /** Undoes the last tap. From a bet that was not built here, it takes the smallest chip. */
  takingBack() {
    if (this._isFinal) return false;
    const earlier = this._steps.slice(0, -1);
    if (total(earlier[earlier.length - 1] || this.held) < total(this.out)) return () => this._changed(earlier);
    const { main, pairs, three_card } = this.out;
    const less = main - (DENOMINATIONS.filter((size) => main % size === 0).pop() || main);
    const rest = { main: less, pairs: Math.min(pairs, less), three_card: Math.min(three_card, less) };
    return less > 0 ? () => this._changed([rest]) : this.clearing();
  }

  clearing() {
    if (!this.out.main || this._isFinal) return false;
    return () => {
      this._changed([]);
      if (this.held.main) this._host.send({ type: "ClearBet", table: this._table, round: this._round });
    };
  }

  confirming() {
    const { proposal, behind } = this;
    if (proposal.main < this.least || !this._isWithinReach(proposal) || this.isPlaced || this._host.busy)
      return false;
    const bet = { table: this._table, round: this._round, amount: proposal.main };
    const { pairs, three_card } = proposal;
    /** @type {any} */
    const sides = pairs || three_card ? { pairs, three_card } : null;
    return async () => {
      const sent = this._host.send(
        behind === null
          ? Object.assign({ type: /** @type {const} */ ("Bet"), side_bets: sides }, bet)
          : Object.assign({ type: /** @type {const} */ ("BetBehind"), place: behind }, bet),
      );
      const steps = [proposal];
      this._changed(steps);
      await sent;
      if (this._steps === steps) this._steps = [];
      this._host.draw();
    };
  }

  /** The largest main bet that leaves enough for the side bets. */
  _most() {
    const left = this._means / this.seatCount - this.out.pairs - this.out.three_card;
    return Math.min(this.most, Math.floor(left / CHIP) * CHIP);
  }

  /** @param {Stakes} wanted */
  _puttingOut(wanted) {
    return this._isWithinReach(wanted) && (() => this._changed(this._steps.concat(wanted)));
  }

  /** @param {Stakes[]} steps */
  _changed(steps) {
    this._steps = steps;
    play("chips");
    this._host.draw();
  }

  /** @param {Stakes} wanted */
  _isWithinReach(wanted) {
    const { main, pairs, three_card } = wanted;
    return (
      main <= this.most &&
      Math.max(pairs, three_card) <= main &&
      total(wanted) * this.seatCount <= this._means
    );
  }
}
