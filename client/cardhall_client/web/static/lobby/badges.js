// Every badge, and which of them the player has.

import { badgeItem } from "../shell/badges.js";
import { h, make, patch } from "../shell/dom.js";
import { _ } from "../shell/words.js";

/** @type {import("../shell/screen.js").Opener} */
export function badgesPage(host) {
  const element = make("div.page", { "data-screen": "badges" });

  function draw() {
    const { own } = host.latest;
    if (!own || own.type !== "LobbyOwn") return;
    const badges = h("ul.panel.boards", null, own.words.badges.map(badgeItem));
    patch(element, h("div.column.wide", null, h("h2", null, own.words.badge_count), badges));
  }
  return { element, show: draw, draw, title: () => _("Badges") };
}
