// A player's settings, which the dealer keeps with their chips.

import { fanned } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { button, choice } from "../shell/widgets.js";
import { _, LANGUAGES } from "../shell/words.js";

/** @param {import("../shell/screen.js").Host} host */
export function languageChoice(host) {
  const choose = (/** @type {string} */ language) => host.prefer({ language });
  return choice("language", _("Language"), Object.entries(LANGUAGES), host.preferences.language, choose);
}

/** @type {import("../shell/screen.js").Opener} */
export function preferencesPage(host) {
  const element = make("div.page", { "data-screen": "settings" });

  /**
   * @template {keyof Wire.Preferences} K
   * @param {K} field
   * @param {string} label
   * @param {[Wire.Preferences[K], string][]} options
   */
  function setting(field, label, options) {
    const buttons = choice(field, label, options, host.preferences[field], (value) => {
      host.prefer({ [field]: value });
      play("chips");
    });
    return h("div.field", null, h("span.soft.small", { "aria-hidden": true }, label), buttons);
  }

  function draw() {
    const settings = [
      setting("language", _("Language"), Object.entries(LANGUAGES)),
      setting("volume", _("Sound"), [
        [0, _("Off")],
        [35, _("Quiet")],
        [70, _("Normal")],
        [100, _("Loud")],
      ]),
      setting("four_colour", _("Deck"), [
        [false, _("Two colours")],
        [true, _("Four colours")],
      ]),
      setting("reduced_motion", _("Animation"), [
        [false, _("Full")],
        [true, _("Reduced")],
      ]),
      setting("tap_moves_card", _("In solitaire, a tap"), [
        [true, _("Moves the card")],
        [false, _("Selects it")],
      ]),
      setting("left_handed", _("Layout"), [
        [false, _("Right-handed")],
        [true, _("Left-handed")],
      ]),
    ];
    const done = button("done", _("Done"), () => host.close(), { look: "primary" });
    const sample = h("div.centred", null, fanned("JC QD KH AS"));
    patch(element, h("div.column.wide", null, sample, h("div.panel.settings", null, settings), done));
  }
  return { element, show: draw, draw, title: () => _("Settings") };
}
