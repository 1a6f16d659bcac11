// A page's part in reactions: the tray that one is picked from, and those that no screen draws.

import { closeDialog, dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { reactionPicture, reactionRow } from "../shell/reactions.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";

/** @typedef {import("../shell/screen.js").Host} Host */

const OPEN_FOR_MS = 10000;

/** @type {import("../shell/dialogs.js").Asking | null} */
let tray = null;

/** @param {Host} host */
export function reactButton(host) {
  const isOffered = host.latest.words.react && !host.venue.reactions_off;
  const options = { look: "bare", label: host.latest.words.react };
  return isOffered && button("react", reactionPicture("laugh", ""), () => openTray(host), options);
}

/**
 * The tray must never hide a turn from a player whose clock is running.
 * @param {Wire.Update | null} before
 * @param {Wire.Update} update
 */
export function closeTrayIfAsked(before, update) {
  if (tray && before && isAsked(update) && !isAsked(before)) tray.close();
}

/**
 * Other players' at a table are drawn at their seats.
 * @param {Wire.Update} update
 */
export function looseReactions({ reactions, view, you }) {
  const seats = view.type === "TableView" ? view.seats : [];
  const seated = seats.map((seat) => seat.player.id).filter((id) => !you || id !== you.id);
  return reactionRow(reactions.filter(({ player }) => !seated.includes(player.id)));
}

/** @param {Host} host */
function openTray(host) {
  /** @type {[string, string][]} */
  const offered = host.venue.words.reactions;
  const buttons = offered.map(([kind, name]) => {
    const send = () => {
      closeDialog();
      host.send({ type: "React", kind });
    };
    return button(`react:${kind}`, reactionPicture(kind, ""), send, { look: "quiet", note: name });
  });
  const answers = [{ name: "close", text: _("Cancel"), look: "quiet" }];
  const opened = (tray = dialog(host.latest.words.react, h("div.tray", null, buttons), answers));
  setTimeout(() => opened.close(), OPEN_FOR_MS);
}

/** @param {Wire.Update} update */
function isAsked({ own, view }) {
  const mustBet = view.type === "TableView" && view.tournament !== null;
  return own !== null && own.type === "SeatOwn" && (own.moves.length > 0 || (mustBet && own.most_bet > 0));
}
