// When there is no game to show: what is on, the leagues, the leaders and an invitation, in turn.

import { fanned } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { _ } from "../shell/words.js";
import { joining } from "./frame.js";
import { fitting } from "./parts.js";

/**
 * @typedef {import("../shell/dom.js").Child} Child
 * @typedef {{name: string, terms: string, caption: string, time: string, is_open: boolean}} Listing
 * @typedef {Wire.LobbyView & {listings: Listing[], pages: Wire.Leaderboard[][]}} Lobby see wall_feed.py
 */

const SLIDE_MS = 7500;
const WINNERS_SHOWN = 3;
const LEAGUE_ROWS = 10;

export class Slides {
  constructor() {
    // The wall's turn for these may be short, so each takes up where the last left off.
    this.shown = -1;
    this.dueMs = 0;
  }

  stop() {
    this.dueMs = 0;
  }

  /**
   * @param {Wire.LobbyView} lobby
   * @param {Wire.Hall} hall
   */
  draw(lobby, hall) {
    const view = /** @type {Lobby} */ (lobby);
    if (performance.now() >= this.dueMs) [this.shown, this.dueMs] = [this.shown + 1, performance.now() + SLIDE_MS];
    /** @type {[string, (turn: number) => Child][]} */
    const slides = [];
    if (view.listings.length) slides.push(["whats-on", () => whatsOn(view.listings)]);
    if (view.leagues.length) slides.push(["league", (turn) => league(view.leagues[turn % view.leagues.length])]);
    if (view.pages.length) slides.push(["leaders", (turn) => leaders(view, view.pages[turn % view.pages.length])]);
    slides.push(["invitation", () => invitation(view, hall)]);
    const [name, slide] = slides[this.shown % slides.length];
    return h("main.slide", { key: name, class: name }, slide(Math.floor(this.shown / slides.length)));
  }
}

/** @param {Listing[]} listings */
function whatsOn(listings) {
  const rows = listings.map(({ name, terms, caption, time, is_open: isOpen }) =>
    h(
      "li.panel",
      { class: isOpen && "open" },
      h("div.what", null, h("h2.clipped", null, name), h("p.soft.clipped", null, terms)),
      h("div.when", null, h("p.soft", null, caption), h("h2", null, time)),
    ),
  );
  return [h("h1", null, _("What's on")), h("ol", null, rows)];
}

/**
 * @param {Lobby} view
 * @param {Wire.Leaderboard[]} boards of one period
 */
function leaders(view, boards) {
  const panels = boards.map(({ words }) => {
    /** @type {{place: number, names: string[], how_many: string, value: string, emblem: string}[]} */
    const rows = words.rows;
    const lines = rows.map((row) => line(row.place, row.emblem, row.how_many || row.names[0], row.value));
    return h("section.panel", null, h("h2", null, words.title), h("p.soft", null, words.unit), h("ol.lines", null, lines));
  });
  return [h("h1", null, _("Leaders · {period}", { period: view.words.periods[boards[0].period] })), h("div.panels", null, panels)];
}

/** @param {Wire.League} league */
function league({ name, rows, over, words }) {
  const lines = rows.map((row, index) => line(row.place, row.emblem, row.name, row.points, words.moves[index]));
  return [
    h("h1", null, name),
    h("p.state", null, over ? words.state : `${words.state} · ${words.counting}`),
    lines.length ? h("ol.lines.panel", { class: lines.length > LEAGUE_ROWS / 2 && "long" }, lines) : h("p.state.soft", null, words.rules),
  ];
}

/**
 * @param {number} place
 * @param {string} sign their emblem, unless the line is a tie's
 * @param {string} name
 * @param {string | number} value
 */
function line(place, sign, name, value, move = "") {
  return h(
    "li",
    null,
    h("span.pill", { class: place === 1 && "lit" }, place),
    h("b.clipped", null, sign && emblem(sign), name),
    h("span.move", { class: move.startsWith("▲") ? "good" : move.startsWith("▼") ? "bad" : "soft" }, move),
    h("b.accent", null, value),
  );
}

/**
 * @param {Lobby} view
 * @param {Wire.Hall} hall
 */
function invitation(view, { join }) {
  const results = view.results.filter((result) => result.podium.length).slice(0, WINNERS_SHOWN);
  return [
    join ? joining(join) : fanned("TS JD QC KH AS"),
    h("h1.accent", null, _("The tables are open")),
    !join && h("p.state", null, _("Play blackjack or solitaire at any kiosk.")),
    results.length > 0 && h("p.winners.soft", null, _("Latest tournament winners")),
    results.map(({ words }) =>
      h("p.state.clipped", null, h("b", null, words.emblem && emblem(words.emblem), words.headline)),
    ),
  ];
}

/** @param {Wire.Hall} hall */
export function closed(hall) {
  const venue = /** @type {Wire.Venue} */ (hall.venue);
  const days = venue.words.hours.map((/** @type {string} */ hours) => h("li.soft", null, hours));
  return notice(venue.name, _("We are closed"), h("p.state", null, venue.words.farewell), h("ol.week", null, days));
}

/**
 * It drifts, since it may stand on the screen all night.
 * @param {string} over
 * @param {string} title
 * @param {Child[]} under
 */
export function notice(over, title, ...under) {
  return h("main.slide.notice", { key: "notice" }, fanned("TS JD QC KH AS"), h("h2", null, over), h("h1.accent", { style: fitting(title, 40, 4) }, title), under);
}
