// An entrant's own board, against the clock. There is no undo and no reset.

import { closeDialog, confirm } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { OwnBoard } from "../solitaire/own_board.js";
import { tournamentClock } from "./clock.js";
import { Standings } from "./standings.js";

const ROWS_ACROSS = 3;
const ROW_REM = 3;

export class Race {
  /**
   * @param {import("../shell/screen.js").Host} host
   * @param {Wire.GameView} game
   */
  constructor(host, game) {
    this.host = host;
    this.board = new OwnBoard(host, game);
    this.standings = new Standings();
    this.element = make("div.solitaire.race", { "data-screen": "race" });
    play("your_turn");
  }

  /** @param {Wire.GameView} game */
  show(game) {
    this.board.show(game);
    this.draw();
  }

  draw() {
    const update = this.host.latest;
    const view = /** @type {Wire.TournamentView} */ (update.view);
    /** @type {import("./screen.js").Page} */
    const page = update.words.tournament;
    const { won } = this.board.game;
    const status = h(
      "div.board-status",
      null,
      // The racer's clock has stopped, and the one in the update is for whatever comes next.
      won ? h("h2", null, _("Solved!")) : tournamentClock(update, page.clock_caption),
      !won && h("p.small", null, h("b.clipped", { "data-name": "place" }, page.place), h("span.soft.clipped", null, page.note || page.heading)),
      button("give_up", _("Give up"), !won && (() => this.giveUp()), { look: "quiet" }),
    );
    patch(this.element, this.board.element, status, this.standings.element);
    if (!won) this.standings.show(view.words.listings, { id: page.viewer, mine: page.mine, room: this.room() });
  }

  close() {
    closeDialog();
    this.board.close();
  }

  /** @private */
  room() {
    if (matchMedia("(orientation: portrait)").matches) return ROWS_ACROSS;
    const rowPx = ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
    return Math.max(Math.floor(this.standings.element.clientHeight / rowPx - 0.5), 2);
  }

  /** @private */
  async giveUp() {
    const cost = _("Your cards home still count, but you cannot come back to this deal.");
    if (await confirm(_("Give up this deal?"), cost, _("Give up"))) this.host.send({ type: "GiveUp", game: this.board.game.id });
  }
}
