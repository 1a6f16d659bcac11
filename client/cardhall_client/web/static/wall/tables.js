// Blackjack: a table, a final with its stacks ranked, or two of the heats.

import { cardName, cardUrl } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { _ } from "../shell/words.js";
import { fitType, named, percent, slidingRows } from "./parts.js";

const TILES_SHOWN = 5;
const DEALT_IN_TICKS = 10;
const HOLE = "back";

export class Tables {
  constructor() {
    /** @type {Table[]} */
    this.tables = [];
  }

  get isDealing() {
    return this.tables.some((table) => table.isDealing);
  }

  clear() {
    this.tables = [];
  }

  /**
   * @param {Wire.Picture} picture
   * @param {Wire.TableView | null} only the table, unless these are heats
   */
  draw({ felts, heats }, only) {
    this.tables = felts.map((felt) => this.tables.find((table) => table.settled.id === felt.id) || new Table(felt));
    const tiles = heats.slice(0, TILES_SHOWN).map(({ title, progress, best, stack, is_finished: isFinished }) =>
      h("li", { key: title, class: isFinished && "finished" }, h("p.soft.clipped", null, `${title} · ${progress}`), h("p.best", null, named(best), h("b.accent", null, stack))),
    );
    return h(
      "main.tables",
      { key: "tables" },
      h("div.felts", null, felts.map((felt, index) => this.tables[index].draw(felt, !only))),
      only && !only.tournament && h("p.print", null, h("b", null, only.words.pays), only.words.dealer_rule),
      tiles.length > 0 && h("ol.tiles", null, tiles),
    );
  }
}

/** Cards come a few at a time, and no total, stack or rank runs ahead of them. */
class Table {
  /** @param {Wire.Felt} felt */
  constructor(felt) {
    this.settled = felt;
    this.dealt = new Set(inOrderOfDealing(felt));
    this.isDealing = false;
    this.rows = make("ol.stacks");
  }

  /**
   * @param {Wire.Felt} felt
   * @param {boolean} isHeat
   */
  draw(felt, isHeat) {
    const all = inOrderOfDealing(felt);
    const due = all.filter((key) => !this.dealt.has(key));
    const later = new Set(due.slice(Math.ceil(due.length / DEALT_IN_TICKS)));
    this.dealt = new Set(all.filter((key) => !later.has(key)));
    this.isDealing = due.length > 0;
    if (!this.isDealing) this.settled = felt;
    const handsAt = (/** @type {number} */ place) => {
      const seat = felt.seats.find((each) => each.place === place);
      return h("div.hands", null, seat && seat.hands.map((hand, n) => this.hand(hand, `${felt.round}:${place}:${n}`)));
    };
    const { seats } = this.settled;
    const bySeat = [...seats].sort((a, b) => a.place - b.place);
    const look = isHeat ? "heat" : seats.some((seat) => seat.rank !== null) ? "final" : "open";
    return h(
      "section.felt",
      { key: felt.id, class: look },
      h(
        "div.dealer",
        null,
        h("div.about", null, h("h2", null, felt.title), h("b", { class: seats.some((seat) => seat.fate === "alive") && "last" }, felt.note)),
        h("p.soft.role", null, _("Dealer")),
        h("div.hands", null, felt.dealer && this.hand(felt.dealer, `${felt.round}:dealer`, felt.hole_hidden)),
      ),
      look === "final" ? this.ladder(seats, handsAt) : h("ol.seats", null, bySeat.map((seat) => seated(seat, seats.indexOf(seat), handsAt(seat.place)))),
    );
  }

  /**
   * @private
   * @param {Wire.Seat[]} seats
   * @param {(place: number) => import("../shell/dom.js").Child} handsAt
   */
  ladder(seats, handsAt) {
    const slots = Math.max(seats.length, 2);
    fitType(this.rows, slots * 1.5, 27);
    const row = (/** @type {Wire.Seat} */ seat) => ({
      look: ["stack", seat.fate, seat.leads && "leading", seat.is_turn && "turn"],
      parts: [
        h("i.share", { style: { width: percent(seat.share) } }),
        h("b.place", null, seat.rank),
        h("div.who", null, named(seat.player), h("p.clipped", null, h("span.bet", { class: seat.bet_tone }, seat.bet), seat.note && h("b.note", null, seat.note))),
        h("b.chips", null, seat.stack),
        handsAt(seat.place),
      ],
    });
    patch(this.rows, slidingRows(seats, slots, row));
    return this.rows;
  }

  /**
   * @private
   * @param {Wire.Hand} hand
   * @param {string} key
   */
  hand({ cards, text, tone, is_turn: isTurn }, key, hasHole = false) {
    const all = hasHole ? [...cards, HOLE] : cards;
    const shown = all.map((card, n) => (this.dealt.has(`${key}:${n}:${card}`) ? card : null));
    const pictures = shown.map((card, n) => card && h("span", { key: `${n}${card}` }, h("img.card-picture", { src: cardUrl(card), alt: cardName(card) })));
    const isTold = text !== "" && !shown.includes(null) && (!this.isDealing || !this.settled.dealer || !tone);
    return h("div.hand", { key, class: isTurn && "turn" }, h("div.cards", null, pictures), h("b.total", { class: [tone, !isTold && "untold"] }, isTold && text));
  }
}

/**
 * @param {Wire.Seat} seat
 * @param {number} order along the table
 * @param {import("../shell/dom.js").Child} hands
 */
function seated({ place, player, stack, bet, bet_tone: tone, is_turn: isTurn, note, leads, fate }, order, hands) {
  return h(
    "li.seat",
    { key: place, class: [isTurn && "turn", leads && "leading", fate], style: { order } },
    hands,
    h("b.bet", { class: tone }, bet),
    h("div.plate", null, named(player), h("b.accent", null, stack), note && h("span.note", null, note)),
  );
}

/**
 * A key for each card: a round of first cards, a round of second ones, and the dealer's draws last.
 * @param {Wire.Felt} felt
 */
function inOrderOfDealing({ round, seats, dealer, hole_hidden: hasHole }) {
  /** @type {{key: string, order: number}[]} */
  const cards = [];
  for (const { place, hands } of seats) {
    hands.forEach((hand, which) => hand.cards.forEach((card, n) => cards.push({ key: `${round}:${place}:${which}:${n}:${card}`, order: 10 * n + place })));
  }
  (dealer ? [...dealer.cards, ...(hasHole ? [HOLE] : [])] : []).forEach((card, n) => {
    cards.push({ key: `${round}:dealer:${n}:${card}`, order: n === 0 || card === HOLE ? 10 * n + 9 : 1000 + n });
  });
  return cards.sort((a, b) => a.order - b.order).map((card) => card.key);
}
