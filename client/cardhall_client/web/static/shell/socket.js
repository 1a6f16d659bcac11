// The page's line to the gateway, which mends itself. A request is never sent twice: if the line dies under
// one, the next update shows whether it landed.

import { noteArrival } from "./clock.js";
import { _, currentLanguage } from "./words.js";

const PING_MS = 1000;
const SILENCE_MS = 4000;
const RETRY_MS = [0, 500, 1000, 2000, 4000];
const RETRY_AFTER_CLOSING_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(update: Wire.Update) => void} update with its view whole
 * @property {() => void} change `hall`, `closing` or `isOnline` may be different
 */

export class Socket {
  /**
   * @param {string} path such as "/socket/wall?boards=4"
   * @param {Listener} listener
   * @param {{whileHidden?: boolean}} [options] a player whose page is hidden is to count as away; a wall is not
   */
  constructor(path, listener, { whileHidden = false } = {}) {
    /** @type {Wire.Hall | null} */
    this.hall = null;
    /** @type {Wire.Closing | null} why the gateway hung up */
    this.closing = null;
    /** Whether it is the gateway that cannot be reached, and not the dealer behind it. */
    this.isCutOff = false;
    this._path = path;
    this._listener = listener;
    this._isWanted = () => whileHidden || !document.hidden;
    /** @type {WebSocket | null} */
    this._socket = null;
    /** @type {Wire.View | null} */
    this._view = null;
    /** @type {Map<number, (answer: {refusal: string | null}) => void>} */
    this._unanswered = new Map();
    this._lastId = this._failures = this._unansweredPings = this._retryTimer = 0;
    this._isCaughtUp = false;

    setInterval(() => this._ping(), PING_MS);
    // A locked phone's socket dies without a word.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !(this.closing && this.closing.then === "wait")) this.connect();
    });
    this.connect();
  }

  /** Whether what the page shows is the dealer's latest. */
  get isOnline() {
    return this._isCaughtUp && this.hall !== null && this.hall.online;
  }

  get isBusy() {
    return this._unanswered.size > 0;
  }

  connect() {
    this._hangUp();
    const url = new URL(this._path, location.href.replace(/^http/, "ws"));
    url.searchParams.set("language", currentLanguage());
    this._socket = new WebSocket(url.href);
    this._socket.onmessage = (event) => this._receive(JSON.parse(event.data));
    this._socket.onclose = () => this._retry(RETRY_MS[Math.min(this._failures++, RETRY_MS.length - 1)]);
  }

  /**
   * Resolves after the update that shows its effect.
   * @param {Wire.Action} action
   * @returns {Promise<{refusal: string | null, profile?: {spelling: string | null}}>}
   */
  ask(action) {
    const id = ++this._lastId;
    return new Promise((resolve) => {
      if (this.isOnline && this._send({ type: "Ask", id, action })) this._unanswered.set(id, resolve);
      else resolve(cutOff());
    });
  }

  /** After `useLanguage`, since the gateway words much of an update. */
  tellLanguage() {
    if (!this._send({ type: "Language", language: currentLanguage() })) this.connect();
  }

  /** @param {Wire.FromBrowser} message */
  _send(message) {
    if (!this._socket || this._socket.readyState !== WebSocket.OPEN) return false;
    this._socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {Wire.ToBrowser} message */
  _receive(message) {
    [this._unansweredPings, this.isCutOff] = [0, false];
    switch (message.type) {
      case "Hall":
        // The gateway was upgraded under an open page.
        if (this.hall && this.hall.edition !== message.edition) {
          this._hangUp();
          location.reload();
          return;
        }
        this.hall = message;
        for (const [name, colour] of Object.entries(message.colours)) {
          document.documentElement.style.setProperty(name, colour);
        }
        if (message.trouble) this.closing = null;
        break;
      case "Update":
        // A view without its type holds only what has changed.
        this._view = message.view = message.view.type
          ? message.view
          : Object.assign({}, this._view, message.view);
        [this._isCaughtUp, this._failures, this.closing] = [true, 0, null];
        noteArrival(message);
        this._listener.update(message);
        break;
      case "Answer": {
        const resolve = this._unanswered.get(message.id);
        this._unanswered.delete(message.id);
        if (resolve) resolve(message);
        return;
      }
      case "Closing":
        this.closing = message;
        this._hangUp();
        if (message.then === "reload") location.reload();
        if (message.then === "retry") this._retry(RETRY_AFTER_CLOSING_MS);
        break;
      default:
        return;
    }
    this._listener.change();
  }

  // Counted and not timed, so that a page that was itself held up does not blame the line.
  _ping() {
    if (!this._socket || !this._isWanted()) return;
    if (++this._unansweredPings * PING_MS > SILENCE_MS) this._retry(0);
    else this._send({ type: "Ping" });
  }

  /** @param {number} afterMs */
  _retry(afterMs) {
    this._hangUp();
    this.isCutOff = true;
    this._retryTimer = setTimeout(() => this._isWanted() && this.connect(), afterMs);
    this._listener.change();
  }

  _hangUp() {
    clearTimeout(this._retryTimer);
    if (this._socket) {
      this._socket.onmessage = this._socket.onclose = null;
      this._socket.close();
    }
    [this._socket, this._isCaughtUp, this._unansweredPings] = [null, false, 0];
    this._unanswered.forEach((resolve) => resolve(cutOff()));
    this._unanswered.clear();
  }
}

function cutOff() {
  return { refusal: _("The connection was lost. Check whether that went through.") };
}
