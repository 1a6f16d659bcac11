// The first three places on their steps, under their cups. Those who tie share a step.

import { h } from "../shell/dom.js";
import { nameplate } from "./standings.js";

/** @typedef {import("./standings.js").Row} Row */

/**
 * @param {Row[]} rows best first
 * @param {number} [viewer] their player's id
 */
export function podium(rows, viewer) {
  const places = [...new Set(rows.map((row) => row.place))];
  const steps = places.map((place) => {
    const tied = rows.filter((row) => row.place === place);
    const [{ figures, note }] = tied;
    return h(
      "li.step",
      { key: place, class: `medal-${place}`, "data-place": place },
      tied.some((row) => row.cup) && cup(),
      tied.map((row) => nameplate(row, viewer)),
      h("div.block", null, h("span.numeral", null, place), h("b", null, figures), h("span.soft", null, note)),
    );
  });
  return h("ol.podium", null, steps);
}

function cup() {
  return h(
    "svg.cup",
    { viewBox: "-50 0 100 100", "aria-hidden": true },
    h("path.handle", { d: "M24 17C48 10 48 42 16 50M-24 17C-48 10-48 42-16 50" }),
    h("path.stem", { d: "M6 58C3 70 5 78 16 83H-16C-5 78-3 70-6 58z" }),
    h("path", { d: "M28 8C29 40 20 59 0 63C-20 59-29 40-28 8zM-9 64H9v5H-9zM-19 81h38v6h-38z" }),
    h("path.shine", { d: "M-22 14h6C-16 32-14 44-9 54C-19 45-22 31-22 14zM-28 4h56a3.5 3.5 0 010 7h-56a3.5 3.5 0 010-7z" }),
    h("path.pip", { d: "M0 21C4 27 10 30 10 35C10 41 3 41 1 37L3 45H-3L-1 37C-3 41-10 41-10 35C-10 30-4 27 0 21z" }),
    h("path.plinth", { d: "M-25 87h50v12h-50z" }),
  );
}
