// What a closed hall shows, wherever it would have invited people to play.

import { h, make, patch } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { createAccountPage } from "./account.js";
import { languageChoice } from "./preferences.js";
import { crest } from "./welcome.js";

/**
 * Whether this viewer of a closed hall has no game to go back to, and none to watch.
 * @param {Wire.Update} update
 */
export function hasNothingToFinish({ you, view, own }) {
  if (!you) return true;
  if (view.type !== "LobbyView") return false;
  const mine = own && own.type === "LobbyOwn" ? own : null;
  const hasBoard = mine && (mine.unfinished_solitaire || (mine.daily && mine.daily.unfinished));
  return !hasBoard && view.tournaments.every((each) => each.closes_in_ms !== null);
}

/** @type {import("../shell/screen.js").Opener} */
export function closedScreen(host) {
  const element = make("div.page.front", { "data-screen": "closed" });

  function draw() {
    const { you } = host.latest;
    const { farewell, hours } = host.venue.words;
    const lines = hours.map((/** @type {string} */ line) => h("div", null, line));
    const keep = button("keep", _("Keep my chips"), () => host.open(createAccountPage), {
      look: "primary large",
    });
    patch(
      element,
      crest(_("We are closed"), farewell, host.venue.logo),
      hours.length > 0 && h("div.soft", { "data-name": "hours", style: { "text-align": "center" } }, lines),
      h("div.column", null, you && you.guest && keep, languageChoice(host)),
    );
  }
  return { element, show: draw, draw };
}
