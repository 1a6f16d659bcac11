// Choosing an emblem: a shape, and then its colour.

import { h, make, patch } from "../shell/dom.js";
import { emblem, emblemColour } from "../shell/emblems.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";

/** @type {import("../shell/screen.js").Opener} */
export function emblemPage(host) {
  const element = make("div.page", { "data-screen": "emblem" });

  /**
   * @param {string} part
   * @param {string} label
   * @param {[string, string][]} options each with its name
   * @param {(option: string) => string} emblemWith
   */
  function choices(part, label, options, emblemWith) {
    const { you } = host.latest;
    const buttons = options.map(([option, name]) => {
      const props = {
        type: "button",
        "data-name": `${part}:${option}`,
        "aria-label": name,
        "aria-pressed": you !== null && you.emblem === emblemWith(option),
        onclick: () => host.send({ type: "ChooseEmblem", emblem: emblemWith(option) }),
      };
      return h("button", props, emblem(emblemWith(option)));
    });
    const caption = h("span.soft.small", { "aria-hidden": true }, label);
    return h("div.field", null, caption, h("div.emblems", { role: "group", "aria-label": label }, buttons));
  }

  function draw() {
    const { you } = host.latest;
    if (!you) return;
    const { shapes, colours } = host.venue.words;
    const [shape, colour] = you.emblem.split("-");
    const style = { color: emblemColour(you.emblem) };
    const sample = h("h2.centred.clipped", { style }, emblem(you.emblem), you.name);
    const panel = h(
      "div.panel.settings",
      null,
      choices("shape", _("Shape"), shapes, (each) => `${each}-${colour}`),
      choices("colour", _("Colour"), colours, (each) => `${shape}-${each}`),
    );
    const done = button("done", _("Done"), () => host.close(), { look: "primary" });
    patch(element, h("div.column.wide", null, sample, panel, done));
  }
  return { element, show: draw, draw, title: () => _("My emblem") };
}
