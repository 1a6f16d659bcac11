// A bar that fills. The figure that it pictures is always written beside it.

import { h } from "../shell/dom.js";

/** @param {number} share */
export function meter(share) {
  return h("div.meter", { "aria-hidden": true }, h("i", { style: { width: `${(100 * share).toFixed(1)}%` } }));
}
