// A tournament: the player's own board while they have a deal in play, and otherwise the overview.

import { make, patch } from "../shell/dom.js";
import { Overview } from "./overview.js";
import { Race } from "./race.js";

/**
 * What the gateway says of it to this viewer, in its format's words: see words/tournaments.py.
 * @typedef {object} Page
 * @property {string} title
 * @property {string} heading
 * @property {string} [note]
 * @property {string} [clock_caption]
 * @property {boolean} [playing]
 * @property {number} [viewer]
 * @property {import("./standings.js").Row} [mine]
 * @property {string} [place]
 * @property {string[]} [about]
 * @property {import("../solitaire/guide.js").RulesWords} [rules]
 * @property {string} [prospects]
 * @property {string} [leaving_cost]
 * @property {Step} [step]
 * @property {Step} [rematch]
 * @property {boolean} [celebrate]
 *
 * @typedef {{name: string, text: string, action: Wire.Action | null}} Step
 */

/** @type {import("../shell/screen.js").Opener} */
export function tournamentScreen(host) {
  const element = make("div.tournament");
  const overview = new Overview(host);
  /** @type {Race | null} */
  let race = null;
  /** @returns {Page} */
  const page = () => host.latest.words.tournament;

  function show() {
    const { own } = host.latest;
    const game = own && own.type === "EntrantOwn" ? own.game : null;
    // A won board stays until its last card is seen to reach home.
    if (race && !(game && game.id === race.board.game.id && (game.won ? !race.board.hasLanded : page().playing))) {
      race.close();
      race = null;
    }
    if (!race && game && page().playing) race = new Race(host, game);
    patch(element, (race || overview).element);
    if (race && game) race.show(game);
    else overview.show();
  }

  return {
    element,
    show,
    draw: () => (race && race.board.hasLanded ? show() : (race || overview).draw()),
    title: () => page().title,
    leavingCost: () => page().leaving_cost || "",
    menu: () => (race ? race.board.menu(true) : []),
    key: (event) => Boolean(race && race.board.key(event)),
    close() {
      if (race) race.close();
      overview.close();
    },
  };
}
