// A move pointed out on the board, in rings and in words.

import { cardName } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/words.js";
import { boxStyle } from "./board.js";
import { zoneName } from "./handles.js";
import { meaningOf } from "./intents.js";
import { STOCK, gripped } from "./stacks.js";

/** @typedef {import("./stacks.js").Stacks} Stacks */

/**
 * @param {string} move
 * @param {import("./plan.js").Plan} plan
 * @param {Stacks} stacks
 */
export function hintMarks(move, plan, stacks) {
  const meaning = meaningOf(move, stacks);
  if (!meaning) return [ring(plan.top(STOCK, stacks[STOCK]), _("Turn"))];
  const { grip, to } = meaning;
  const run = plan.rects(grip.zone, stacks[grip.zone]).slice(-gripped(stacks, grip).length);
  const { x, y, width, height } = run[0];
  const from = { x, y, width, height: run[run.length - 1].y - y + height };
  return [ring(from, _("From")), ring(plan.top(to, stacks[to]), _("To"))];
}

/**
 * @param {string} move
 * @param {Stacks} stacks
 */
export function hintText(move, stacks) {
  const meaning = meaningOf(move, stacks);
  if (!meaning) return _("Hint: turn the stock.");
  return _("Hint: {card} to {place}.", { card: cardName(meaning.grip.card), place: zoneName(meaning.to, stacks) });
}

/**
 * @param {import("./plan.js").Rect} rect
 * @param {string} text
 */
const ring = (rect, text) => h("div.ring", { style: boxStyle(rect) }, h("span.pill.lit", null, text));
