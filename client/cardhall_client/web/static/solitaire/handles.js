// Lays an unseen button over each card that can be picked up, and each empty place, for a keyboard and a
// screen reader.

import { cardName } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { _, ngettext } from "../shell/words.js";
import { boxStyle } from "./board.js";
import { spotAt } from "./gestures.js";
import { FOUNDATIONS, PILES, STOCK, WASTE, ZONES, isCard } from "./stacks.js";

/** @typedef {import("./gestures.js").Spot} Spot */
/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./plan.js").Rect} Rect */
/** @typedef {import("./stacks.js").Stacks} Stacks */
/** @typedef {{name: string, spot: Spot, rect: Rect, label: string}} Handle `t3:2` is pile 3's run of two */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Handles {
  /** @param {(spot: Spot, event: Event) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.element = make("div.handles", { role: "group" });
    /** @type {Handle[]} */
    this.handles = [];
    this.current = STOCK;
  }

  /**
   * @param {Plan} plan
   * @param {Stacks} stacks
   * @param {import("./stacks.js").Grip | null} selected
   */
  show(plan, stacks, selected) {
    const hadFocus = this.element.contains(document.activeElement);
    this.handles = /** @type {Handle[]} */ ([]).concat(...ZONES.map((zone) => handlesOf(zone, plan, stacks)));
    if (!this.handles.some((handle) => handle.name === this.current)) this.current = this.current.split(":")[0];
    const buttons = this.handles.map(({ name, spot, rect, label }) =>
      h("button", {
        key: name,
        type: "button",
        "data-name": name,
        "aria-label": label,
        "aria-pressed": spot.grip && selected && spot.grip.card === selected.card ? true : null,
        tabindex: name === this.current ? 0 : -1,
        style: boxStyle(rect),
        onfocus: () => (this.current = name),
        onclick: (/** @type {Event} */ event) => this.choose(spot, event),
      }),
    );
    this.element.setAttribute("aria-label", _("Solitaire"));
    patch(this.element, buttons);
    if (hadFocus) this.focus(this.current);
  }

  /**
   * Moves the focus, if this is an arrow key.
   * @param {string} key
   */
  steer(key) {
    const from = this.handles.find((handle) => handle.name === this.current);
    if (!ARROWS[key] || !from) return false;
    const next = this.element.contains(document.activeElement) ? nextAlong(this.handles, from, ARROWS[key]) : from;
    this.focus(next.name);
    return true;
  }

  /**
   * @private
   * @param {string} name
   */
  focus(name) {
    const button = this.element.querySelector(`[data-name="${name}"]`);
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }
}

/**
 * @param {string} zone
 * @param {Stacks} stacks
 */
export function zoneName(zone, stacks) {
  if (zone === STOCK) return ngettext("Stock, {count} card", "Stock, {count} cards", stacks[zone].length);
  if (zone === WASTE) return _("Waste");
  return FOUNDATIONS.includes(zone) ? _("Foundation") : _("Pile {number}", { number: zone[1] });
}

/**
 * @param {string} zone
 * @param {Plan} plan
 * @param {Stacks} stacks
 * @returns {Handle[]}
 */
function handlesOf(zone, plan, stacks) {
  const stack = stacks[zone];
  const rects = plan.rects(zone, stack);
  const place = zoneName(zone, stacks);
  if (zone === STOCK || !stack.length) {
    const label = zone === STOCK ? place : `${place}: ${_("empty")}`;
    return [{ name: zone, spot: { zone, grip: null }, rect: plan.top(zone, stack), label }];
  }
  const covered = PILES.includes(zone) ? stack.slice(0, -1).filter((piece) => piece.face === "back").length : 0;
  const depths = stack.map((_piece, depth) => depth).slice(PILES.includes(zone) ? covered : -1);
  return depths.map((depth) => {
    const count = stack.length - depth;
    const { x, y, width, height } = rects[depth];
    const under = covered && depth === covered && ngettext("on {count} face-down card", "on {count} face-down cards", covered);
    const face = stack[depth].face;
    return {
      name: count > 1 ? `${zone}:${count}` : zone,
      spot: spotAt(stacks, zone, depth),
      rect: { x, y, width, height: count > 1 ? rects[depth + 1].y - y : height },
      label: [isCard(face) ? `${place}: ${cardName(face)}` : place, under].filter(Boolean).join(", "),
    };
  });
}

/**
 * Across, the piles are level with each other whatever their length, and are entered at their top card.
 * @param {Handle[]} handles
 * @param {Handle} from
 * @param {[number, number]} direction
 */
function nextAlong(handles, from, [dx, dy]) {
  /** @param {Handle} handle */
  const isPile = (handle) => PILES.includes(handle.spot.zone);
  /** @param {Handle} to */
  function distance(to) {
    const isSamePile = to.spot.zone === from.spot.zone;
    if ((!isSamePile && to.name !== to.spot.zone) || (dy && !isSamePile && isPile(to) && isPile(from))) return Infinity;
    const across = to.rect.x - from.rect.x;
    const down = dx && isPile(to) && isPile(from) ? 0 : to.rect.y - from.rect.y;
    const ahead = across * dx + down * dy;
    return ahead > 4 ? ahead + 3 * Math.abs(across * dy + down * dx) : Infinity;
  }
  return handles.reduce((best, handle) => (distance(handle) < distance(best) ? handle : best), from);
}
