// A player's emblem, such as "fox-teal". It is as tall as the text beside it, unless `--emblem-size` is set.

import { h } from "./dom.js";

/** @param {string | undefined} name */
export function emblem(name) {
  const src = `/art/emblem-${encodeURIComponent(name || "")}.svg`;
  return h("img.emblem", { src, alt: "", draggable: "false" });
}

/**
 * For a style.
 * @param {string | undefined} name
 */
export function emblemColour(name) {
  const colour = /-([a-z]+)$/.exec(name || "");
  return colour ? `var(--emblem-${colour[1]}, var(--text-soft))` : "var(--text-soft)";
}
