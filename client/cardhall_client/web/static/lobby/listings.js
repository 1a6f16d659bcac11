// One table, preset, tournament or result, as the lobby lists it.

import { fanned } from "../shell/cards.js";
import { timeLeftText, viewLeftMs } from "../shell/clock.js";
import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { button } from "../shell/widgets.js";
import { _, ngettext, playersText } from "../shell/words.js";
import { taking } from "../tournament/steps.js";
import { dailyPage, dailyRecord } from "./daily.js";

/** @typedef {import("../shell/screen.js").Host} Host */

const SEATS = 7;
const MOST_EMBLEMS = 3;

/**
 * @param {Host} host
 * @param {Wire.TableSummary} table
 * @param {boolean} isGone
 */
export function tableListing(host, table, isGone) {
  const { id, name, players, words } = table;
  const people = players.filter((player) => !player.bot).map((player) => player.name);
  const bots = players.length - people.length;
  const seated = people.concat(bots ? ngettext("{count} bot", "{count} bots", bots) : []).join(", ");
  const dots = Array.from({ length: SEATS }, (_none, seat) =>
    seat < players.length ? emblem(players[seat].emblem) : h("i"),
  );
  const sit = !isGone && (() => host.send({ type: "Sit", table: id }));
  const watch = !isGone && (() => host.send({ type: "Watch", room: id }));
  return h(
    "article.panel.listing",
    { key: id, class: isGone && "gone", "aria-label": name },
    h(
      "div",
      null,
      h("h3.clipped", null, name),
      h("p.accent.clipped", null, h("b", null, words.limits)),
      h("p.soft.clipped", null, words.pays),
      h("p.soft.clipped", null, words.dealer_rule),
      h("p.soft.clipped", null, words.edge || "\u00a0"), // its line is kept, so that no button moves
      h("p.clipped", null, h("span.seat-dots", null, dots), seated || _("Seats free")),
    ),
    h(
      "div.listing-buttons",
      null,
      button(`table:${id}:sit`, _("Sit"), sit, { look: "primary" }),
      button(`table:${id}:watch`, _("Watch"), watch, { look: "quiet" }),
    ),
    table.side_bets.length > 0 && h("span.pill.lit.tab", null, _("Side bets")),
  );
}

/**
 * @param {Host} host
 * @param {Wire.LobbyView} view
 * @param {Wire.LobbyOwn | null} own
 */
export function presetListings(host, view, own) {
  const kept = own ? [...own.kept_solitaire, own.unfinished_solitaire] : [];
  /** @type {[Wire.GameView["preset"], string, string][]} */
  const presets = [
    ["easy", _("Turn one card at a time. Move any run."), "AH"],
    ["classic", _("Turn three cards. The game most people know."), "4C JD 7S"],
    ["house", _("Turn three. Move the top card or the whole run."), "9S 8H 7C"],
  ];
  return presets.map(([preset, blurb, cards]) => {
    const face = solitaireFace(view.words.presets[preset], blurb, cards, kept.includes(preset));
    return button(`solitaire:${preset}`, face, () => host.send({ type: "PlaySolitaire", preset }), {
      look: "preset",
    });
  });
}

/**
 * @param {Host} host
 * @param {Wire.DailyDeal} deal
 * @param {Wire.LobbyOwn | null} own
 */
export function dailyListing(host, deal, own) {
  const { unfinished, words } = dailyRecord(deal, own);
  const face = solitaireFace(_("Deal of the day"), words.blurb, "back KD", unfinished);
  return button("daily", face, () => host.open(dailyPage), { look: "preset" });
}

/**
 * @param {string} title
 * @param {string} blurb
 * @param {string} cards
 * @param {boolean} isUnfinished
 */
function solitaireFace(title, blurb, cards, isUnfinished) {
  return [
    h("span", null, h("span.preset-name", null, title), h("span.blurb", null, blurb)),
    fanned(cards),
    isUnfinished && h("span.pill.lit.tab", null, _("Carry on")),
  ];
}

/**
 * @param {Host} host
 * @param {Wire.TournamentSummary} event
 * @param {boolean} isGone
 */
export function tournamentListing(host, event, isGone) {
  const { id, words } = event;
  /** @type {import("../tournament/screen.js").Step} */
  const step = host.latest.words.ways_in[id] || { name: "join", text: _("Join"), action: null };
  const isEntered = step.name === "enter";
  const left = (/** @type {number} */ ms) => ({ time: timeLeftText(viewLeftMs(host.latest, ms)) });
  let progress = words.stage;
  if (isGone) progress = _("Finished");
  else if (event.closes_in_ms !== null) progress = _("Closes in {time}", left(event.closes_in_ms));
  else if (event.starts_in_ms !== null && isEntered)
    progress = _("You are in · starts in {time}", left(event.starts_in_ms));
  else if (event.starts_in_ms !== null) progress = _("Starts in {time}", left(event.starts_in_ms));

  const enter = !event.kiosks_only && !isGone && taking(host, step);
  const watch = () => host.send({ type: "Watch", room: id });
  const text = event.kiosks_only ? _("Kiosks only") : step.text;
  const wayIn = button(`tournament:${id}:${step.name}`, text, enter, { look: "primary" });
  return h(
    "article.panel.listing.event",
    { key: id, class: isGone && "gone", "aria-label": words.title },
    h(
      "div",
      null,
      h("h3.clipped", null, event.host && emblem(event.host.emblem), words.title),
      h(
        "p.clipped",
        { class: enter && "accent" },
        h("b", null, `${progress} · ${playersText(event.entrants)}`),
      ),
      h("p.soft.clipped", null, words.terms),
    ),
    h(
      "div.row",
      null,
      wayIn,
      button(`tournament:${id}:watch`, _("Watch"), !isGone && watch, { look: "quiet" }),
    ),
  );
}

/** @param {Wire.ComingEvent} event */
export function comingListing(event) {
  const day = [_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")][event.weekday];
  const what = h(
    "div.clipped",
    null,
    h("b", null, event.name),
    h("p.soft.small.clipped", null, event.words.terms),
  );
  return h("li", null, what, h("b.accent", null, _("{day} {time}", { day, time: event.time })));
}

/** @param {Wire.TournamentResult} result */
export function resultListing(result) {
  const winners = result.podium.filter(({ place }) => place === 1).slice(0, MOST_EMBLEMS);
  return h(
    "li",
    null,
    h("b", null, winners.map(({ player }) => emblem(player.emblem)), result.words.winners),
    h("span.soft", null, playersText(result.entrants)),
  );
}
