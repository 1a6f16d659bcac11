// The leaderboards, for one period at a time.

import { createAccountPage } from "../play/account.js";
import { h, make, patch } from "../shell/dom.js";
import { button, choice } from "../shell/widgets.js";
import { _, chipsText } from "../shell/words.js";

/** @type {import("../shell/screen.js").Opener} */
export function leaderboardsPage(host) {
  const element = make("div.page", { "data-screen": "leaderboards" });
  /** @type {string | null} */
  let chosen = null;

  function draw() {
    const { view, you } = host.latest;
    if (view.type !== "LobbyView" || !you) return;
    /** @type {[string, string][]} */
    const periods = Object.entries(view.words.periods);
    const [period] =
      periods.find(([each]) =>
        chosen ? each === chosen : view.leaderboards.some((board) => board.period === each),
      ) || periods[0];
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
    patch(
      element,
      h(
        "div.column.wide",
        null,
        choice("period", _("Leaderboards"), periods, period, choose),
        boards.length > 0 && grid,
        note,
      ),
    );
  }
  return { element, show: draw, draw, title: () => _("Leaderboards") };
}

/**
 * @param {Wire.Leaderboard} board
 * @param {string} viewer
 */
function leaderboard({ contest, leaders, words }, viewer) {
  const rows = leaders.map(({ place, name, value }) =>
    h(
      "li",
      { class: name === viewer && "mine" },
      h("span.pill", { class: place === 1 && "lit" }, place),
      h("b.clipped", null, name),
      h("b.accent", null, contest === "blackjack" ? chipsText(value, true) : value),
    ),
  );
  const heading = [h("h2", null, words.title), h("p.soft.small", null, words.unit)];
  return h("section.panel.lines", { key: contest }, heading, h("ol", null, rows));
}
