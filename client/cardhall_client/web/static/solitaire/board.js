// Draws a solitaire board that fills its box, for its player and for spectators alike.

import { CardLayer, cardUrl } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { Plan } from "./plan.js";
import { DECK_SIZE, FOUNDATIONS, PILES, STOCK, WASTE, WASTE_SHOWN, ZONES } from "./stacks.js";

/** @typedef {import("./plan.js").Rect} Rect */
/** @typedef {import("./stacks.js").Piece} Piece */
/** @typedef {import("./stacks.js").Stacks} Stacks */
/** @typedef {import("../shell/cards.js").Placement} Placement */
/**
 * @typedef {object} Handling
 * @property {{pieces: Piece[], at: Rect} | null} [held] under a finger
 * @property {Piece[]} [chosen]
 * @property {Piece[]} [refused]
 * @property {string} [aim] where the held cards would land
 * @property {boolean} [dealing] cards that are new fly out of the stock
 */

export class Board {
  /**
   * @param {{pileRoom: number, stockRight: boolean}} options
   * @param {() => void} redraw called when its size changes
   */
  constructor(options, redraw) {
    this.options = options;
    this.plan = new Plan(0, 0, options);
    this.slots = make("div");
    this.layer = new CardLayer();
    this.element = make("div.board", null, h("div.board-cards", { "aria-hidden": true }, this.slots, this.layer.element));
    /** @type {{zone: string, level: number}[]} where each piece was last drawn, and how high */
    this.drawn = [];
    this.topLevel = 0;
    this.observer = new ResizeObserver(() => {
      this.plan = new Plan(this.element.clientWidth, this.element.clientHeight, options);
      this.element.style.setProperty("--card", `${this.plan.cardWidth}px`);
      if (this.plan.width) redraw();
    });
    this.observer.observe(this.element);
  }

  /** @param {boolean} stockRight */
  standStock(stockRight) {
    this.options.stockRight = stockRight;
    this.plan = new Plan(this.plan.width, this.plan.height, this.options);
  }

  /**
   * @param {string} deck tells these cards from those of any other board
   * @param {Stacks} stacks
   * @param {Handling} [handling]
   */
  show(deck, stacks, handling = {}) {
    if (!this.plan.width) return;
    patch(this.slots, ZONES.map((zone) => this.slot(zone, stacks, handling.aim === zone)));
    /** @type {{level: number, placement: Placement}[]} */
    const cards = [];
    for (const zone of ZONES) {
      let under = 0;
      this.placements(deck, zone, stacks[zone], handling).forEach((placement, depth) => {
        const piece = stacks[zone][depth];
        const where = handling.held && handling.held.pieces.includes(piece) ? "hand" : zone;
        const was = this.drawn[piece.id];
        // Whatever moves goes uppermost, so that it flies over the others.
        under = was && was.zone === where && was.level > under ? was.level : ++this.topLevel;
        this.drawn[piece.id] = { zone: where, level: under };
        cards.push({ level: where === "hand" ? under + DECK_SIZE * this.topLevel : under, placement });
      });
    }
    this.layer.show(cards.sort((a, b) => a.level - b.level).map((card) => card.placement));
  }

  /**
   * A won game's cards, in a ring.
   * @param {string} deck
   * @param {Stacks} stacks
   */
  showWreath(deck, stacks) {
    const { width, height } = this.plan;
    const across = Math.min(width, height);
    const cardWidth = across / 8.5;
    const radius = across / 2 - cardWidth * 0.75;
    const pieces = /** @type {Piece[]} */ ([]).concat(...FOUNDATIONS.map((zone) => stacks[zone]));
    patch(this.slots);
    this.layer.show(
      pieces.map((piece, n) => {
        const turn = n / DECK_SIZE;
        const x = (width - cardWidth) / 2 + radius * Math.sin(2 * Math.PI * turn);
        const y = height / 2 - cardWidth * 0.7 - radius * Math.cos(2 * Math.PI * turn);
        return { key: `${deck}:${piece.id}`, card: piece.face, x, y, width: cardWidth, angle: 360 * turn, look: "wreathed" };
      }),
    );
  }

  close() {
    this.observer.disconnect();
  }

  /**
   * @private
   * @param {string} deck
   * @param {string} zone
   * @param {Piece[]} stack
   * @param {Handling} handling
   * @returns {Placement[]}
   */
  placements(deck, zone, stack, { held, chosen = [], refused = [], aim, dealing }) {
    const rects = this.plan.rects(zone, stack);
    const isPile = PILES.includes(zone);
    return stack.map((piece, depth) => {
      const inHand = held ? held.pieces.indexOf(piece) : -1;
      const { x, y, width } = rects[depth];
      const at = held && inHand >= 0 ? { x: held.at.x, y: held.at.y + y - rects[depth - inHand].y } : { x, y };
      const isFanned = isPile || (zone === WASTE && depth > stack.length - WASTE_SHOWN);
      const looks = [
        inHand >= 0 && "held",
        (chosen.includes(piece) || (aim === zone && depth === stack.length - 1)) && "lit",
        refused.includes(piece) && "refused",
        // The shadows of cards squared up in a stack would add up to black.
        depth > 0 && !isFanned && inHand < 0 && "flat",
        dealing && isPile && `wave-${depth}`,
      ];
      const from = dealing && isPile ? this.plan.slots[STOCK] : undefined;
      return { key: `${deck}:${piece.id}`, card: piece.face, x: at.x, y: at.y, width, from, look: looks.filter(Boolean).join(" ") };
    });
  }

  /**
   * @private
   * @param {string} zone
   * @param {Stacks} stacks
   * @param {boolean} isAim
   */
  slot(zone, stacks, isAim) {
    if (zone === WASTE) return null;
    const onStock = stacks[WASTE].length ? "slot-redeal" : "slot";
    const picture = zone === STOCK ? onStock : PILES.includes(zone) ? "slot-K" : `slot-${zone[1]}`;
    const look = [isAim && !stacks[zone].length && "lit"];
    return h("img.slot", { key: zone, class: look, src: cardUrl(picture), alt: "", style: boxStyle(this.plan.slots[zone]) });
  }
}

/** @param {Rect} rect */
export function boxStyle({ x, y, width, height }) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
