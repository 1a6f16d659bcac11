// The kiosk's deck. A card on the felt is one long-lived element, which flies and flips by CSS transitions.

import { h, make } from "./dom.js";
import { _ } from "./words.js";

export const ASPECT = 1.4;
/** Of a card's width: how much of its top, or of its left, must show for it to be read. */
export const INDEX_STRIP = 0.29;
const FLY_MS = 320;

let fourColour = false;

/** @param {{four_colour: boolean, reduced_motion: boolean}} preferences */
export function useDeck(preferences) {
  fourColour = preferences.four_colour;
  document.documentElement.classList.toggle("still", preferences.reduced_motion);
}

/** Whether the player or their device has asked for no animation. */
export function isStill() {
  return (
    document.documentElement.classList.contains("still") ||
    matchMedia("(prefers-reduced-motion: reduce)").matches
  );
}

/** @param {string} card such as "AS", or "back", "blank", "slot", "slot-K", "slot-H" or "slot-redeal" */
export function cardUrl(card) {
  return `/art/${card}${fourColour && /^.[CD]$/.test(card) ? "-four" : ""}.svg`;
}

/** @param {number} value */
export function chipUrl(value) {
  return `/art/chip-${value}.svg`;
}

/** @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** So that no card is turned over before its face has come. */
export function fetchDeck() {
  for (const suit of "CDHS") {
    for (const rank of "A23456789TJQK") {
      const src = cardUrl(rank + suit);
      if (!fetched.has(src)) fetched.set(src, Object.assign(new Image(), { src }));
    }
  }
}

/**
 * For a screen reader.
 * @param {string} card
 */
export function cardName(card) {
  if (card === "back") return _("Face-down card");
  if (card === "blank") return _("Withheld card");
  const rank = { A: _("Ace"), T: "10", J: _("Jack"), Q: _("Queen"), K: _("King") }[card[0]] || card[0];
  const suit = { C: _("clubs"), D: _("diamonds"), H: _("hearts"), S: _("spades") }[card[1]] || "";
  return _("{rank} of {suit}", { rank, suit });
}

/**
 * A card that does not move.
 * @param {string} card
 */
export function cardPicture(card) {
  return h("img.card-picture", { src: cardUrl(card), alt: cardName(card), draggable: "false" });
}

/**
 * An ornament.
 * @param {string} cards such as "AS JH"
 */
export function fanned(cards) {
  const all = cards.split(" ");
  const pictures = all.map((card, index) =>
    h("img", { src: cardUrl(card), alt: "", style: { "--turn": index - (all.length - 1) / 2 } }),
  );
  return h("span.fan", { "aria-hidden": true }, pictures);
}

/**
 * Lengths are in pixels from the layer's top left corner, to the card's.
 * @typedef {{x: number, y: number, width?: number}} Point
 * @typedef {object} Placement
 * @property {string} key the same for as long as it is the same card, face up or down
 * @property {string} card such as "AS", or "back" or "blank"
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} [angle] in degrees
 * @property {Point} [from] where it flies in from, face down, if it is new
 * @property {Point} [exit] where it flies to when it is no longer listed
 * @property {string} [look] classes: "dim", "lit", "held" (follows at once), or the screen's own
 */

export class CardLayer {
  constructor() {
    this.element = make("div.card-layer");
    /** @type {Map<string, {element: HTMLElement, face: HTMLImageElement, placement: Placement}>} */
    this.cards = new Map();
  }

  /**
   * Later ones lie on top.
   * @param {Placement[]} placements
   */
  show(placements) {
    const listed = new Set(placements.map((placement) => placement.key));
    for (const [key, { element, placement }] of this.cards) {
      if (listed.has(key)) continue;
      this.cards.delete(key);
      dismiss(element, placement);
    }
    const arrivals = placements.filter((placement) => !this.cards.has(placement.key));
    arrivals.forEach((placement) => this.add(placement));
    // A transition needs its starting place to have been laid out.
    if (arrivals.some((placement) => placement.from)) this.element.getBoundingClientRect();
    placements.forEach((placement, index) => {
      const card = this.cards.get(placement.key);
      if (!card) return;
      card.placement = placement;
      card.element.style.zIndex = String(index + 1);
      place(card.element, placement);
      card.element.setAttribute("aria-label", cardName(placement.card));
      const src = cardUrl(placement.card);
      if (placement.card !== "back" && card.face.getAttribute("src") !== src) card.face.src = src;
    });
  }

  /**
   * @private
   * @param {Placement} placement
   */
  add(placement) {
    const face = /** @type {HTMLImageElement} */ (make("img.card-face", { alt: "", draggable: "false" }));
    const back = h("img.card-back", { src: cardUrl("back"), alt: "", draggable: "false" });
    const element = make(
      "div",
      { role: "img", "data-key": placement.key },
      h("div.card-turn", null, back, face),
    );
    const start = placement.from ? Object.assign({}, placement, placement.from, { card: "back" }) : placement;
    place(element, start);
    this.element.appendChild(element);
    this.cards.set(placement.key, { element, face, placement });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Placement} placement
 */
function place(element, { card, x, y, width, angle = 0, look = "" }) {
  element.className = `card ${card === "back" ? "down" : "up"} ${look}`;
  element.dataset.card = card;
  element.style.width = `${width}px`;
  element.style.height = `${width * ASPECT}px`;
  element.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
}

/**
 * @param {HTMLElement} element
 * @param {Placement} placement
 */
function dismiss(element, placement) {
  if (!placement.exit || isStill()) {
    element.remove();
    return;
  }
  place(element, Object.assign({}, placement, placement.exit, { card: "back", look: "leaving" }));
  element.setAttribute("aria-hidden", "true");
  setTimeout(() => element.remove(), FLY_MS);
}
