// Small things that several of the wall's scenes show.

import { h } from "../shell/dom.js";
import { emblemColour } from "../shell/emblems.js";
import { nameplate } from "../tournament/standings.js";

/** @typedef {import("../shell/dom.js").Child} Child */

const NAME_LETTERS = 12;

/** @param {Wire.PlayerView} player */
export function named(player, phone = false) {
  const plate = nameplate(Object.assign({ state: "", phone }, player));
  // A long name is set smaller before it is cut short.
  const letters = player.name.length + (player.bot ? 3 : 0) + (phone ? 1 : 0);
  return h("span.named", null, h("span", { style: { "font-size": `${Math.max(Math.min(NAME_LETTERS / letters, 1), 0.7).toFixed(2)}em` } }, plate));
}

/** @param {number} share */
export function percent(share) {
  return `${(100 * share).toFixed(2)}%`;
}

/**
 * Rows of equal height that slide past each other. They stay in one order in the page, since moving an
 * element there would cut its transition short.
 * @template {{player: Wire.PlayerView}} T
 * @param {T[]} rows from the top
 * @param {number} slots how many rows there is room for
 * @param {(row: T) => {look: unknown[], parts: Child}} draw
 */
export function slidingRows(rows, slots, draw) {
  const placed = rows.map((row, index) => ({ row, index })).sort((a, b) => a.row.player.id - b.row.player.id);
  return placed.map(({ row, index }) => {
    const { look, parts } = draw(row);
    const { id } = row.player;
    const style = { height: percent(1 / slots), transform: `translateY(${100 * index}%)`, "--own": emblemColour(row.player.emblem) };
    return h("li.sliding", { key: id, class: look, "data-player": id, "data-row": index + 1, style }, parts);
  });
}

/**
 * Type in proportion to a row, as far as a name leaves room.
 * @param {HTMLElement} list
 * @param {number} slots
 * @param {number} across the least width of the list, in ems
 */
export function fitType(list, slots, across) {
  list.style.fontSize = `${Math.floor(Math.min(list.clientHeight / slots / 1.55, list.clientWidth / across))}px`;
}

/**
 * Type for a line that must not wrap: the size in rems at which it fills so many, up to the largest.
 * @param {string} text
 * @param {number} width
 * @param {number} largest
 */
export function fitting(text, width, largest) {
  return { "font-size": `${Math.min(largest, width / (0.56 * text.length)).toFixed(2)}rem` };
}
