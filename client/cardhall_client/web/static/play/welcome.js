// The ways in.

import { chipUrl, fanned } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { createAccountPage, signInPage } from "./account.js";
import { languageChoice } from "./preferences.js";

/** @type {import("../shell/screen.js").Opener} */
export function welcomeScreen(host) {
  const element = make("div.page.front", { "data-screen": "welcome" });
  const playAsGuest = () => host.busy || host.send({ type: "PlayAsGuest" });
  const note = () => _("Free, as a guest, with play chips");

  function draw() {
    patch(
      element,
      crest(host.venue.name, _("Blackjack · Solitaire · Tournaments"), host.venue.logo),
      h(
        "div.column",
        null,
        button("guest", _("Play now"), playAsGuest, { look: "primary grand", note: note() }),
        h(
          "div.row",
          null,
          button("sign_in", _("Sign in"), () => host.open(signInPage)),
          button("create", _("Create an account"), () => host.open(createAccountPage)),
        ),
        h("p.soft.small", null, _("Chips are play money. Nothing is bought or cashed out.")),
        languageChoice(host),
      ),
    );
  }
  return { element, show: draw, draw };
}

/**
 * @param {string} heading
 * @param {string} line
 * @param {string} [logo]
 */
export function crest(heading, line, logo) {
  const chips = [500, 100, 25, 5].map((value) => h("img.strewn", { src: chipUrl(value), alt: "" }));
  return h(
    "div.crest",
    null,
    logo
      ? h("div.display", null, h("img.logo", { src: `/logo/${logo}`, alt: "" }))
      : h("div.display", null, chips, fanned("TS JD QC KH AS")),
    h("h1", { class: heading.length > 14 && "long" }, heading),
    h("p", null, line),
  );
}
