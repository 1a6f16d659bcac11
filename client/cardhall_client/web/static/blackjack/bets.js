// The circles where a player's chips go, and the plaque that marks a win.

import { chipUrl } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _, chipsText } from "../shell/words.js";
import { chipStack, result } from "./felt.js";
import { sum } from "./playback.js";

/** @typedef {import("./wager.js").Wager} Wager */

/**
 * The same bet goes on each of the player's seats.
 * @param {Wager} wager
 */
export function mainCircle(wager) {
  const { main } = wager.out;
  const inside = main
    ? chipStack(main)
    : wager.most > 0 && `${chipsText(wager.least)} – ${chipsText(wager.most)}`;
  const amount = main > 0 && (wager.seatCount > 1 ? `${wager.seatCount} × ` : "") + chipsText(main);
  return h(
    "div.bet",
    { key: "bet" },
    h("div.circle", { class: main > 0 && wager.isPlaced && "placed" }, inside),
    h("span.pill.total", { class: !wager.isPlaced && "draft", "data-name": "wager" }, amount),
  );
}

/**
 * A side bet: to tap while bets are open, and with its result once the cards have decided it.
 * @param {Wire.PayTable} table
 * @param {Wager | null} wager if bets are open
 * @param {Wire.SpotView[]} spots those whose cards are showing
 * @param {boolean} isDecided
 */
export function sideCircle({ kind, words }, wager, spots, isDecided) {
  const results = spots.map(
    (spot) => spot.side_bets.find((side) => side.kind === kind) || { stake: 0, net: 0 },
  );
  const staked = sum(results.map((side) => side.stake));
  const stake = spots.length ? (isDecided ? 0 : staked) : wager ? wager.out[kind] : 0;
  const figure =
    staked && isDecided
      ? result(sum(results.map((side) => side.net)))
      : stake
        ? h("b", null, chipsText(stake))
        : words.best;
  const face = [
    h("span.circle", null, stake ? chipStack(stake) : wager && "+"),
    h("span.side-name", null, words.name),
    h("span", null, figure),
  ];
  return button(`side:${kind}`, face, wager && wager.addingSide(kind), { look: "side-bet" });
}

/**
 * @param {number} net
 * @param {boolean} isNatural
 */
export function winPlaque(net, isNatural) {
  const text = isNatural
    ? _("Blackjack! {chips}", { chips: chipsText(net, true) })
    : _("You win {chips}", { chips: chipsText(net) });
  const chips = [25, 5, 100, 500, 25, 5, 100, 25].map((value, index) =>
    h("img", { src: chipUrl(value), alt: "", style: { "--angle": `${index * 45 + 20}deg` } }),
  );
  return h("div.plaque", { key: "plaque", "aria-hidden": true }, chips, h("b", null, text));
}
