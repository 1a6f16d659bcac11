// The boards that are shown beside a race or a podium.

import { h } from "../shell/dom.js";
import { emblem, emblemColour } from "../shell/emblems.js";
import { WatchedBoard } from "../tournament/watched_board.js";

export class Boards {
  constructor() {
    this.sides = [new WatchedBoard(), new WatchedBoard()];
    /** @type {Wire.BoardView[]} */
    this.drawn = [];
  }

  /** @param {import("./wall.js").Tournament} view */
  draw(view) {
    const boards = /** @type {Wire.Picture} */ (view).boards;
    return boards.map(({ player, board, title, count, is_replay: isReplay }, side) => {
      if (board !== this.drawn[side]) this.sides[side].show(`${view.id}:${view.deal}:${player.id}:${isReplay}`, board);
      this.drawn[side] = board;
      return h(
        "figure.featured",
        { key: side, style: { "--own": emblemColour(player.emblem) } },
        h("figcaption", null, emblem(player.emblem), h("b.clipped", null, title), h("span", null, count)),
        this.sides[side].element,
      );
    });
  }
}
