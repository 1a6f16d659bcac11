// The leaderboards, for one period at a time.

import { createAccountPage } from "../play/account.js";
import { h, make, patch } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { button, choice } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { leagueTable } from "./league.js";

/** @type {import("../shell/screen.js").Opener} */
export function leaderboardsPage(host) {
  const element = make("div.page", { "data-screen": "leaderboards" });
  /** @type {string | null} */
  let chosen = null;
  let byTime = false;

  function draw() {
    const { view, you, own } = host.latest;
    if (view.type !== "LobbyView" || !you) return;
    /** @type {[string, string][]} */
    const periods = Object.entries(view.words.periods);
    if (view.leagues.length) periods.unshift(["league", _("League")]);
    const isFilled = (/** @type {string} */ tab) =>
      tab === "league"
        ? view.leagues.some((league) => league.rows.length)
        : view.leaderboards.some((board) => board.period === tab);
    const [period] = periods.find(([each]) => (chosen ? each === chosen : isFilled(each))) || periods[0];
    const daily = view.daily && view.daily.board;
    const ranked = byTime ? view.fastest.concat(daily && daily.words.rows.length ? daily : []) : view.leaderboards;
    const boards = ranked.filter((board) => board.period === period);
    /** @type {[boolean, string][]} */
    const measures = [
      [false, _("Most won")],
      [true, _("Fastest wins")],
    ];
    const measure = choice("by_time", _("Rank by"), measures, byTime, (value) => {
      byTime = value;
      draw();
    });
    const choose = (/** @type {string} */ each) => {
      chosen = each;
      draw();
    };
    const note = h(
      "div.panel.column",
      { key: "note" },
      !boards.length && h("h3", null, _("Nothing that counts yet")),
      h("p.soft.small", null, view.words.what_counts),
      you.guest &&
        button("keep", _("Keep my chips"), () => host.open(createAccountPage), { look: "primary" }),
    );
    const grid = h(
      "div.boards",
      null,
      boards.map((board) => leaderboard(board, you.name)),
    );
    const places = own && own.type === "LobbyOwn" ? own.leagues : [];
    const tables = view.leagues.map((league) =>
      leagueTable(
        league,
        places.find((each) => each.league === league.id),
      ),
    );
    const shown =
      period === "league" ? h("div.boards", { key: "leagues" }, tables) : [measure, boards.length > 0 && grid, note];
    patch(
      element,
      h("div.column.wide", null, choice("period", _("Leaderboards"), periods, period, choose), shown),
    );
  }
  return { element, show: draw, draw, title: () => _("Leaderboards") };
}

/**
 * @param {Wire.Leaderboard} board
 * @param {string} viewer
 */
export function leaderboard({ words }, viewer) {
  /** @type {{place: number, names: string[], how_many: string, value: string, emblem: string}[]} */
  const leaders = words.rows;
  const rows = leaders.map(({ place, names, how_many, value, emblem: sign }) =>
    h(
      "li",
      { class: names.includes(viewer) && "mine" },
      h("span.pill", { class: place === 1 && "lit" }, place),
      h("b", { class: !how_many && "clipped" }, sign && emblem(sign), names.join(", ") || how_many),
      h("b.accent", null, value),
    ),
  );
  const heading = [h("h2", null, words.title), h("p.soft.small", null, words.unit)];
  return h("section.panel.lines", { key: words.title }, heading, h("ol", null, rows), !rows.length && h("p", null, words.empty));
}
