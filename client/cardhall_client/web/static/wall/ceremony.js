// Before, between and after play: the line-up, who is through, and the podium.

import { h } from "../shell/dom.js";
import { emblemColour } from "../shell/emblems.js";
import { _, ngettext } from "../shell/words.js";
import { confetti } from "../solitaire/confetti.js";
import { tournamentClock } from "../tournament/clock.js";
import { podium } from "../tournament/podium.js";
import { Standings, nameplate } from "../tournament/standings.js";
import { Boards } from "./boards.js";
import { joining } from "./frame.js";
import { fitting, named } from "./parts.js";

/** @typedef {import("./wall.js").Tournament} Tournament */
/** @typedef {import("../tournament/standings.js").Listing} Listing */

const PODIUM_ALONE_MS = 5000;
const RESULTS_SHOWN = 4;
const CHART = { width: 1000, height: 400 };
// Not the players' own, since two may have the same.
const LINE_COLOURS = ["#ecc05c", "#8fd0ff", "#ff9fc8", "#8ce6a0"];

/**
 * @param {Wire.Update} update
 * @param {Tournament} view
 * @param {Wire.Hall} hall
 */
export function lineUp(update, view, hall) {
  const { heading, note, clock_caption: caption, about = [] } = update.words.tournament;
  /** @type {Listing} */
  const listing = view.words.listings[0];
  const join = view.can_join && !view.kiosks_only && hall.join;
  return h(
    "main.line-up",
    { key: "line-up", class: join && "inviting" },
    h(
      "section.bill",
      null,
      h("h1", { style: fitting(heading, 22, 3) }, heading),
      h("p.terms", null, note),
      tournamentClock(update, caption),
      join ? joining(join) : about.map((/** @type {string} */ text) => h("p.about.soft", null, text)),
    ),
    h("section.entrants", null, h("h2", null, listing.heading), crowd(listing)),
  );
}

/**
 * Between the stages of a blackjack tournament.
 * @param {Tournament} view
 */
export function interval(view) {
  return h("main.entrants.interval", { key: "interval" }, crowd(view.words.listings[0]));
}

/** @param {Listing} listing */
function crowd({ rows, total }) {
  const plates = rows.map((row) =>
    h("li", { key: row.id, style: { "--own": emblemColour(row.emblem) } }, nameplate(row), row.figures && h("span.soft", null, row.note && `${row.note} · `, h("b.accent", null, row.figures))),
  );
  const more = total > rows.length && h("p.more.soft", null, ngettext("and {count} more", "and {count} more", total - rows.length));
  return [h("ol.crowd", { class: [rows.length > 7 && "several", rows.length > 16 && "many"] }, plates), more];
}

export class Ceremony {
  constructor() {
    this.boards = new Boards();
    this.standings = new Standings();
    this.tournament = this.beganMs = 0;
  }

  /**
   * The winner has the screen alone at first. Then come the others' results, and the winner's game.
   * @param {Wire.Update} update
   * @param {Tournament} view
   */
  draw(update, view) {
    const { title, heading } = update.words.tournament;
    if (view.id !== this.tournament) {
      [this.tournament, this.beganMs] = [view.id, performance.now()];
      confetti(document.body);
    }
    const replay = this.boards.draw(view);
    this.standings.show(view.words.listings, { room: RESULTS_SHOWN });
    const results = [chart(view.progress), view.words.listings.length > 0 && this.standings.element].filter(Boolean);
    const beside = replay.length ? replay : performance.now() - this.beganMs > PODIUM_ALONE_MS ? results : [];
    return h(
      "main.ceremony",
      { key: `ceremony-${view.id}`, class: beside.length > 0 && "shared" },
      h("i.rays"),
      h("p.event", null, title),
      h("h1", { style: fitting(heading, 46, 4.6) }, heading),
      h("div.stand", null, podium(view.words.podium), beside.length > 0 && h("div.boards", null, beside)),
    );
  }
}

/**
 * The leaders' cards home, over time.
 * @param {Wire.Progress[]} progress
 */
function chart(progress) {
  const lines = progress.filter((each) => each.points.length).slice(0, LINE_COLOURS.length);
  if (!lines.length) return null;
  const most = (/** @type {number} */ axis) => Math.max(1, ...lines.map(({ points }) => points[points.length - 1][axis]));
  const [across, up] = [CHART.width / most(0), CHART.height / most(1)];
  const paths = lines.map(({ points }, line) => {
    const steps = points.map(([ms, home]) => `H${Math.round(ms * across)}V${Math.round(CHART.height - home * up)}`);
    return h("path", { d: `M0 ${CHART.height}${steps.join("")}H${CHART.width}`, stroke: LINE_COLOURS[line] });
  });
  return h(
    "figure.chart",
    null,
    h("figcaption.soft", null, _("Cards home over time")),
    h("svg", { viewBox: `0 0 ${CHART.width} ${CHART.height}`, preserveAspectRatio: "none" }, paths.reverse()),
    h("p", null, lines.map(({ player }, line) => h("span", { style: { color: LINE_COLOURS[line] } }, named(player)))),
  );
}
