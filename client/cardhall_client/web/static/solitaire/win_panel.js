// After a solo win: its time and moves against the bests, and any badges that it earned.

import { badgeItem } from "../shell/badges.js";
import { h } from "../shell/dom.js";
import { _, ngettext } from "../shell/words.js";

/**
 * See text/wins.py.
 * @typedef {{text: string, holder: string, is_beaten: boolean}} Figure
 * @typedef {{verdict: string, rows: {caption: string, time: Figure, moves: Figure}[], note: string}} WinReport
 */

/**
 * @param {WinReport} report
 * @param {import("../shell/badges.js").BadgeText[]} badges
 */
export function winPanel({ verdict, rows, note }, badges) {
  const heads = h("tr", null, h("td"), [_("Time"), _("Moves")].map((text) => h("th", { scope: "col" }, text)));
  const lines = rows.map(({ caption, time, moves }) =>
    h("tr", null, h("th", { scope: "row" }, caption), figure(time), figure(moves)),
  );
  return h(
    "section.panel.win-panel",
    null,
    h("h3.accent", { "data-name": "verdict" }, verdict),
    h("table", null, h("thead.soft", null, heads), h("tbody", null, lines)),
    note && h("p.soft.small", null, note),
    badges.length > 0 && [
      h("b.accent", null, ngettext("A new badge", "New badges", badges.length)),
      h("ul", null, badges.map(badgeItem)),
    ],
  );
}

/**
 * A best that has just been beaten is struck through.
 * @param {Figure} figure
 */
function figure({ text, holder, is_beaten: isBeaten }) {
  return h("td", null, h(isBeaten ? "s.soft" : "b", null, text), holder && h("p.soft.clipped", null, holder));
}
