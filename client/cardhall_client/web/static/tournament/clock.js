// A tournament's clock, with a bar that runs down.

import { leftMs, timeLeftText } from "../shell/clock.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/words.js";
import { meter } from "../solitaire/meter.js";

const HURRY_MS = 30000;
const URGENT_MS = 5000;

/**
 * Nothing if there is no time to tell.
 * @param {Wire.Update} update
 * @param {string} [caption]
 */
export function tournamentClock(update, caption) {
  const view = /** @type {Wire.TournamentView} */ (update.view);
  if (view.paused) return h("div.tournament-clock.paused", null, h("b.time", null, _("Paused")));
  if (!update.clock || !caption) return null;
  const left = leftMs(update, update.clock.left_ms);
  return h(
    "div.tournament-clock",
    { class: [left <= (view.phase === "racing" ? HURRY_MS : URGENT_MS) && "hurry"], role: "timer", "aria-label": caption },
    h("span.clock-caption", null, caption),
    h("b.time", null, timeLeftText(left)),
    meter(Math.min(left / update.clock.total_ms, 1)),
  );
}
