// The form that opens a tournament. Its formats and their questions come from the gateway.

import { h, make, patch } from "../shell/dom.js";
import { button, choice } from "../shell/widgets.js";
import { _ } from "../shell/words.js";

/**
 * See words/tournament_form.py.
 * @typedef {object} Form
 * @property {{format: string, name: string, explanation: string, asks: string[]}[]} formats
 * @property {Record<string, Question>} questions
 *
 * @typedef {object} Question
 * @property {string} caption
 * @property {[string | number, string][]} options
 * @property {string | number} usual
 * @property {Record<string, string>} notes on some of the options
 */

/** @type {import("../shell/screen.js").Opener} */
export function newTournamentPage(host) {
  const element = make("div.page.setup", { "data-screen": "tournament_setup" });
  /** @type {Record<string, string | number>} */
  const chosen = {};

  /** @param {string} term */
  const chooser = (term) => (/** @type {string | number} */ value) => {
    chosen[term] = value;
    draw();
  };

  function draw() {
    /** @type {Form} */
    const { formats, questions } = /** @type {Wire.LobbyView} */ (host.latest.view).words.tournament_form;
    const { format, explanation, asks } = formats.find((each) => each.format === chosen.format) || formats[0];
    /** @param {string} term */
    const answer = (term) => chosen[term] || questions[term].usual;
    const fields = asks.map((term) => {
      const { caption, options, notes } = questions[term];
      const note = notes[answer(term)];
      const row = choice(term, caption, options, answer(term), chooser(term));
      return h("div.question", { key: term }, h("b", null, caption), row, note && h("p.soft.small", null, note));
    });
    const order = Object.assign({ type: "OpenTournament", format }, ...asks.map((term) => ({ [term]: answer(term) })));
    const kinds = choice("format", _("New tournament"), formats.map((each) => [each.format, each.name]), format, chooser("format"));
    const open = button("open", _("Open it"), !host.busy && (() => host.send(order)), { look: "primary large" });
    patch(element, h("div.column", null, h("div.question", null, kinds, h("p.soft", null, explanation)), fields, open));
  }

  return { element, show: draw, draw, title: () => _("New tournament") };
}
