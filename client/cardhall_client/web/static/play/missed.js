// What a table did for a player who was away.

import { cardPicture } from "../shell/cards.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/words.js";

/** @param {Wire.Missed} missed */
export function showMissed(missed) {
  const { story, dealer, hands, result } = missed.words;
  const net = missed.net || 0;
  dialog(_("While you were away"), [
    h("p", null, story),
    missed.net !== null && [
      h(
        "div.examples",
        null,
        hand(dealer, missed.dealer),
        missed.hands.map((cards, index) => hand(hands[index], cards)),
      ),
      h("h3.centred", { class: net > 0 ? "good" : net < 0 && "bad" }, result),
    ],
  ]);
}

/**
 * @param {string} caption
 * @param {string[]} cards
 */
function hand(caption, cards) {
  return h(
    "figure",
    null,
    h("div.spread", null, cards.map(cardPicture)),
    h("figcaption.pill", null, caption),
  );
}
