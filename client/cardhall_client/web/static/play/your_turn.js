// For a player whose name is down: their place in the queue, or their call. It shows above every screen.

import { clockText, viewLeftMs } from "../shell/clock.js";
import { confirm } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";

/** @typedef {import("../shell/screen.js").Host} Host */

/** @param {Wire.Update | null} update */
function msToCome(update) {
  const yours = update && update.turns && update.turns.yours;
  return yours && yours.call ? yours.call.left_ms : null;
}

/**
 * @param {Wire.Update | null} before
 * @param {Wire.Update} update
 */
export function ringIfCalled(before, update) {
  if (msToCome(before) === null && msToCome(update) !== null) play("your_turn");
}

/** @param {Host} host */
export function yourTurn(host) {
  const { turns } = host.latest;
  if (!turns || !turns.yours) return null;
  const { tournament, can_take: canTake } = turns.yours;
  const queue = turns.queues.find((each) => each.tournament === tournament);
  const sentMs = msToCome(host.latest);
  const isTimed = sentMs !== null && queue && !queue.paused;
  const take = () => host.busy || host.leave({ type: "TakeTurn", tournament });
  const takeNow = () => host.busy || host.send({ type: "TakeTurn", tournament });
  const isThere = host.latest.view.type === "TournamentView" && host.latest.view.id === tournament;
  return h(
    "div.your-turn",
    { "data-name": "your_turn", class: sentMs !== null && "called" },
    h(
      "p",
      null,
      h("small", null, queue && queue.words.heading),
      h("b", null, turns.words.yours),
    ),
    isTimed && h("span", { "aria-hidden": true }, clockText(Math.ceil(viewLeftMs(host.latest, sentMs) / 1000))),
    canTake && button("take_turn", _("Play my turn"), isThere ? takeNow : take, { look: "primary" }),
    !canTake &&
      !turns.yours.call &&
      button("take_name_off", _("Leave the queue"), () => takeNameOff(host, tournament), { look: "quiet" }),
  );
}

/**
 * @param {Host} host
 * @param {number} tournament
 */
async function takeNameOff(host, tournament) {
  if (await confirm(_("Leave the queue?"), _("You will no longer be entered."), _("Leave"))) {
    host.send({ type: "TakeNameOff", tournament });
  }
}
