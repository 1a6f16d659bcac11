// A solitaire race: the track, and the boards beside it.

import { h, make, patch } from "../shell/dom.js";
import { withheldLegend } from "../tournament/watched_board.js";
import { Boards } from "./boards.js";
import { fitType, named, percent, slidingRows } from "./parts.js";

const FEW_LANES = 3;
const PACK_SLOTS = 1.8;
// Irrational, so that runners who are level spread evenly down the pack's lane.
const SCATTER = 0.618034;

export class Race {
  constructor() {
    this.lanes = make("ol.lanes");
    this.boards = new Boards();
  }

  /**
   * @param {import("./wall.js").Tournament} view
   * @param {Wire.Track} track
   */
  draw(view, track) {
    const { lanes, pack, cut } = track;
    const slots = Math.max(lanes.length + (pack.length ? PACK_SLOTS : 0), 2);
    fitType(this.lanes, slots, lanes.length <= FEW_LANES && view.boards.length ? 30 : 26);
    const isCutInLanes = cut !== null && cut <= lanes.length && cut < lanes.length + pack.length;
    patch(
      this.lanes,
      h("li.course", { key: "course", class: track.has_finish && "finishing" }, track.marks.map(mark)),
      slidingRows(lanes, slots, (each) => lane(each, track.lanes.length > 1)),
      pack.length > 0 && thePack(track, slots, cut !== null && !isCutInLanes),
      isCutInLanes && h("li.cut", { key: "cut", style: { top: percent(cut / slots) } }, h("b", null, `▲ ${track.cut_text}`)),
    );
    const boards = this.boards.draw(view);
    const withheld = view.boards.map((each) => withheldLegend(each.board)).find(Boolean);
    const look = [lanes.length <= FEW_LANES && "few", !boards.length && "alone", view.phase];
    return h(
      "main.race",
      { key: `race-${view.id}`, class: look },
      h("section.track", null, this.lanes, key(track)),
      boards.length > 0 && h("section.side", null, h("div.boards", null, boards), h("div.key", null, withheld)),
    );
  }
}

/** @param {[number, number]} mark */
function mark([cards, at]) {
  return h("i.mark", { key: cards, style: { left: percent(at) } }, h("span", null, cards));
}

/**
 * @param {Wire.Lane} lane
 * @param {boolean} hasRivals
 */
function lane({ player, place, state, on_phone: phone, home, note, earlier, head, tip, overtaking }, hasRivals) {
  const bar = h(
    "div.bar",
    null,
    h("i.tip", { style: { width: percent(tip) } }),
    h("i.home", { style: { width: percent(head) } }),
    h("i.earlier", { style: { width: percent(earlier) } }),
    h(
      "div.runner",
      { class: head > 0.6 && "far", style: { left: percent(head) } },
      h("b.count", { key: home, class: home > 99 && "hundreds" }, home),
      note && h("span.note", null, note),
    ),
  );
  const parts = [h("b.place", null, overtaking ? "▲" : home > 0 && place), named(player, phone), bar];
  return { look: ["lane", state, overtaking && "overtaking", hasRivals && place === 1 && home > 0 && "leading"], parts };
}

/**
 * @param {Wire.Track} track
 * @param {number} slots
 * @param {boolean} hasCut
 */
function thePack({ pack, pack_text: text, cut_text: cutText }, slots, hasCut) {
  const runners = pack.map(({ at, goes_on: goesOn }, index) =>
    h("i", { class: hasCut && (goesOn ? "safe" : "cut-off"), style: { left: percent(at), top: percent(((index + 1) * SCATTER) % 1) } }),
  );
  return h(
    "li.pack",
    { key: "pack", class: pack.length > 60 && "dense", style: { height: percent(PACK_SLOTS / slots) } },
    h("div.label", null, h("b", null, text), hasCut && h("span.good", null, `● ${cutText}`)),
    h("div.runners", null, runners),
  );
}

/** @param {Wire.Track} track */
function key({ head_text: head, tip_text: tip, earlier_text: earlier }) {
  const entries = Object.entries({ earlier, home: head, tip }).filter(([, text]) => text);
  return h("p.key", null, entries.map(([look, text]) => h("span", { key: look }, h("i", { class: look }), text)));
}
