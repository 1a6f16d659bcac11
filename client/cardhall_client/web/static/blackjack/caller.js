// A chime and a buzz when the player's turn comes, and for a screen reader each question and result.

import { cardName } from "../shell/cards.js";
import { announce, closeDialog, toast } from "../shell/dialogs.js";
import { play } from "../shell/sound.js";
import { _ } from "../shell/words.js";

export class Caller {
  /** @param {HTMLElement} table */
  constructor(table) {
    this._table = table;
    this._wasMyTurn = false;
    this._announced = "";
  }

  /**
   * @param {Wire.TableView} view
   * @param {import("./viewer.js").Viewer} viewer
   * @param {string} status
   */
  follow({ dealer, tournament, phase, turn }, { own, spots }, status) {
    const isMyTurn = own !== null && (own.moves.length > 0 || (tournament !== null && own.most_bet > 0));
    if (isMyTurn && !this._wasMyTurn) {
      play("your_turn");
      closeDialog();
      if (this._table.classList.contains("covered")) toast(_("Your turn."));
    }
    this._wasMyTurn = isMyTurn;
    const asked = own && own.moves.length > 0 && spots.find((spot) => spot.place === own.place);
    const hand = asked && asked.hands[turn ? turn.hand : 0];
    const cards = hand && dealer ? ` ${hand.cards.map(cardName).join(", ")}. ${dealer.words.totals[0]}.` : "";
    const news = isMyTurn || phase === "betting" ? status + cards : "";
    if (news !== this._announced) announce((this._announced = news));
  }
}
