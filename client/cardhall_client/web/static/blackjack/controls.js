// The player's buttons and chips. Each stays where it is, greyed when it is not on offer.

import { chipUrl } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { button, icon } from "../shell/widgets.js";
import { _, chipsText } from "../shell/words.js";
import { DENOMINATIONS, total } from "./wager.js";

/**
 * @typedef {Wire.Decide["move"]} Move
 * @typedef {import("../shell/widgets.js").Act} Act
 */

/**
 * @param {Wire.TableView} view
 * @param {import("./wager.js").Wager} wager
 */
export function betting(view, wager) {
  const chips = DENOMINATIONS.filter((size) => size <= view.max_bet).map((size, index) => {
    const label = _("Add {chips}", { chips: chipsText(size) });
    const picture = h("img", { src: chipUrl(size / 10), alt: "", draggable: "false" });
    return button(`chip:${size / 10}`, picture, wager.adding(size), {
      look: "chip",
      label,
      shortcut: String(index + 1),
    });
  });
  const { proposal, seatCount } = wager;
  const sides = total(proposal) - proposal.main;
  let note = wager.isRepeat ? _("Repeat") : "";
  if (proposal.main < wager.least) note = _("Minimum {chips}", { chips: chipsText(wager.least) });
  else if (seatCount > 1) note = `${seatCount} × ${chipsText(total(proposal))}`;
  else if (sides) note = `${chipsText(proposal.main)} + ${chipsText(sides)}`;
  const text = _("Bet {chips}", { chips: chipsText(total(proposal) * seatCount) });
  const takeBack = { look: "quiet round", label: _("Take back a chip"), shortcut: "Backspace" };
  return h(
    "div.controls.betting",
    { key: "betting" },
    h("div.rack", null, chips, button("take_back", icon("undo"), wager.takingBack(), takeBack)),
    h(
      "div.bet-row",
      null,
      button("clear", _("Clear"), wager.clearing(), { shortcut: "c" }),
      button("twice", "×2", wager.doubling(), { label: _("Double the bet"), shortcut: "x" }),
      button("all_in", wager.isAllThereIs ? _("All in") : _("Max"), wager.goingAllIn(), { shortcut: "m" }),
      button("bet", text, wager.confirming(), { look: "primary main", note, shortcut: "b" }),
    ),
  );
}

/**
 * @param {Wire.TableView} view
 * @param {(move: Move) => Act} deciding
 */
export function playing(view, deciding) {
  /**
   * @param {Move} move
   * @param {string} text
   * @param {string} note
   * @param {string} shortcut
   */
  const move = (move, text, note, shortcut, look = "") =>
    button(move, text, deciding(move), { look, note, shortcut });
  return h(
    "div.controls.playing",
    { key: "playing" },
    h(
      "div.row",
      null,
      move("double", _("Double"), _("Bet ×2, one card"), "d"),
      move("split", _("Split"), _("Make two hands"), "p"),
      view.rules.surrender && move("surrender", _("Surrender"), _("Give up half"), "u"),
    ),
    h(
      "div.row.main",
      null,
      move("hit", _("Hit"), _("Take a card"), "h", "primary"),
      move("stand", _("Stand"), _("Keep this hand"), "s", "primary"),
    ),
  );
}

/**
 * @param {Wire.SeatOwn} own
 * @param {number} stake
 * @param {(move: Move) => Act} deciding
 */
export function insuring(own, stake, deciding) {
  const [yes, note, no] = own.even_money
    ? [_("Even money"), _("Win {chips} for certain", { chips: chipsText(stake) }), _("Play it out")]
    : [
        _("Insure"),
        _("Costs {chips}, pays 2 to 1", { chips: chipsText(Math.floor(stake / 2)) }),
        _("No insurance"),
      ];
  return stacked("insuring", [
    button("insure", yes, deciding("insure"), { note, shortcut: "y" }),
    button("decline", no, deciding("decline"), { look: "primary main", shortcut: "n" }),
  ]);
}

/**
 * @param {string} key
 * @param {import("../shell/dom.js").Child} buttons
 */
export function stacked(key, buttons) {
  return h("div.controls", { key }, buttons);
}
