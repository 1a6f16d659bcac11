// Standings as rows that slide when places change. The gateway words them: see words/standings.py.

import { isStill } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { _, ngettext } from "../shell/words.js";
import { meter } from "../solitaire/meter.js";
import { DECK_SIZE } from "../solitaire/stacks.js";

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} name
 * @property {string} state
 * @property {string} [emblem]
 * @property {boolean} [bot]
 * @property {boolean} [phone]
 * @property {number} [place]
 * @property {string[]} [figures]
 * @property {string} [note]
 * @property {number} [home]
 * @property {boolean} [can_follow]
 * @property {boolean} [cup]
 *
 * @typedef {object} Listing
 * @property {Row[]} rows
 * @property {number} total
 * @property {string} [heading]
 * @property {string} [note]
 * @property {string[]} [columns]
 * @property {number} [going_on]
 * @property {string} [going_on_text]
 *
 * @typedef {object} Viewer
 * @property {number} [id] their player's
 * @property {Row | null} [mine] takes the last row of a list that stops short of them
 * @property {number} [room] for so many rows in each list
 * @property {(player: number) => unknown} [follow] makes a row with a game to watch into a button
 * @property {number} [watching] the player whose board is shown
 */

const SLIDE = { duration: 500, easing: "ease-in-out" };

export class Standings {
  constructor() {
    this.element = make("div.standings");
  }

  /**
   * @param {Listing[]} listings
   * @param {Viewer} [viewer]
   */
  show(listings, viewer = {}) {
    const before = this.positions();
    patch(this.element, listings.map((each) => listing(each, viewer)));
    if (isStill()) return;
    for (const [row, { x, y }] of this.positions()) {
      const was = before.get(row);
      if (!was || (was.x === x && was.y === y)) continue;
      row.animate([{ transform: `translate(${was.x - x}px, ${was.y - y}px)` }, { transform: "none" }], SLIDE);
    }
  }

  /** @private */
  positions() {
    const rows = /** @type {HTMLElement[]} */ (Array.from(this.element.querySelectorAll("li[data-player]")));
    return new Map(rows.map((row) => [row, { x: row.offsetLeft, y: row.offsetTop }]));
  }
}

/**
 * A name with its marks. The name gives way, never a mark: a bot must always be seen to be one.
 * @param {Row} row
 * @param {number} [viewer]
 */
export function nameplate(row, viewer) {
  const phone = h(
    "svg.on-phone",
    { viewBox: "0 0 14 22", role: "img", "aria-label": _("On a phone") },
    h("path", { d: "M3.5 1h7A2.5 2.5 0 0113 3.5v15a2.5 2.5 0 01-2.5 2.5h-7A2.5 2.5 0 011 18.5v-15A2.5 2.5 0 013.5 1zM5.5 17.5h3" }),
  );
  return h(
    "span.nameplate",
    null,
    emblem(row.emblem),
    h("b.clipped", null, row.name),
    row.bot && h("span.tag", null, _("BOT")),
    row.id === viewer && h("span.tag.you", null, _("YOU")),
    row.phone && phone,
  );
}

/**
 * @param {Listing} listing
 * @param {Viewer} viewer
 */
function listing({ rows, total, heading, note, columns, going_on: goingOn, going_on_text: line }, viewer) {
  const { mine } = viewer;
  const shown = rows.slice(0, viewer.room);
  if (mine && total > shown.length && !shown.some((row) => row.id === mine.id)) shown.splice(-1, 1, mine);
  const firstOut = goingOn ? shown.findIndex((row, index) => Math.max(index + 1, row.place || 0) > goingOn) : -1;
  const items = shown.map((row, index) => [index === firstOut && h("li.cut", { key: "cut" }, `▲ ${line}`), item(row, viewer)]);
  return h(
    "section.ranking",
    { class: [columns && "scores"] },
    heading && h("header", null, h("h3.accent", null, heading), h("span.soft.small", null, note)),
    columns && h("div.columns.soft", null, columns.map((text) => h("span.figure", null, text))),
    h("ol", null, items),
    total > shown.length && h("p.more.soft.small", null, ngettext("and {count} more", "and {count} more", total - shown.length)),
  );
}

/**
 * @param {Row} row
 * @param {Viewer} viewer
 */
function item(row, { id, follow, watching }) {
  const isLive = row.home !== undefined;
  const note = row.note && h("span.note.clipped", null, row.note);
  const parts = [
    row.place && h("span.place", { class: `medal-${row.place}` }, row.place),
    h("span.who", null, nameplate(row, id), isLive ? meter((row.home || 0) / DECK_SIZE) : note),
    (row.figures || []).map((text) => h("span.figure", null, h("b", null, text), isLive && note)),
  ];
  const look = [row.state, row.id === id && "mine", row.id === watching && "watched"];
  const body =
    follow && row.can_follow
      ? h("button.standing", { class: look, type: "button", "data-name": `follow:${row.id}`, onclick: () => follow(row.id) }, parts)
      : h("div.standing", { class: look }, parts);
  return h("li", { key: row.id, "data-player": row.id }, body);
}
