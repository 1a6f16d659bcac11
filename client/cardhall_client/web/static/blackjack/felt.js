// What lies on the felt. The stylesheet lays out an empty box for each hand, and the cards fly to those boxes.

import { ASPECT, INDEX_STRIP, cardUrl } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { reactionPicture } from "../shell/reactions.js";
import { button } from "../shell/widgets.js";
import { _, chipsText, playerName } from "../shell/words.js";
import { sum } from "./playback.js";
import { DENOMINATIONS } from "./wager.js";

/**
 * @typedef {import("../shell/cards.js").Placement} Placement
 * @typedef {{cards: {key: string, card: string}[], spread: number, look?: string, from?: string, hangs?: boolean}} Fan
 */

const TALLEST_STACK = 8;

/** Remembers which cards belong in which box, until the boxes have been laid out. */
export class Fans {
  /** @param {number} deal */
  constructor(deal) {
    this._deal = deal;
    /** @type {Map<string, Fan>} */
    this._fans = new Map();
  }

  /** @param {Wire.DealerView | null} dealer */
  ofDealer(dealer) {
    const faces = dealer ? dealer.cards.concat(dealer.hole_hidden ? "back" : []) : [];
    const cards = faces.map((card, index) => ({ key: `${this._deal}:dealer:${index}`, card }));
    return this._box("dealer", { cards, spread: 1.06 });
  }

  /**
   * A box for each hand. Cards are keyed by face and not by position, so a split slides one to its new hand.
   * @param {Wire.SpotView} spot
   * @param {"large" | "small" | "copy"} size a copy is a spectator's close look at a hand in the strip
   * @param {number | null} live
   */
  ofSpot(spot, size, live) {
    /** @type {string[]} */
    const seen = [];
    const owner = `${size === "copy" ? "copy" : "seat"}${spot.place}`;
    return spot.hands.map((hand, index) => {
      const cards = hand.cards.map((card) => {
        seen.push(card);
        return { key: `${this._deal}:${owner}:${card}:${seen.filter((each) => each === card).length}`, card };
      });
      const look = live !== null && live !== index ? "dim" : "";
      const from = size === "copy" ? `seat${spot.place}:${index}` : undefined;
      return this._box(`${owner}:${index}`, { cards, spread: 0.62, look, from, hangs: size === "small" });
    });
  }

  /**
   * @param {HTMLElement} table
   * @param {boolean} fly whether new cards come from the shoe, or were there already
   * @returns {Placement[]}
   */
  placements(table, fly) {
    const origin = table.getBoundingClientRect();
    /** @param {string} name */
    function measure(name) {
      const { left, top, width, height } = (
        table.querySelector(`[data-box="${name}"]`) || table
      ).getBoundingClientRect();
      return { x: left - origin.left, y: top - origin.top, width, height };
    }
    const [shoe, discards] = [measure("shoe"), measure("discards")];
    /** @type {Placement[]} */
    const placements = [];
    for (const [name, { cards, spread, look, from, hangs }] of this._fans) {
      const box = measure(name);
      const gaps = Math.max(cards.length - 1, 1);
      const width = Math.max(Math.min(box.height / ASPECT, box.width / (1 + (INDEX_STRIP + 0.04) * gaps)), 8);
      const step = Math.min(width * spread, (box.width - width) / gaps);
      const x = box.x + (box.width - width - step * (cards.length - 1)) / 2;
      // In the strip, cards stand behind a name plate with their heads showing.
      const y = box.y + (box.height - width * ASPECT) * (hangs ? 0.3 : 1);
      const source = from ? measure(from) : shoe;
      const ends = {
        from: fly ? { x: source.x, y: source.y, width: shoe.width } : undefined,
        exit: from ? undefined : { x: discards.x, y: discards.y, width: shoe.width },
      };
      cards.forEach((card, index) =>
        placements.push(Object.assign({ x: x + index * step, y, width, look }, card, ends)),
      );
    }
    return placements;
  }

  /**
   * @param {string} name
   * @param {Fan} fan
   */
  _box(name, fan) {
    this._fans.set(name, fan);
    return h("div.box", { "data-box": name });
  }
}

/**
 * @param {Wire.TableView} view
 * @param {Fans} fans
 * @param {import("../shell/dom.js").Child} corner stands in the discards' place
 * @param {{isShuffling: boolean, explain: () => unknown}} shoe
 */
export function dealerRow(view, fans, corner, { isShuffling, explain }) {
  const { dealer, shoe } = view;
  const total = dealer && dealer.cards.length ? dealer.words.totals[dealer.cards.length - 1] : "";
  const isBust = dealer !== null && dealer.words.points[dealer.cards.length - 1] > 21;
  const back = (/** @type {string} */ name) =>
    h("img.pile", { src: cardUrl("back"), alt: "", "data-box": name });
  const note = isShuffling ? _("Shuffling") : shoe.words.left;
  return h(
    "div.dealer-row",
    { role: "group", "aria-label": _("Dealer") },
    h("div.corner", { class: (corner || !shoe.discards) && "bare" }, back("discards"), corner),
    h(
      "div.dealer",
      null,
      fans.ofDealer(dealer),
      h("span.pill.total", { class: isBust && "lost", "data-name": "dealer_total" }, total),
    ),
    button("shoe", back("shoe"), explain, {
      look: isShuffling ? "shoe shuffling" : "shoe",
      note,
      label: `${_("The shoe")}: ${note}`,
    }),
  );
}

/**
 * The rules, printed on the felt.
 * @param {Wire.TableView} view
 */
export function printing({ words }) {
  /** @type {(id: string, text: string) => import("../shell/dom.js").Child} */
  const line = (id, text) =>
    h("text", { class: id }, h("textPath", { href: `#${id}`, startOffset: "50%" }, text));
  return h(
    "svg.printing",
    { viewBox: "0 0 360 54", "aria-hidden": true },
    h("path", { id: "upper-arc", d: "M0 -2Q180 42 360 -2" }),
    h("path", { id: "lower-arc", d: "M0 15Q180 61 360 15" }),
    h("path.band", { d: "M28 10Q180 41 332 10L335 27Q180 60 25 27Z" }),
    line("upper-arc", words.pays),
    line("lower-arc", words.dealer_rule),
  );
}

/**
 * One seat's hands, side by side and large, each over its total and its stake or result.
 * @param {Wire.TableView} view
 * @param {Wire.SpotView} spot
 * @param {Fans} fans
 * @param {{caption: string, isCopy: boolean, isAsked: boolean}} options
 */
export function largeSpot(view, spot, fans, { caption, isCopy, isAsked }) {
  const live = view.turn && view.turn.place === spot.place ? view.turn.hand : null;
  const boxes = fans.ofSpot(spot, isCopy ? "copy" : "large", spot.hands.length > 1 ? live : null);
  const hands = spot.hands.map((hand, index) => {
    const isLive = live === index || (isAsked && view.phase === "insurance");
    const text = hand.net !== null ? hand.words.verdict : hand.words.totals[hand.cards.length - 1];
    const look = isLive ? "lit" : hand.net === null ? points(hand) > 21 && "lost" : toneOf(hand.net);
    const total = h(
      "span.pill.total",
      { class: look, "aria-current": isLive },
      hand.cards.length > 1 ? text : "",
    );
    const stake = hand.net === null ? amount(hand.stake) : result(hand.net);
    return h(
      "div.hand",
      { key: index, class: isLive && "live" },
      boxes[index],
      h("div.tags", null, total, stake),
    );
  });
  const insured = spot.net === null && spot.insurance > 0 && _("Insured");
  const notes = [caption, insured].filter(Boolean).join(" · ");
  const isSum = spot.net !== null && (spot.hands.length > 1 || spot.net !== spot.hands[0].net);
  const footer = notes && h("p.caption", null, notes, " ", isSum && result(spot.net || 0));
  const props = {
    key: spot.place,
    style: { "flex-grow": spot.hands.length },
    "data-name": `spot:${spot.place}`,
  };
  return h(live === null ? "div.spot" : "div.spot.live", props, h("div.hands", null, hands), footer);
}

/**
 * Another player, small.
 * @param {Wire.TableView} view
 * @param {number} place
 * @param {Fans} fans
 * @param {{note: string, reactions: Wire.Reaction[], isChosen: boolean, far: number, act: () => unknown}} options
 */
export function smallSeat(view, place, fans, { note, reactions, isChosen, far, act }) {
  const seat = view.seats.find((each) => each.place === place);
  const dealt = view.spots.find((each) => each.place === place);
  // Once they have bet again, or another has the seat, the last round's cards are old news.
  const spot =
    dealt && !(view.phase === "betting" && seat && (seat.bet || seat.player.id !== dealt.player.id))
      ? dealt
      : null;
  const { player } = /** @type {Wire.SeatView | Wire.SpotView} */ (spot || seat);
  const contest = view.tournament;
  const isToAct = view.turn ? view.turn.place === place : contest !== null && contest.betting === place;
  const totals = spot
    ? spot.hands
        .filter((hand) => hand.cards.length > 1)
        .map(points)
        .join("·")
    : "";
  const stake = spot ? sum(spot.hands.map((hand) => hand.stake)) : seat ? seat.bet : 0;
  const figure = spot && spot.net !== null ? result(spot.net) : stake > 0 && amount(stake);
  const chips = !seat ? _("Left") : seat.away && !contest ? _("Away") : chipsText(seat.chips);
  const badge = note || (contest && contest.words.badges[place]);
  const reaction = reactions.find((each) => each.player.id === player.id && each.words.name);
  const face = [
    h("span.hands", null, spot ? fans.ofSpot(spot, "small", null) : chipStack(stake)),
    h(
      "span.plate",
      null,
      h("span.figures", null, totals && h("b", null, totals), figure),
      h("b.clipped", null, emblem(player.emblem), player.name),
      reaction && reactionPicture(reaction.kind, reaction.words.name),
      h("small.clipped", null, player.bot ? _("Bot · {note}", { note: chips }) : chips),
      badge && h("span.pill.badge", { key: badge }, badge),
    ),
  ];
  const label = [playerName(player), totals, stake > 0 && _("Bet {chips}", { chips: chipsText(stake) })];
  const props = {
    key: place,
    type: "button",
    class: [isToAct && "to-act", isChosen && "chosen"],
    style: { "--far": far },
    "data-name": `seat:${place}`,
    "aria-label": label.filter(Boolean).join(", "),
    onclick: act,
  };
  return h("button.seat", props, face);
}

/** @param {number} tenths */
export function chipStack(tenths) {
  /** @type {number[]} */
  const chips = [];
  let left = tenths;
  for (const size of DENOMINATIONS.slice().reverse()) {
    for (; left >= size && chips.length < TALLEST_STACK; left -= size) chips.push(size / 10);
  }
  const pictures = chips.map((value, level) =>
    h("img", {
      key: `${level}:${value}`,
      src: `/art/chip-side-${value}.svg`,
      alt: "",
      style: { "--level": level },
    }),
  );
  return h("span.chip-stack", null, pictures);
}

/** @param {number} net */
export function toneOf(net) {
  return net > 0 ? "won" : net < 0 ? "lost" : "";
}

/** @param {number} net */
export function result(net) {
  return h("b.result", { key: "result", class: toneOf(net) }, net ? chipsText(net, true) : _("Even"));
}

/** @param {number} tenths */
function amount(tenths) {
  return h("span.amount", null, chipsText(tenths));
}

/**
 * Of the cards that have been shown.
 * @param {Wire.HandView} hand
 * @returns {number}
 */
function points(hand) {
  return hand.words.points[hand.cards.length - 1];
}
