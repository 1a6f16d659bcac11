// Draws what the gateway's broadcast says to, for days, with nobody there to press anything.

import { fetchDeck } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { reactionRow } from "../shell/reactions.js";
import { Socket } from "../shell/socket.js";
import { _ } from "../shell/words.js";
import { Ceremony, interval, lineUp } from "./ceremony.js";
import { bigCount, bulletin, foot, heading, outage, queue } from "./frame.js";
import { showPointerToAMouse } from "./pointer.js";
import { Race } from "./race.js";
import { Slides, closed, notice } from "./slides.js";
import { Tables } from "./tables.js";

/**
 * A wall's view holds the broadcast's picture too: see wall_feed.py.
 * @typedef {Wire.TournamentView & Wire.Picture} Tournament
 * @typedef {import("../shell/dom.js").Child} Child
 */

const TICK_MS = 120;
const UNNOTICED_MS = 3000;
const TRY_AGAIN_MS = 30000;
// Heights. All is drawn smaller to make room for these three, so that no scene is crushed.
const REMS = { screen: 27, bulletin: 3, queue: 4.9, joining: 1.8 };

export class Wall {
  /** @param {HTMLElement} body */
  constructor(body) {
    this.element = body.appendChild(make("div.wall"));
    /** @type {Wire.Update | null} */
    this.update = null;
    /** @type {Wire.Update | null} the commentary waits for cards that are still being dealt */
    this.told = null;
    this.race = new Race();
    this.tables = new Tables();
    this.slides = new Slides();
    this.ceremony = new Ceremony();
    this.onlineAtMs = performance.now();
    this.isStale = this.hasFailed = false;
    this.ticks = 0;
    const change = () => (this.isStale = true);
    this.socket = new Socket("/socket/wall", { update: (update) => this.show(update), change }, { whileHidden: true });
    setInterval(() => this.tick(), TICK_MS);
    setInterval(() => this.recover(), TRY_AGAIN_MS);
    addEventListener("error", () => (this.hasFailed = true));
    addEventListener("resize", change);
    showPointerToAMouse();
  }

  /** @param {Wire.Update} update */
  show(update) {
    if (!this.update) fetchDeck();
    this.update = update;
    this.isStale = true;
  }

  /** However fast the updates come, a slow television draws only the latest. */
  tick() {
    if (this.socket.isOnline) this.onlineAtMs = performance.now();
    const isClockDue = ++this.ticks % 2 === 0;
    if (!(this.isStale || isClockDue || this.tables.isDealing)) return;
    this.isStale = false;
    this.draw();
  }

  /** A script that fails may be older than the gateway. A reload that found no gateway would be the end of it. */
  recover() {
    const { closing, isOnline } = this.socket;
    if (this.hasFailed && isOnline) location.reload();
    else if (closing && closing.then === "wait") this.socket.connect();
  }

  draw() {
    const { update, socket } = this;
    const { hall } = socket;
    const isOverdue = performance.now() - this.onlineAtMs > UNNOTICED_MS;
    const cover = outage(socket, update !== null, isOverdue);
    if (!update || !hall) return patch(this.element, cover);
    const [name, scene] = this.scene(update, hall);
    this.element.dataset.scene = name;
    if (name !== "tables") this.tables.clear();
    if (name !== "slides") this.slides.stop();
    if (!this.told || !this.tables.isDealing) this.told = update;
    const hasHeading = ["race", "tables", "interval"].includes(name);
    const [above, below] = [bulletin(hall, name !== "closed"), queue(update)];
    const taken = (above ? REMS.bulletin : 0) + (below ? REMS.queue : 0) + (hall.join ? REMS.joining : 0);
    document.documentElement.style.setProperty("--scale", String(REMS.screen / (REMS.screen + taken)));
    patch(
      this.element,
      above,
      hasHeading && heading(update),
      scene,
      h("div.over-the-foot", { key: "reactions" }, reactionRow(update.reactions || [])),
      below,
      name !== "closed" && foot(this.told, hall),
      socket.isOnline && bigCount(update),
      cover,
    );
  }

  /**
   * @param {Wire.Update} update
   * @param {Wire.Hall} hall
   * @returns {[string, Child]}
   */
  scene(update, hall) {
    if (update.view.type === "LobbyView") {
      if (hall.venue && hall.venue.closed) return ["closed", closed(hall)];
      return ["slides", this.slides.draw(update.view, hall)];
    }
    const view = /** @type {Tournament} */ (update.view);
    if (view.track) return ["race", this.race.draw(view, view.track)];
    if (update.view.type === "TableView" || view.phase === "racing") return ["tables", this.tables.draw(view, update.view.type === "TableView" ? update.view : null)];
    if (view.phase === "waiting") return ["line-up", lineUp(update, view, hall)];
    if (view.phase === "break") return ["interval", interval(view)];
    if (view.phase === "finished") return ["podium", this.ceremony.draw(update, view)];
    return ["notice", notice(update.words.tournament.title, _("This tournament was called off."))];
  }
}
