// Another player's board, as a spectator sees it.

import { cardUrl } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/words.js";
import { Board } from "../solitaire/board.js";
import { ROOM_TO_WATCH } from "../solitaire/plan.js";
import { followed, stacksOf } from "../solitaire/stacks.js";

/** Its element fills whatever box it is given. */
export class WatchedBoard {
  constructor() {
    this.board = new Board({ pileRoom: ROOM_TO_WATCH, stockRight: false }, () => this.draw());
    this.element = this.board.element;
    this.deck = "";
    /** @type {import("../solitaire/stacks.js").Stacks | null} */
    this.stacks = null;
  }

  /**
   * Cards fly from one view to the next, for as long as `deck` is the same.
   * @param {string} deck
   * @param {Wire.BoardView} view
   */
  show(deck, view) {
    this.stacks = this.stacks && deck === this.deck ? followed(this.stacks, view) : stacksOf(view);
    this.deck = deck;
    this.draw();
  }

  close() {
    this.board.close();
  }

  /** @private */
  draw() {
    if (this.stacks) this.board.show(this.deck, this.stacks);
  }
}

/**
 * Says what a withheld card is, if this board has one.
 * @param {Wire.BoardView} view
 */
export function withheldLegend(view) {
  if (!view.waste.includes(null) && !view.piles.some((pile) => pile.face_up.includes(null))) return null;
  const sample = h("img.card-picture", { src: cardUrl("blank"), alt: "" });
  return h("p.legend.soft.small", null, sample, _("A grey card is hidden until every racer has seen it."));
}
