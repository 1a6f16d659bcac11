// What covers the screen while no move can be made.

import { fanned } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";

/**
 * @param {import("../shell/socket.js").Socket} socket
 * @param {boolean} hasPlayed whether the dealer has ever answered
 * @param {boolean} isOverdue
 */
export function linkNotice(socket, hasPlayed, isOverdue) {
  const { closing, hall } = socket;
  if (closing) {
    const again = button("again", _("Try again"), () => location.reload(), { look: "primary" });
    return notice(_("You cannot play just now"), closing.reason, closing.then === "wait" ? again : dots());
  }
  if (hall && hall.trouble) return notice(_("You cannot play just now"), hall.trouble, null);
  if (socket.isOnline || !isOverdue) return null;
  if (!hasPlayed) return notice("Cardhall", _("Looking for the dealer…"), dots());
  const text = socket.isCutOff
    ? _("Check that you are on the hall's Wi-Fi. Your game and your chips are safe with the dealer.")
    : _("The dealer is not answering. Your game and your chips are safe with the dealer.");
  return notice(_("Reconnecting…"), text, dots());
}

function dots() {
  return h("div.dots", { "aria-hidden": true }, h("i"), h("i"), h("i"));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {import("../shell/dom.js").Child} foot
 */
function notice(title, text, foot) {
  const sheet = h(
    "div.sheet.link-notice",
    null,
    fanned("back back back"),
    h("h2", null, title),
    h("p", null, text),
    foot,
  );
  return h("div.veil.over-all", { "data-name": "link_notice" }, sheet);
}
