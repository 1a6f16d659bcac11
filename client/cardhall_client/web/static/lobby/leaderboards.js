// The leaderboards, for one period at a time.

import { createAccountPage } from "../play/account.js";
import { h, make, patch } from "../shell/dom.js";
import { button, choice } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { leagueTable } from "./league.js";

/** @type {import("../shell/screen.js").Opener} */
export function leaderboardsPage(host) {
  const element = make("div.page", { "data-screen": "leaderboards" });
  /** @type {string | null} */
  let chosen = null;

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
    const boards = view.leaderboards.filter((board) => board.period === period);
    const choose = (/** @type {string} */ each) => {
      chosen = each;
      draw();
    };
    const note = h(
      "div.panel.column",
      { key: "note" },
      !boards.length && h("h3", null, _("Nobody yet. Be the first.")),
      h(
        "p.soft.small",
        null,
        _("Accounts are ranked. A win with a hint or an undo, or over bots alone, is not counted."),
      ),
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
      period === "league" ? h("div.boards", { key: "leagues" }, tables) : [boards.length > 0 && grid, note];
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
function leaderboard({ contest, words }, viewer) {
  /** @type {{place: number, names: string[], how_many: string, value: string}[]} */
  const leaders = words.rows;
  const rows = leaders.map(({ place, names, how_many, value }) =>
    h(
      "li",
      { class: names.includes(viewer) && "mine" },
      h("span.pill", { class: place === 1 && "lit" }, place),
      h("b", { class: !how_many && "clipped" }, names.join(", ") || how_many),
      h("b.accent", null, value),
    ),
  );
  const heading = [h("h2", null, words.title), h("p.soft.small", null, words.unit)];
  return h("section.panel.lines", { key: contest }, heading, h("ol", null, rows));
}
