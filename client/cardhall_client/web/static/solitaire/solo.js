// Solitaire alone, with hints, undo and Reset Game.

import { announce, dialog, toast } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { button, icon } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { confetti } from "./confetti.js";
import { meter } from "./meter.js";
import { OwnBoard } from "./own_board.js";
import { DECK_SIZE, cardsHome } from "./stacks.js";

/** @type {import("../shell/screen.js").Opener} */
export function soloScreen(host) {
  const element = make("div.solitaire", { "data-screen": "solitaire" });
  /** @param {Wire.Update} update */
  const gameIn = (update) => /** @type {Wire.SoloView} */ (update.view).game;
  let board = new OwnBoard(host, gameIn(host.latest));
  let hasCheered = board.hasLanded;
  let hasWarned = false;

  /** @param {"undo" | "hint"} kind */
  function getHelp(kind) {
    const { you } = host.latest;
    // A guest is on no leaderboard anyway.
    if (you && !you.guest && !hasWarned) toast(_("A hint or an undo keeps a game off the leaderboard."));
    hasWarned = true;
    board.intend({ kind });
  }

  const newDeal = () => host.busy || host.send({ type: "ResetGame", game: board.game.id, same_deal: false });

  async function reset() {
    const game = board.game.id;
    const answer = await dialog(_("Reset Game"), _("Start again from the first move?"), [
      { name: "new_deal", text: _("New deal"), look: "primary" },
      { name: "same_deal", text: _("This deal again") },
      { name: "keep_playing", text: _("Keep playing"), look: "quiet" },
    ]);
    if (answer && answer !== "keep_playing") host.send({ type: "ResetGame", game, same_deal: answer === "same_deal" });
  }

  function status() {
    // Beside the board and not over it, so that it cannot come up under a quick finger.
    if (board.game.stuck) {
      const advice = h("p.small", null, _("Nothing leads anywhere. Undo, or take a new deal."));
      return h("div.board-status.stuck", { key: "stuck", role: "alert" }, h("h3.accent", null, _("No moves left")), advice);
    }
    const home = cardsHome(board.stacks);
    return h(
      "div.board-status",
      null,
      h("h3", { "data-name": "home" }, _("{home} of {all} home", { home, all: DECK_SIZE })),
      h("span.soft.small", null, board.game.words.grade),
      meter(home / DECK_SIZE),
    );
  }

  function controls() {
    const { can_undo: canUndo, stuck, won } = board.game;
    const look = stuck ? "primary" : "";
    return h(
      "div.board-controls",
      null,
      button("undo", [icon("undo"), _("Undo")], canUndo && (() => getHelp("undo")), { look, shortcut: "u" }),
      stuck
        ? button("new_deal", _("New deal"), newDeal, { look, shortcut: "n" })
        : button("hint", _("Hint"), !won && (() => getHelp("hint")), { shortcut: "i" }),
      button("reset", _("Reset Game"), !won && reset, { shortcut: "r" }),
    );
  }

  function plaque() {
    return h(
      "div.victory",
      null,
      h("h2", null, _("You won!")),
      h("p.small", null, _("All {all} cards are home.", { all: DECK_SIZE })),
      button("new_deal", _("New deal"), newDeal, { look: "primary", shortcut: "n" }),
    );
  }

  function draw() {
    const { words } = board.game;
    const rules = h("p", null, h("b", null, words.preset), h("span", null, ` · ${words.rules.line}`));
    const smallPrint = h("div.small-print.soft.small", null, rules, h("p", null, words.seal));
    element.classList.toggle("won", board.hasLanded);
    patch(element, board.element, board.hasLanded ? plaque() : [status(), controls(), smallPrint]);
    if (board.hasLanded && !hasCheered) {
      play("win");
      announce(_("You won!"));
      confetti(document.body);
    }
    hasCheered = board.hasLanded;
  }

  return {
    element,
    show(update) {
      const game = gameIn(update);
      if (game.id !== board.game.id) {
        board.close();
        board = new OwnBoard(host, game);
      }
      board.show(game);
      draw();
    },
    draw,
    title: () => _("Solitaire"),
    menu: () => board.menu(false),
    key: (event) => board.key(event),
    close: () => board.close(),
  };
}
