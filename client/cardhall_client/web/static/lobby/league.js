// A league's leaders, with their movement, and the viewer's own place.

import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { _ } from "../shell/words.js";

/**
 * @param {Wire.League} league
 * @param {Wire.LeaguePlace} [mine]
 */
export function leagueTable({ id, name, rows, over, words }, mine) {
  const lines = rows.map((row, index) =>
    h(
      "li",
      { class: mine && mine.row.player === row.player && "mine" },
      h("span.pill", { class: row.place === 1 && "lit" }, row.place),
      h(
        "span.moved.small",
        { class: row.moved ? (row.moved > 0 ? "up" : "down") : "soft" },
        words.moves[index],
      ),
      h("b.clipped", null, row.emblem && emblem(row.emblem), row.name),
      h("b.accent", null, row.points),
    ),
  );
  return h(
    "section.panel.lines.league",
    { key: id },
    h("h2", null, name),
    h("p.soft.small", null, over ? words.state : `${words.state} · ${words.counting}`),
    h("ol", null, lines),
    mine && h("p", null, h("b", null, `${_("You")}: ${mine.words.place}`)),
    h("p.soft.small", null, words.rules),
    h("a", { href: `/results/leagues/${id}`, target: "_blank" }, _("The whole table")),
  );
}
