// Where every zone and card of a board lies within a box. The constants are in card widths.

import { ASPECT } from "../shell/cards.js";
import { FOUNDATIONS, PILES, STOCK, WASTE, WASTE_SHOWN } from "./stacks.js";

/** @typedef {import("./stacks.js").Piece} Piece */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Rect */

const GAPS = { narrowest: 0.06, widest: 0.16 };
const ROW_GAP = 0.2;
const SIDE_GAP = 0.2;
const FACE_UP_STEP = 0.42;
const FACE_DOWN_STEPS = { tightest: 0.04, roomy: 0.18 };
const WASTE_STEP_ACROSS = 0.53;
const STOCK_RISE = 0.015;
// Where cards are small they spread wider, to leave a fingertip of each.
const FINGERTIP_PX = 32;

// The longest pile is a king to an ace on six face-down cards. This much room keeps its ranks readable.
export const ROOM_TO_PLAY = 6 * FACE_DOWN_STEPS.tightest + 12 * 0.27 + ASPECT;
// A spectator is better served by larger cards, and by a squeeze on the rare long pile.
export const ROOM_TO_WATCH = 3.3;

export class Plan {
  /**
   * The stock and the foundations stand above the piles or on either side, whichever gives larger cards.
   * @param {number} width
   * @param {number} height
   * @param {{pileRoom: number, stockRight: boolean}} options
   */
  constructor(width, height, { pileRoom, stockRight }) {
    const above = Math.min(width / (7 + 6 * GAPS.narrowest), height / (ASPECT + ROW_GAP + pileRoom));
    const column = 4 * ASPECT + 3 * GAPS.narrowest;
    const beside = Math.min(width / (9 + 8 * GAPS.narrowest + 2 * SIDE_GAP), height / Math.max(column, pileRoom));
    this.width = width;
    this.height = height;
    this.isWide = beside > above;
    this.cardWidth = Math.max(Math.floor(Math.max(above, beside)), 1);
    this.cardHeight = this.cardWidth * ASPECT;
    /** @type {Record<string, Rect>} */
    this.slots = {};
    if (this.isWide) this.standBeside(stockRight);
    else this.standAbove(stockRight);
  }

  /**
   * One for each piece of the stack.
   * @param {string} zone
   * @param {Piece[]} stack
   * @returns {Rect[]}
   */
  rects(zone, stack) {
    const slot = this.slots[zone];
    if (PILES.includes(zone)) return this.pileDrops(slot, stack).map((drop) => moved(slot, 0, drop));
    if (zone === WASTE) {
      const covered = Math.max(stack.length - WASTE_SHOWN, 0);
      const [dx, dy] = this.isWide ? [0, this.roomyStep()] : [WASTE_STEP_ACROSS * this.cardWidth, 0];
      return stack.map((_piece, depth) => Math.max(depth - covered, 0)).map((n) => moved(slot, dx * n, dy * n));
    }
    const rise = zone === STOCK ? STOCK_RISE * this.cardWidth : 0;
    return stack.map((_piece, depth) => moved(slot, 0, -rise * Math.floor(depth / 6)));
  }

  /**
   * @param {string} zone
   * @param {Piece[]} stack
   */
  top(zone, stack) {
    return this.rects(zone, stack).pop() || this.slots[zone];
  }

  /**
   * All the felt that counts as the zone's, with half of the gap on either side.
   * @param {string} zone
   * @returns {Rect}
   */
  lane(zone) {
    const slot = this.slots[zone];
    const margin = (this.slots.t2.x - this.slots.t1.x - this.cardWidth) / 2;
    const lane = { x: slot.x - margin, y: slot.y, width: slot.width + 2 * margin, height: slot.height };
    if (PILES.includes(zone)) lane.height = this.height - slot.y;
    if (zone === WASTE && this.isWide) lane.height += 2 * this.roomyStep();
    if (zone === WASTE && !this.isWide) lane.width += 2 * WASTE_STEP_ACROSS * this.cardWidth;
    return lane;
  }

  /**
   * @private
   * @param {boolean} stockRight
   */
  standAbove(stockRight) {
    const columns = this.columns(7, 0);
    PILES.forEach((zone, n) => this.put(zone, columns[n], (ASPECT + ROW_GAP) * this.cardWidth));
    FOUNDATIONS.forEach((zone, n) => this.put(zone, columns[stockRight ? n : 3 + n], 0));
    this.put(STOCK, columns[stockRight ? 6 : 0], 0);
    this.put(WASTE, columns[stockRight ? 4 : 1], 0);
  }

  /**
   * @private
   * @param {boolean} stockRight
   */
  standBeside(stockRight) {
    const aside = SIDE_GAP * this.cardWidth;
    const columns = this.columns(9, 2 * aside);
    const sides = [columns[0] - aside, columns[8] + aside];
    const [stock, home] = stockRight ? sides.reverse() : sides;
    const pitch = Math.min((this.height - this.cardHeight) / 3, (ASPECT + GAPS.widest) * this.cardWidth);
    PILES.forEach((zone, n) => this.put(zone, columns[n + 1], 0));
    FOUNDATIONS.forEach((zone, n) => this.put(zone, home, n * pitch));
    this.put(STOCK, stock, 0);
    this.put(WASTE, stock, pitch);
  }

  /**
   * The left edges of so many cards, centred, leaving `spare` pixels.
   * @private
   * @param {number} count
   * @param {number} spare
   */
  columns(count, spare) {
    const pitch = Math.min((this.width - spare - this.cardWidth) / (count - 1), (1 + GAPS.widest) * this.cardWidth);
    const left = (this.width - pitch * (count - 1) - this.cardWidth) / 2;
    return Array.from({ length: count }, (_none, n) => left + n * pitch);
  }

  /**
   * @private
   * @param {string} zone
   * @param {number} x
   * @param {number} y
   */
  put(zone, x, y) {
    this.slots[zone] = { x: Math.round(x), y: Math.round(y), width: this.cardWidth, height: this.cardHeight };
  }

  /** @private */
  roomyStep() {
    return Math.min(Math.max(FACE_UP_STEP * this.cardWidth, FINGERTIP_PX), this.cardWidth * 0.66);
  }

  /**
   * A pile that outgrows its lane closes up its face-down cards first, as they say nothing.
   * @private
   * @param {Rect} slot
   * @param {Piece[]} stack
   */
  pileDrops(slot, stack) {
    const room = this.height - slot.y - slot.height;
    const downs = stack.slice(0, -1).filter((piece) => piece.face === "back").length;
    const ups = stack.length - 1 - downs;
    const spare = (room / this.cardWidth - ups * FACE_UP_STEP) / Math.max(downs, 1);
    const down = clamp(spare, FACE_DOWN_STEPS.tightest, FACE_DOWN_STEPS.roomy) * this.cardWidth;
    const up = Math.min((room - downs * down) / Math.max(ups, 1), this.roomyStep());
    return stack.map((_piece, n) => Math.min(n, downs) * down + Math.max(n - downs, 0) * up);
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {Rect} rect
 * @param {number} dx
 * @param {number} dy
 * @returns {Rect}
 */
export const moved = (rect, dx, dy) => ({ x: rect.x + dx, y: rect.y + dy, width: rect.width, height: rect.height });

/**
 * @param {Rect} rect
 * @param {Point} point
 */
export const contains = (rect, { x, y }) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/**
 * The area that two have in common.
 * @param {Rect} a
 * @param {Rect} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
