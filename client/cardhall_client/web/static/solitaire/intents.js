// What a player has asked for, waiting its turn to be put to the dealer.
//
// One request is in flight at a time, but fingers do not wait. So an intent names a card rather than a
// position, and becomes a move only when its turn comes, against the newest view.

import { _ } from "../shell/words.js";
import { FOUNDATIONS, PILES, foundationOf, gripped, shifted, stacksOf } from "./stacks.js";

/** @typedef {import("./stacks.js").Grip} Grip */
/** @typedef {import("./stacks.js").Stacks} Stacks */
/** @typedef {{kind: "shift", grip: Grip, to?: string}} Shift  With no `to`, it asks for the best zone. */
/** @typedef {Shift | {kind: "turn" | "undo" | "hint"}} Intent */
/** @typedef {Wire.MoveCards | Wire.Undo | Wire.AskHint} Request */

export class Intents {
  /** @param {(grip: Grip, reason: string) => void} refuse for a wish that no move could express */
  constructor(refuse) {
    this.refuse = refuse;
    /** @type {Intent[]} */
    this.waiting = [];
    /** @type {{intent: Intent, request: Request} | null} */
    this.asked = null;
  }

  /** @param {Intent} intent */
  add(intent) {
    this.waiting.push(intent);
  }

  /**
   * A view of a later step answers the request in flight; other views are only news of rivals.
   * @param {Wire.GameView} game
   */
  saw(game) {
    if (this.asked && this.asked.request.step !== game.step) this.asked = null;
  }

  /** @param {Request} request */
  answered(request) {
    if (this.asked && this.asked.request === request) this.asked = null;
  }

  /**
   * @param {Wire.GameView} game
   * @returns {Request | null}
   */
  nextRequest(game) {
    while (!this.asked && this.waiting.length && !game.won) {
      const intent = /** @type {Intent} */ (this.waiting.shift());
      const request = this.requestFor(game, intent);
      if (request) {
        this.asked = { intent, request };
        return request;
      }
    }
    return null;
  }

  /**
   * The stacks with each card where its player put it, until the dealer says otherwise.
   * @param {Stacks} stacks
   */
  foreseen(stacks) {
    const intents = this.asked ? [this.asked.intent, ...this.waiting] : this.waiting;
    return intents.reduce((now, each) => (each.kind === "shift" && each.to ? shifted(now, each.grip, each.to) : now), stacks);
  }

  /**
   * @private
   * @param {Wire.GameView} game
   * @param {Intent} intent
   * @returns {Request | null}
   */
  requestFor(game, intent) {
    const { id, step } = game;
    if (intent.kind === "undo") return game.can_undo ? { type: "Undo", game: id, step } : null;
    if (intent.kind === "hint") return { type: "AskHint", game: id, step };
    const move = intent.kind === "shift" ? this.moveFor(game, intent) : "draw";
    return move ? { type: "MoveCards", game: id, step, move } : null;
  }

  /**
   * @private
   * @param {Wire.GameView} game
   * @param {Shift} shift
   */
  moveFor(game, shift) {
    const { grip } = shift;
    const count = gripped(stacksOf(game.board), grip).length;
    if (!count) return null;
    shift.to = shift.to || openZones(game, grip)[0];
    if (shift.to && count > 1 && FOUNDATIONS.includes(shift.to)) this.refuse(grip, _("Cards go home one at a time."));
    if (shift.to) return moveText(grip, count, shift.to);
    // For part of a run, any other pile will do: the dealer's refusal then explains the house rule.
    const pile = PILES.indexOf(grip.zone);
    if (!game.rules.partial_runs && count > 1 && count < game.board.piles[pile].face_up.length) {
      return moveText(grip, count, PILES[(pile + 1) % PILES.length]);
    }
    this.refuse(grip, _("That card has nowhere to go."));
    return null;
  }
}

/**
 * Where the dealer says that the gripped cards may go: home first, then the piles from its right.
 * @param {Wire.GameView} game
 * @param {Grip} grip
 */
export function openZones(game, grip) {
  const after = PILES.indexOf(grip.zone) + 1;
  const count = gripped(stacksOf(game.board), grip).length;
  const zones = [foundationOf(grip.card), ...PILES.slice(after), ...PILES.slice(0, after)];
  return zones.filter((to) => game.moves.includes(moveText(grip, count, to) || ""));
}

/**
 * What a move lifts, and where it puts it. Null for a turn of the stock.
 * @param {string} move
 * @param {Stacks} stacks
 * @returns {{grip: Grip, to: string} | null}
 */
export function meaningOf(move, stacks) {
  const [zone, to, count = "1"] = move.split(/[>:]/);
  if (!to) return null;
  const card = stacks[zone][stacks[zone].length - Number(count)].face;
  return { grip: { zone, card }, to: to === "f" ? foundationOf(card) : to };
}

/**
 * Null if no move could be written for it, as for a whole run dropped on a foundation.
 * @param {Grip} grip
 * @param {number} count
 * @param {string} to
 */
function moveText({ zone }, count, to) {
  if (!count || to === zone) return null;
  if (FOUNDATIONS.includes(to)) return count > 1 || FOUNDATIONS.includes(zone) ? null : `${zone}>f`;
  return PILES.includes(zone) ? `${zone}>${to}:${count}` : `${zone}>${to}`;
}
