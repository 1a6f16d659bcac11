// Joins the socket to the screens, and adds what they share: the top bar, Back, preferences and bad news.

import { useDeck } from "../shell/cards.js";
import { closeDialog, confirm, toast } from "../shell/dialogs.js";
import { make, patch } from "../shell/dom.js";
import { Socket } from "../shell/socket.js";
import { allowSound, play, setVolume } from "../shell/sound.js";
import { pressShortcut } from "../shell/widgets.js";
import { _, currentLanguage, useLanguage } from "../shell/words.js";
import { linkNotice } from "./link_notice.js";
import { showMissed } from "./missed.js";
import { closeTrayIfAsked, looseReactions } from "./reacting.js";
import { screenFor } from "./routes.js";
import { bulletin, topBar } from "./top_bar.js";
import { ringIfCalled, yourTurn } from "./your_turn.js";

/**
 * @typedef {import("../shell/screen.js").Opener} Opener
 * @typedef {import("../shell/screen.js").Screen} Screen
 * @typedef {import("../shell/screen.js").Host} Host
 */

const DRAW_EVERY_MS = 250;
/** A line that mends itself sooner than this is not worth a notice. */
const GRACE_MS = 700;
const YEAR_S = 365 * 86400;

/** @implements {Host} */
export class App {
  /** @param {HTMLElement} root */
  constructor(root) {
    this._bar = make("header.bar", { hidden: true });
    this._bulletin = make("div", { role: "status" });
    this._stage = make("main.stage", { tabindex: -1 });
    this._reactions = make("div.said-aloud");
    this._cover = make("div", { role: "alert" });
    const parts = [this._bar, this._bulletin, this._reactions, this._stage, this._cover];
    root.appendChild(make("div.app", null, parts));
    /** @type {Wire.Update | null} */
    this._latest = null;
    /** @type {Opener | null} */
    this._opener = null;
    /** @type {Screen | null} */
    this._screen = null;
    /** @type {Screen | null} what lies over the screen */
    this._page = null;
    /** @type {Partial<Wire.Preferences>} chosen here, and not yet kept by the dealer */
    this._unsaved = {};
    this._language = currentLanguage();
    this._onlineAtMs = performance.now();
    this._socket = new Socket("/socket/play", {
      update: (update) => this._show(update),
      change: () => this._followHall(),
    });

    setInterval(() => document.hidden || this.draw(), DRAW_EVERY_MS);
    addEventListener("resize", () => this.draw());
    addEventListener("popstate", () => closeDialog() || this.back());
    addEventListener("keydown", (event) => this._key(event));
    for (const kind of ["click", "keydown"]) addEventListener(kind, allowSound, true);
  }

  get latest() {
    return /** @type {Wire.Update} */ (this._latest);
  }

  get venue() {
    const { hall } = this._socket;
    return /** @type {Wire.Venue} */ (hall && hall.venue);
  }

  get preferences() {
    const { you } = this.latest;
    const stranger = { language: this._language, volume: 70 };
    return /** @type {Wire.Preferences} */ (
      Object.assign({}, you ? you.preferences : stranger, this._unsaved)
    );
  }

  get busy() {
    return this._socket.isBusy;
  }

  get canGoBack() {
    return this._page !== null || (this.latest.you !== null && this.latest.view.type !== "LobbyView");
  }

  /** @type {Host["send"]} */
  async send(action, { quiet = false } = {}) {
    // A newcomer keeps the language of the welcome.
    const isNewcomer = !this.latest.you && (action.type === "PlayAsGuest" || action.type === "CreateAccount");
    const language = this._language;
    if (isNewcomer) this._unsaved = { language };
    const answer = this._socket.ask(action);
    this.draw();
    const { refusal } = await answer;
    if (isNewcomer) this.prefer({ language });
    if (refusal && !quiet) {
      toast(refusal);
      play("refuse");
    }
    this.draw();
    return refusal;
  }

  /** @type {Host["spelling"]} */
  async spelling() {
    const { profile } = await this._socket.ask({ type: "ShowProfile" });
    this.draw();
    return profile ? profile.spelling : null;
  }

  /** @type {Host["leave"]} */
  async leave(action) {
    const screen = this._screen;
    const kept = action.type === "SignOut" && this.latest.words.kept_entry;
    const cost = kept || (screen && screen.leavingCost ? screen.leavingCost() : "");
    if (!cost || (await confirm(_("Leave now?"), cost, _("Leave")))) this.send(action);
  }

  /** @type {Host["prefer"]} */
  async prefer(changes) {
    const unsaved = (this._unsaved = Object.assign({}, this._unsaved, changes));
    this._followPreferences();
    this.draw();
    const { you } = this.latest;
    if (you && JSON.stringify(you.preferences) !== JSON.stringify(this.preferences)) {
      await this.send({ type: "SetPreferences", preferences: this.preferences });
    }
    if (this._unsaved === unsaved) this._unsaved = {};
  }

  /** @type {Host["open"]} */
  open(opener) {
    this._closePage();
    this._page = opener(this);
    this._mount();
    this._page.show(this.latest);
    this.draw();
  }

  close() {
    this._closePage();
    this._mount();
    this.draw();
  }

  back() {
    if (this._page) this.close();
    else if (this._latest && this.canGoBack) this.leave({ type: "GoToLobby" });
  }

  draw() {
    const nowMs = performance.now();
    if (this._socket.isOnline) this._onlineAtMs = nowMs;
    patch(this._cover, linkNotice(this._socket, this._latest !== null, nowMs - this._onlineAtMs > GRACE_MS));
    const screen = this._screen;
    if (!screen || !this.venue) return;
    this._bar.hidden = !this.latest.you && !this._page;
    patch(this._bar, topBar(this, screen, this._page));
    patch(this._bulletin, bulletin(this.venue, this.latest), yourTurn(this));
    patch(this._reactions, looseReactions(this.latest));
    for (const each of [screen, this._page]) if (each && each.draw) each.draw();
    // One spare entry in the history turns the browser's Back into this page's.
    if (this.canGoBack && !history.state) history.pushState(true, "");
  }

  /** @param {Wire.Update} update */
  _show(update) {
    const before = this._latest && this._latest.you;
    ringIfCalled(this._latest, update);
    closeTrayIfAsked(this._latest, update);
    this._latest = update;
    if (!this.venue) return;
    const { you } = update;
    const isSamePlayer = before && you ? before.id === you.id && before.guest === you.guest : before === you;
    if (!isSamePlayer) this.close();
    this._followPreferences();
    this._route();
    for (const screen of [this._screen, this._page]) if (screen) screen.show(update);
    if (update.notice) toast(update.notice);
    // The dealer repeats it until the player's next request.
    if (you && you.missed && JSON.stringify(you.missed) !== JSON.stringify(before && before.missed)) {
      if (you.missed.left && (this._page || update.view.type !== "LobbyView")) toast(you.missed.words.brief);
      else showMissed(you.missed);
    }
  }

  _followHall() {
    if (this._latest && this.venue) {
      this._followPreferences();
      if (this._route() && this._screen) this._screen.show(this._latest);
    }
    this.draw();
  }

  /** Returns whether the screen is a new one. */
  _route() {
    const opener = screenFor(this.latest, this.venue);
    if (opener === this._opener) return false;
    if (this._screen && this._screen.close) this._screen.close();
    closeDialog();
    this._closePage();
    this._opener = opener;
    this._screen = opener(this);
    this._bar.hidden = !this.latest.you;
    this._mount();
    return true;
  }

  _mount() {
    const [screen, page] = [this._screen, this._page];
    // It keeps its size beneath a page, and so can go on laying itself out.
    if (screen) screen.element.classList.toggle("covered", page !== null);
    patch(this._stage, screen && screen.element, page && page.element);
    this._stage.focus();
  }

  _closePage() {
    if (this._page && this._page.close) this._page.close();
    this._page = null;
  }

  async _followPreferences() {
    const { preferences } = this;
    useDeck(preferences);
    setVolume(this.venue.muted ? 0 : preferences.volume / 100);
    if (preferences.language === this._language) return;
    this._language = preferences.language;
    document.cookie = `language=${this._language}; max-age=${YEAR_S}; path=/; samesite=lax`;
    await useLanguage(this._language);
    this._socket.tellLanguage();
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  _key(event) {
    const top = this._page || this._screen;
    if (!top || !this._socket.isOnline) return;
    if (top.key && top.key(event)) event.preventDefault();
    else if (event.key === "Escape") this.back();
    else pressShortcut(top.element, event);
  }
}
