// The line over the controls: always what is going on, and what the player should do. The gateway words most
// of it. Here is what depends on the picture, or on a bet that the dealer has not yet seen.

import { leftMs } from "../shell/clock.js";
import { h } from "../shell/dom.js";
import { _, chipsText, playerName } from "../shell/words.js";
import { sum } from "./playback.js";

/**
 * @typedef {{text: string, tone?: string, detail?: string}} Status
 * @typedef {import("./wager.js").Wager} Wager
 */

const URGENT_MS = 5000;

/**
 * @param {Wire.Update} update
 * @param {Wire.TableView} view
 * @param {Wager} wager
 * @returns {Status}
 */
export function statusOfPlayer(update, view, wager) {
  if (view.phase === "betting" && !view.tournament && wager.out.main) {
    if (wager.isPlaced) return { text: _("Your bet is in. Waiting for the others.") };
    if (wager.held.main) return { text: _("Tap Bet to confirm the change."), tone: "accent" };
    return { text: _("Tap Bet when you are ready."), tone: "accent" };
  }
  return update.words.status;
}

/**
 * @param {Wire.Update} update
 * @param {Wire.TableView} view
 * @param {import("./viewer.js").Viewer} viewer
 * @param {Wager} wager
 * @returns {Status}
 */
export function statusOfBacker(update, view, { backed, backing }, wager) {
  const chosen = view.seats.find((seat) => seat.place === wager.behind);
  const name = chosen ? playerName(chosen.player) : "";
  const detail = backing && backing.not_followed.length ? backing.words.following : "";
  if (backed && backing && backing.net === null) {
    const chips = chipsText(sum(backing.stakes) + backing.insurance);
    const text = _("You are behind {name} with {chips}.", { name: playerName(backed.player), chips });
    return {
      text,
      detail: detail || (wager.held.main ? _("Your next bet is in.") : update.words.status.text),
    };
  }
  let text =
    view.seats.length > 1
      ? _("Bet behind {name}, or tap another name.", { name })
      : _("Bet behind {name}.", { name });
  if (wager.isPlaced)
    text = _("Your {chips} is behind {name} for the next deal.", { name, chips: chipsText(wager.out.main) });
  else if (!wager.most) text = _("You need {chips} chips to bet here.", { chips: chipsText(view.min_bet) });
  if (!backing || backing.net === null) return { text, tone: wager.isPlaced ? "" : "accent" };
  return {
    text: backing.words.result,
    tone: backing.net > 0 ? "good" : backing.net < 0 ? "bad" : "",
    detail: detail || text,
  };
}

/**
 * @param {Status} status
 * @param {Wire.Update | null} timed the update whose clock to show
 */
export function statusLine({ text, tone, detail }, timed) {
  const clock = timed && timed.clock;
  const left = timed && clock ? leftMs(timed, clock.left_ms) : 0;
  const timer =
    clock &&
    h(
      "div.timer",
      {
        role: "timer",
        class: left < URGENT_MS && "urgent",
        style: { "--left": (left / clock.total_ms).toFixed(3) },
      },
      h("svg", { viewBox: "0 0 36 36" }, h("circle", { cx: 18, cy: 18, r: 16, pathLength: 1 })),
      Math.ceil(left / 1000),
    );
  // A line breaks between the parts of a sum, and never between a part and its figure.
  const parts = (detail || "").split(" · ").map((part, index) => [index > 0 && " · ", h("span", null, part)]);
  const words = [
    h("p", { class: tone, "data-name": "status" }, text),
    detail && h("p.detail", { "data-name": "detail" }, parts),
  ];
  return h("div.status", null, h("div", null, words), timer);
}
