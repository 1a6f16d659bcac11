// A board that its player can handle. The solo screen and the race put their own controls round it.

import { cardName, isStill } from "../shell/cards.js";
import { announce, toast } from "../shell/dialogs.js";
import { make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { _ } from "../shell/words.js";
import { Board } from "./board.js";
import { Gestures, spotAt } from "./gestures.js";
import { showGuide } from "./guide.js";
import { Handles, zoneName } from "./handles.js";
import { hintMarks, hintText } from "./hint.js";
import { Intents, openZones } from "./intents.js";
import { ROOM_TO_PLAY } from "./plan.js";
import { FOUNDATIONS, PILES, STOCK, WASTE, ZONES, followed, gripped, isCard, stacksOf, stepsHome } from "./stacks.js";

/** @typedef {import("./intents.js").Intent} Intent */
/** @typedef {import("./stacks.js").Stacks} Stacks */

const CARD_GAP_MS = 70;
const LANDING_MS = 600;
// The click that ends a touch or a mouse press has been dealt with already.
const CLICK_AFTER_POINTER_MS = 500;

/** @type {Record<string, string>} */
const KEYS = Object.assign({ " ": STOCK, w: WASTE, h: FOUNDATIONS[0] }, ...PILES.map((zone) => ({ [zone[1]]: zone })));

export class OwnBoard {
  /**
   * @param {import("../shell/screen.js").Host} host
   * @param {Wire.GameView} game
   */
  constructor(host, game) {
    this.host = host;
    this.game = game;
    this.dealt = stacksOf(game.board);
    this.gestures = new Gestures();
    this.intents = new Intents((grip, reason) => this.refuse(grip, reason));
    this.isDealing = game.step === 0;
    /** @type {Stacks[]} what is still to be shown of a won game's last cards going home */
    this.finishing = [];
    this.hasLanded = game.won;
    this.timer = 0;
    /** @type {import("./stacks.js").Piece[]} */
    this.refused = [];
    /** @type {number | null} */
    this.pointer = null;
    this.liftedAtMs = -Infinity;

    this.board = new Board({ pileRoom: ROOM_TO_PLAY, stockRight: true }, () => this.letGo());
    this.marks = make("div.marks", { "aria-hidden": true });
    this.handles = new Handles((spot, event) => {
      if (event.timeStamp - this.liftedAtMs > CLICK_AFTER_POINTER_MS) this.intend(this.gestures.choose(spot));
    });
    this.element = this.board.element;
    this.element.classList.add("playable");
    this.element.append(this.marks, this.handles.element);
    this.listen();
    if (this.isDealing) play("shuffle");
  }

  /** As the player sees them. */
  get stacks() {
    return this.finishing[0] || this.intents.foreseen(this.dealt);
  }

  /** @param {Wire.GameView} game */
  show(game) {
    const before = this.game;
    this.game = game;
    if (game.step !== before.step) {
      const shown = this.stacks;
      const was = this.dealt;
      this.dealt = followed(was, game.board);
      this.isDealing = false;
      play(game.board.stock === before.board.stock ? "deal" : "flip");
      announce(newlyShowing(was, this.dealt));
      if (game.won) this.finish(shown);
    }
    if (game.hint && game.hint !== before.hint) announce(hintText(game.hint, this.dealt));
    this.board.standStock(!this.host.preferences.left_handed);
    this.intents.saw(game);
    this.askDealer();
  }

  /** @param {Intent | null} intent */
  intend(intent) {
    this.isDealing = false;
    this.refused = [];
    if (intent && !this.game.won) this.intents.add(intent);
    this.askDealer();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.game.won || event.ctrlKey || event.metaKey || event.altKey) return false;
    this.liftedAtMs = -Infinity;
    const zone = KEYS[event.key.toLowerCase()];
    if (zone) {
      if (!event.repeat) this.intend(this.gestures.choose(spotAt(this.stacks, zone)));
    } else if (event.key === "Escape" && this.gestures.selected) {
      this.gestures.selected = null;
      this.draw();
    } else {
      return this.handles.steer(event.key);
    }
    return true;
  }

  /**
   * @param {boolean} racing
   * @returns {import("../shell/screen.js").MenuItem[]}
   */
  menu(racing) {
    const moves = this.host.preferences.tap_moves_card;
    const tap = moves ? _("Make a tap select a card") : _("Make a tap move a card");
    return [
      { name: "rules", text: _("How to play"), act: () => showGuide(this.game.words.rules, racing) },
      { name: "tap_mode", text: tap, act: () => this.host.prefer({ tap_moves_card: !moves }) },
    ];
  }

  close() {
    clearTimeout(this.timer);
    this.intents.waiting = [];
    this.board.close();
  }

  /** @private */
  listen() {
    const { element, gestures } = this;
    /** @param {PointerEvent} event */
    const pointOf = (event) => {
      const box = element.getBoundingClientRect();
      return { x: event.clientX - box.left, y: event.clientY - box.top };
    };
    element.onpointerdown = (event) => {
      if (this.game.won || event.button) return;
      // A second thumb may tap while the first is still lifting, but cannot take a card from it.
      if (gestures.touch && gestures.touch.dragged) return;
      if (gestures.touch) this.release(event.timeStamp);
      this.pointer = event.pointerId;
      element.setPointerCapture(event.pointerId);
      this.isDealing = false;
      this.refused = [];
      gestures.press(pointOf(event), this.board.plan, this.stacks);
      this.drawCards();
    };
    element.onpointermove = (event) => {
      if (event.pointerId !== this.pointer) return;
      gestures.drag(pointOf(event));
      this.drawCards();
    };
    element.onpointerup = (event) => {
      this.liftedAtMs = event.timeStamp;
      if (event.pointerId !== this.pointer) return;
      gestures.drag(pointOf(event));
      this.release(event.timeStamp);
    };
    element.onpointercancel = (event) => event.pointerId === this.pointer && this.letGo();
    element.oncontextmenu = (event) => event.preventDefault();
    // iOS zooms on a double tap, and magnifies on a long press, whatever `touch-action` says.
    element.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  /**
   * @private
   * @param {number} nowMs
   */
  release(nowMs) {
    const { gestures } = this;
    const wasDragged = gestures.touch && gestures.touch.dragged;
    this.pointer = null;
    this.intend(wasDragged ? gestures.drop(this.aim()) : gestures.tap(nowMs, this.host.preferences.tap_moves_card));
  }

  /** @private */
  letGo() {
    this.gestures.touch = this.pointer = null;
    this.draw();
  }

  /** @private */
  open() {
    return this.gestures.carrying ? openZones(this.game, this.gestures.carrying) : [];
  }

  /** @private */
  aim() {
    return this.gestures.aim(this.board.plan, this.open());
  }

  /** @private */
  askDealer() {
    const request = this.intents.nextRequest(this.game);
    if (request) {
      this.host.send(request).then(() => {
        this.intents.answered(request);
        this.askDealer();
      });
    }
    this.gestures.keepTo(this.stacks);
    this.draw();
  }

  /**
   * @private
   * @param {import("./stacks.js").Grip} grip
   * @param {string} reason
   */
  refuse(grip, reason) {
    this.refused = gripped(this.dealt, grip);
    toast(reason);
    play("refuse");
  }

  /**
   * @private
   * @param {Stacks} shown
   */
  finish(shown) {
    this.gestures.touch = this.gestures.selected = null;
    this.intents.waiting = [];
    this.finishing = isStill() ? [] : stepsHome(shown, this.dealt);
    const next = () => {
      this.hasLanded = !this.finishing.shift();
      if (!this.hasLanded) this.timer = setTimeout(next, this.finishing.length ? CARD_GAP_MS : LANDING_MS);
      this.draw();
      this.host.draw();
    };
    this.timer = setTimeout(next, this.finishing.length ? CARD_GAP_MS : LANDING_MS);
  }

  /** @private */
  draw() {
    const { game, stacks } = this;
    const { plan } = this.board;
    this.drawCards();
    this.handles.element.hidden = game.won;
    this.handles.show(plan, stacks, this.gestures.selected);
    // A hint is about the dealer's board, which is behind while a card is on its way.
    patch(this.marks, game.hint && stacks === this.dealt && hintMarks(game.hint, plan, stacks));
  }

  /** @private */
  drawCards() {
    const { stacks, gestures, board } = this;
    const deck = String(this.game.id);
    if (this.hasLanded) return board.showWreath(deck, stacks);
    const [grip, at] = [gestures.carrying, gestures.carried(board.plan)];
    const aim = gestures.touch && gestures.touch.dragged ? this.aim() : undefined;
    return board.show(deck, stacks, {
      held: grip && at && { pieces: gripped(stacks, grip), at },
      chosen: gestures.selected ? gripped(stacks, gestures.selected) : [],
      refused: this.refused,
      aim: aim && this.open().includes(aim) ? aim : undefined,
      dealing: this.isDealing,
    });
  }
}

/**
 * For a screen reader: each card that a move has brought to the top of its stack.
 * @param {Stacks} before
 * @param {Stacks} after
 */
function newlyShowing(before, after) {
  /** @param {import("./stacks.js").Piece[]} stack */
  const top = (stack) => (stack.length ? stack[stack.length - 1].face : "");
  const changed = ZONES.filter((zone) => isCard(top(after[zone])) && top(after[zone]) !== top(before[zone]));
  return changed.map((zone) => `${zoneName(zone, after)}: ${cardName(top(after[zone]))}`).join(". ");
}
