// A tournament for a spectator, or for an entrant with no cards just now: from waiting room to podium.

import { fanned } from "../shell/cards.js";
import { announce } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { play } from "../shell/sound.js";
import { button } from "../shell/widgets.js";
import { _, playerName } from "../shell/words.js";
import { confetti } from "../solitaire/confetti.js";
import { showGuide } from "../solitaire/guide.js";
import { tournamentClock } from "./clock.js";
import { podium } from "./podium.js";
import { Standings } from "./standings.js";
import { taking } from "./steps.js";
import { WatchedBoard, withheldLegend } from "./watched_board.js";

/** @typedef {import("./screen.js").Page} Page */
/** @typedef {import("./standings.js").Listing} Listing */

export class Overview {
  /** @param {import("../shell/screen.js").Host} host */
  constructor(host) {
    this.host = host;
    this.element = make("div.overview");
    this.standings = new Standings();
    this.watchedBoard = new WatchedBoard();
    this.said = "";
    this.cheeredFor = "";
  }

  /** @private */
  get view() {
    return /** @type {Wire.TournamentView} */ (this.host.latest.view);
  }

  /**
   * @private
   * @returns {Page}
   */
  get page() {
    return this.host.latest.words.tournament;
  }

  /** @private */
  get following() {
    const { own } = this.host.latest;
    return own && "following" in own ? own.following : null;
  }

  /** @private */
  get watched() {
    return this.view.phase === "racing" ? this.following || this.view.boards[0] : undefined;
  }

  show() {
    const { view, page, watched } = this;
    this.draw();
    if (watched) this.watchedBoard.show(`${view.id}:${view.deal}:${watched.player.id}`, watched.board);
    this.standings.show(view.words.listings, {
      id: page.viewer,
      mine: page.mine,
      watching: watched && watched.player.id,
      follow: watched || view.blackjack ? (player) => this.follow(player) : undefined,
    });

    const news = [page.heading, page.prospects].filter(Boolean).join(". ");
    if (news !== this.said) announce((this.said = news));
    const occasion = `${view.id}:${view.deal}:${view.phase === "finished"}`;
    if (page.celebrate && occasion !== this.cheeredFor) {
      this.cheeredFor = occasion;
      play("win");
      confetti(document.body);
    }
  }

  draw() {
    const { view, page } = this;
    const heading = h(
      "header.heading",
      null,
      h("div", null, h("h2", null, page.heading), page.note && h("p.soft", null, page.note)),
      tournamentClock(this.host.latest, page.clock_caption),
    );
    const feature = this.feature();
    this.element.dataset.screen = view.phase;
    this.element.classList.toggle("with-feature", Boolean(feature));
    patch(this.element, heading, h("div.matter", { key: view.phase }, feature, this.standings.element), this.footer());
  }

  close() {
    this.watchedBoard.close();
  }

  /** @private */
  feature() {
    const { view, page, watched } = this;
    if (view.words.podium.length) return h("div.feature", { key: "podium" }, podium(view.words.podium, page.viewer));
    if (watched) {
      const caption = h(
        "div.whose",
        null,
        h("p", null, h("span.accent.small", null, this.following ? _("Following") : _("Watching")), h("b.clipped", null, emblem(watched.player.emblem), playerName(watched.player))),
        this.following && button("follow_action", _("Automatic"), () => this.follow(null), { look: "quiet", shortcut: "a" }),
        button("follow_next", _("Next player"), () => this.followNext(watched.player.id), { look: "quiet", shortcut: "n" }),
      );
      return h("div.feature.watching", { key: "board" }, caption, this.watchedBoard.element, withheldLegend(watched.board));
    }
    if (!page.about) return null;
    const lines = h("ul", null, page.about.map((text) => h("li", null, text)));
    return h("div.feature", { key: "about" }, h("div.about.panel", null, fanned(view.blackjack ? "AS JH" : "AC AD AS AH"), lines));
  }

  /** @private */
  footer() {
    const { prospects, rules, step, rematch } = this.page;
    const buttons = [
      rules && button("rules", _("How to play"), () => showGuide(rules), { look: "quiet" }),
      rematch && button(rematch.name, rematch.text, taking(this.host, rematch), { look: "primary" }),
      step && button(step.name, step.text, taking(this.host, step), { look: rematch ? "" : "primary" }),
    ].filter(Boolean);
    if (!prospects && !buttons.length) return null;
    const words = prospects && h("p", { "data-name": "prospects" }, prospects);
    return h("footer.prospects", null, words, buttons.length > 0 && h("div.row", null, buttons));
  }

  /**
   * @private
   * @param {number | null} player
   */
  follow(player) {
    this.host.send({ type: "Follow", player });
    const matter = this.element.querySelector(".matter");
    if (matter) matter.scrollTop = 0;
  }

  /**
   * Down the standings and round again.
   * @private
   * @param {number} from
   */
  followNext(from) {
    /** @type {Listing[]} */
    const [{ rows }] = this.view.words.listings;
    const players = rows.filter((row) => row.can_follow).map((row) => row.id);
    if (players.length) this.follow(players[(players.indexOf(from) + 1) % players.length]);
  }
}
