// How to play solitaire under the rules in force.

import { cardPicture } from "../shell/cards.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/words.js";

/** @typedef {{line: string, home: string, runs: string, stock: string}} RulesWords see words/solitaire.py */

/**
 * @param {RulesWords} rules
 * @param {boolean} [racing]
 */
export function showGuide(rules, racing = false) {
  const lessons = [
    lesson(_("Bring every card home"), rules.home, "across", "AH 2H 3H"),
    lesson(_("Piles"), _("Build down, red on black and black on red."), "down", "QH JS"),
    lesson(_("Runs"), rules.runs, "down", "9S 8H 7C"),
    lesson(_("Spaces"), _("Only a king, or a run led by a king, fills an empty pile."), "down", "KC QD"),
    lesson(_("Stock"), rules.stock, "across", "back 6H"),
    lesson(_("Moving"), _("Drag a card to its place, or just tap it."), "down", "6S 5D"),
  ];
  const footnote = racing
    ? h("p.accent.small", null, _("The clock is still running, and a race has no undo."))
    : h("p.soft.small.with-keyboard", null, _("Arrows and Enter pick up and put down. Space turns the stock."));
  dialog(_("How to play solitaire"), [footnote, lessons]);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {"across" | "down"} lie
 * @param {string} cards
 */
function lesson(title, text, lie, cards) {
  const figure = h("div.example", { class: lie, "aria-hidden": true }, cards.split(" ").map(cardPicture));
  return h("section.solitaire-lesson", null, figure, h("div", null, h("h3", null, title), h("p.small", null, text)));
}
