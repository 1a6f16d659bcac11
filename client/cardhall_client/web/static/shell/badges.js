// A badge, with its name and how it is earned.

import { h } from "./dom.js";
import { _ } from "./words.js";

/** @typedef {{badge: string, name: string, feat: string, earned: boolean}} BadgeText see text/badges.py */

/** @param {BadgeText} text */
export function badgeItem({ badge, name, feat, earned }) {
  const src = `/art/badge-${badge}${earned ? "" : "-unearned"}.svg`;
  return h(
    "li.rosette",
    { key: badge, class: earned && "earned" },
    h("img", { src, alt: earned ? "" : _("Not earned yet"), draggable: "false" }),
    h("div", null, h("b", null, name), h("p.soft.small", null, feat)),
  );
}
