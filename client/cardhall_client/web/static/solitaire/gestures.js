// Turns touches and key presses on a board into intents. It holds the card being dragged or selected.

import { clamp, contains, moved, overlap } from "./plan.js";
import { FOUNDATIONS, PILES, STOCK, WASTE, ZONES, foundationOf, gripped, isCard } from "./stacks.js";

/** @typedef {import("./intents.js").Intent} Intent */
/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./plan.js").Point} Point */
/** @typedef {import("./plan.js").Rect} Rect */
/** @typedef {import("./stacks.js").Grip} Grip */
/** @typedef {import("./stacks.js").Stacks} Stacks */
/** @typedef {{zone: string, grip: Grip | null}} Spot  A zone, and the card there that could be picked up. */

// A finger that strays no farther than this was tapping.
const TAP_SLIP_PX = 10;
const DOUBLE_TAP_MS = 350;

export class Gestures {
  constructor() {
    /** @type {{spot: Spot, start: Point, at: Point, card: Rect, dragged: boolean} | null} */
    this.touch = null;
    /** @type {Grip | null} */
    this.selected = null;
    this.lastTap = { zone: "", atMs: -Infinity };
  }

  get carrying() {
    return this.touch && this.touch.spot.grip;
  }

  /**
   * Where the carried card is: under the finger, but never off the board.
   * @param {Plan} plan
   */
  carried(plan) {
    if (!this.touch) return null;
    const { card, at, start } = this.touch;
    const dx = clamp(at.x - start.x, -card.x, plan.width - card.width - card.x);
    return moved(card, dx, clamp(at.y - start.y, -card.y, plan.height - card.height - card.y));
  }

  /**
   * Lets go of any card that is no longer there to hold.
   * @param {Stacks} stacks
   */
  keepTo(stacks) {
    if (this.carrying && !gripped(stacks, this.carrying).length) this.touch = null;
    if (this.selected && !gripped(stacks, this.selected).length) this.selected = null;
  }

  /**
   * @param {Point} point
   * @param {Plan} plan
   * @param {Stacks} stacks
   */
  press(point, plan, stacks) {
    const zone = ZONES.find((each) => contains(plan.lane(each), point));
    if (!zone) {
      this.touch = this.selected = null;
      return;
    }
    const rects = plan.rects(zone, stacks[zone]);
    // Anywhere on the waste takes its top card. A pile is judged by height alone, as its gaps are its own.
    const level = rects.map((rect) => point.y >= rect.y && point.y < rect.y + rect.height);
    const depth = PILES.includes(zone) ? level.lastIndexOf(true) : rects.length - 1;
    const card = rects[depth] || plan.slots[zone];
    this.touch = { spot: spotAt(stacks, zone, depth), start: point, at: point, card, dragged: false };
  }

  /** @param {Point} point */
  drag(point) {
    if (!this.touch) return;
    const { start } = this.touch;
    this.touch.at = point;
    if (Math.hypot(point.x - start.x, point.y - start.y) > TAP_SLIP_PX) this.touch.dragged = true;
  }

  /**
   * Where the carried card would land. Of the zones that it overlaps, one that is open to it wins.
   * @param {Plan} plan
   * @param {string[]} open
   * @returns {string | undefined}
   */
  aim(plan, open) {
    const [grip, carried] = [this.carrying, this.carried(plan)];
    if (!grip || !carried) return undefined;
    /** @param {string} zone */
    const share = (zone) => overlap(carried, plan.lane(zone));
    const under = ZONES.filter(share).sort((a, b) => share(b) - share(a));
    if (under[0] === grip.zone) return undefined;
    const aims = under.filter((zone) => ![STOCK, WASTE, grip.zone].includes(zone)).map((zone) => meant(grip, zone));
    return aims.find((zone) => open.includes(zone)) || aims[0];
  }

  /**
   * Ends a drag. One that began on the stock is a hasty tap.
   * @param {string | undefined} to
   * @returns {Intent | null}
   */
  drop(to) {
    const spot = this.touch && this.touch.spot;
    this.touch = this.selected = null;
    if (spot && spot.grip && to) return { kind: "shift", grip: spot.grip, to };
    return spot && spot.zone === STOCK ? { kind: "turn" } : null;
  }

  /**
   * Ends a touch that went nowhere.
   * @param {number} nowMs
   * @param {boolean} movesCard  Otherwise a tap selects it.
   * @returns {Intent | null}
   */
  tap(nowMs, movesCard) {
    if (!this.touch) return null;
    const { spot } = this.touch;
    const { zone, grip } = spot;
    const isRepeat = zone !== STOCK && zone === this.lastTap.zone && nowMs - this.lastTap.atMs < DOUBLE_TAP_MS;
    this.touch = null;
    this.lastTap = { zone, atMs: nowMs };
    if (this.isSelected(grip) && !isRepeat) {
      this.selected = null;
      return null;
    }
    if (this.selected) return this.choose(spot);
    // The first tap moved a card, and this one would move the card beneath.
    if (isRepeat) return null;
    if (movesCard && grip) return FOUNDATIONS.includes(zone) ? null : { kind: "shift", grip };
    return this.choose(spot);
  }

  /**
   * Selects a card, then a zone for it. Choosing the same card again sends it to its best zone.
   * @param {Spot} spot
   * @returns {Intent | null}
   */
  choose({ zone, grip }) {
    const [held, isAgain] = [this.selected, this.isSelected(grip)];
    this.selected = null;
    if (zone === STOCK) return { kind: "turn" };
    if (held && isAgain) return { kind: "shift", grip: held };
    if (held && zone !== WASTE && zone !== held.zone) return { kind: "shift", grip: held, to: meant(held, zone) };
    this.selected = grip;
    return null;
  }

  /** @param {Grip | null} grip */
  isSelected(grip) {
    return Boolean(grip && this.selected && grip.card === this.selected.card);
  }
}

/**
 * @param {Stacks} stacks
 * @param {string} zone
 * @param {number} depth
 * @returns {Spot}
 */
export function spotAt(stacks, zone, depth = stacks[zone].length - 1) {
  const piece = stacks[zone][depth];
  return { zone, grip: piece && isCard(piece.face) ? { zone, card: piece.face } : null };
}

/**
 * Any foundation stands for the card's own.
 * @param {Grip} grip
 * @param {string} zone
 */
const meant = (grip, zone) => (FOUNDATIONS.includes(zone) ? foundationOf(grip.card) : zone);
