// Solitaire alone, with hints, undo and Reset Game.

import { clockText, viewAgeMs } from "../shell/clock.js";
import { announce, dialog } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { button, icon } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { confetti } from "./confetti.js";
import { meter } from "./meter.js";
import { OwnBoard } from "./own_board.js";
import { DECK_SIZE, cardsHome } from "./stacks.js";
import { winPanel } from "./win_panel.js";

/** @type {import("../shell/screen.js").Opener} */
export function soloScreen(host) {
  const element = make("div.solitaire", { "data-screen": "solitaire" });
  let shown = host.latest;
  const view = () => /** @type {Wire.SoloView} */ (shown.view);
  let board = new OwnBoard(host, view().game);
  let hasCheered = board.hasLanded;
  /** @type {OwnBoard | null} on which the player has agreed to what help costs */
  let helped = null;

  /**
   * Asks first if it would cost a place on a leaderboard.
   * @param {"undo" | "hint"} kind
   */
  async function getHelp(kind) {
    const [{ effort, words }, asked] = [view(), board];
    if (effort && effort.ranked && helped !== board) {
      const answer = await dialog(_("Take some help?"), words.help_warning, [
        { name: "take_help", text: kind === "undo" ? _("Undo") : _("Show the hint"), look: "primary" },
        { name: "keep_playing", text: _("Keep playing"), look: "quiet" },
      ]);
      if (answer !== "take_help" || asked !== board) return;
      helped = board;
    }
    board.intend({ kind });
  }

  const newDeal = () => host.busy || host.send({ type: "ResetGame", game: board.game.id, same_deal: false });

  async function reset() {
    const game = board.game.id;
    const answer = await dialog(_("Reset Game"), view().words.reset_warning, [
      ...(view().daily ? [] : [{ name: "new_deal", text: _("New deal"), look: "primary" }]),
      { name: "same_deal", text: _("This deal again") },
      { name: "keep_playing", text: _("Keep playing"), look: "quiet" },
    ]);
    if (answer && answer !== "keep_playing") host.send({ type: "ResetGame", game, same_deal: answer === "same_deal" });
  }

  function status() {
    // Beside the board and not over it, so that it cannot come up under a quick finger.
    if (board.game.stuck) {
      const advice = h("p.small", null, view().words.stuck_advice);
      return h("div.board-status.stuck", { key: "stuck", role: "alert" }, h("h3.accent", null, _("No moves left")), advice);
    }
    const [home, { effort }] = [cardsHome(board.stacks), view()];
    return h(
      "div.board-status.alone",
      null,
      captioned("home", board.game.words.grade, _("{home} of {all} home", { home, all: DECK_SIZE })),
      effort && [
        captioned("time", _("Time"), clockText(Math.floor((effort.time_ms + sinceMs(effort)) / 1000))),
        captioned("moves", _("Moves"), effort.moves),
      ],
      meter(home / DECK_SIZE),
    );
  }

  /** @param {Wire.Effort} effort */
  const sinceMs = (effort) => (effort.running ? viewAgeMs(shown) : 0);

  function controls() {
    const { can_undo: canUndo, stuck, won } = board.game;
    const look = stuck ? "primary" : "";
    return h(
      "div.board-controls",
      null,
      button("undo", [icon("undo"), _("Undo")], canUndo && (() => getHelp("undo")), { look, shortcut: "u" }),
      stuck && !view().daily
        ? button("new_deal", _("New deal"), newDeal, { look, shortcut: "n" })
        : button("hint", _("Hint"), !won && !stuck && (() => getHelp("hint")), { shortcut: "i" }),
      button("reset", _("Reset Game"), !won && reset, { shortcut: "r" }),
    );
  }

  function victory() {
    const { daily, words } = view();
    const plaque = h(
      "div.victory",
      null,
      h("h2", null, _("You won!")),
      h("p.small", null, _("All {all} cards are home.", { all: DECK_SIZE })),
      daily
        ? button("lobby", _("Back to the lobby"), () => host.send({ type: "GoToLobby" }), { look: "primary" })
        : button("new_deal", _("New deal"), newDeal, { look: "primary", shortcut: "n" }),
    );
    return [plaque, words.report && winPanel(words.report, words.badges)];
  }

  function draw() {
    const { words } = board.game;
    const rules = h("p", null, h("b", null, words.preset), h("span", null, ` · ${words.rules.line}`));
    const smallPrint = h("div.small-print.soft.small", null, rules, h("p", null, words.seal));
    element.classList.toggle("won", board.hasLanded);
    element.classList.toggle("reported", board.hasLanded && view().win !== null);
    patch(element, board.element, board.hasLanded ? victory() : [status(), controls(), smallPrint]);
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
      shown = update;
      const { game } = view();
      if (game.id !== board.game.id) {
        board.close();
        board = new OwnBoard(host, game);
      }
      board.show(game);
      draw();
    },
    draw,
    title: () => (view().daily ? _("Deal of the day") : _("Solitaire")),
    menu: () => board.menu(false),
    key: (event) => board.key(event),
    close: () => board.close(),
  };
}

/**
 * @param {string} name
 * @param {string} caption
 * @param {string | number} figure
 */
function captioned(name, caption, figure) {
  return h("div", null, h("p.soft.clipped", null, caption), h("h3", { "data-name": name }, figure));
}
