// Reactions as they are seen: a picture alone, or with the emblem and name of whoever sent it.

import { h } from "./dom.js";
import { emblem } from "./emblems.js";

/**
 * @param {string} kind
 * @param {string} name for a screen reader
 */
export function reactionPicture(kind, name) {
  return h("img.reaction", { src: `/art/reaction-${encodeURIComponent(kind)}.svg`, alt: name, draggable: "false" });
}

/**
 * Sized by the font. A kind that the gateway does not know has no name.
 * @param {Wire.Reaction[]} reactions
 */
export function reactionRow(reactions) {
  const known = reactions.filter(({ words }) => words.name);
  const said = known.map(({ player, kind, words }) =>
    h("span.said", { key: `${player.id}:${kind}` }, reactionPicture(kind, words.name), emblem(player.emblem), h("b.clipped", null, player.name)),
  );
  return h("div.reactions", { key: "reactions", "data-name": "reactions", role: "status" }, said);
}
