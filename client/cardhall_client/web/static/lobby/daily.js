// The deal of the day: the way in, the player's streak and calendar, and today's leaderboard.

import { createAccountPage } from "../play/account.js";
import { h, make, patch } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _, playersText } from "../shell/words.js";
import { leaderboard } from "./leaderboards.js";

/**
 * @typedef {import("../shell/screen.js").Host} Host
 * @typedef {Pick<Wire.DailyOwn, "played" | "won" | "unfinished" | "words">} DailyRecord
 */

/**
 * The dealer keeps none for someone who has never played.
 * @param {Wire.DailyDeal} deal
 * @param {Wire.LobbyOwn | null} own
 * @returns {DailyRecord}
 */
export function dailyRecord(deal, own) {
  return (own && own.daily) || { played: [], won: [], unfinished: false, words: deal.words.never_played };
}

/** @type {import("../shell/screen.js").Opener} */
export function dailyPage(host) {
  const element = make("div.page", { "data-screen": "daily" });

  function draw() {
    const { view, you, own } = host.latest;
    if (view.type !== "LobbyView" || !you) return;
    const deal = view.daily;
    if (!deal) return patch(element, h("p.centred", null, _("There is no deal of the day just now.")));
    const lobbyOwn = own && own.type === "LobbyOwn" ? own : null;
    const mine = dailyRecord(deal, lobbyOwn);
    const event = view.tournaments.find((each) => each.id === deal.tournament);
    const entries = lobbyOwn ? lobbyOwn.entries : [];
    const isSpent = entries.some((each) => each.tournament === deal.tournament && !each.can_play);
    const wayIn = h(
      "section.panel.way-in",
      null,
      h("h2", null, deal.words.billing),
      h("p", { "data-name": "progress" }, mine.words.progress),
      you.guest
        ? button("create_account", _("Create an account"), () => host.open(createAccountPage), {
            look: "primary large",
          })
        : !isSpent && playButton(host, mine, event),
    );
    const leaders = deal.board ? leaderboard(deal.board, you.name) : event && eventPanel(host, event);
    patch(element, h("div.column.wide", null, h("div.daily", null, wayIn, leaders, record(deal, mine, you.guest))));
  }
  return { element, show: draw, draw, title: () => _("Deal of the day") };
}

/**
 * @param {Host} host
 * @param {DailyRecord} mine
 * @param {Wire.TournamentSummary} [event] if the deal is the programme's own
 */
function playButton(host, mine, event) {
  const look = mine.unfinished || !mine.played.includes(0) ? "primary large" : "large";
  if (!event) return button("play", mine.words.play, () => host.send({ type: "PlaySolitaire", daily: true }), { look });
  if (event.kiosks_only) return button("play", _("Kiosks only"), null, { look });
  return button("play", mine.words.join, () => host.send({ type: "JoinTournament", tournament: event.id }), { look });
}

/**
 * @param {Host} host
 * @param {Wire.TournamentSummary} event
 */
function eventPanel(host, { id, entrants, words }) {
  return h(
    "section.panel.way-in",
    { key: "event" },
    h("h3", null, words.title),
    h("p.soft.small", null, `${words.terms} · ${playersText(entrants)}`),
    button("standings", _("See the standings"), () => host.send({ type: "Watch", room: id })),
  );
}

/**
 * @param {Wire.DailyDeal} deal
 * @param {DailyRecord} mine
 * @param {boolean} isGuest
 */
function record({ words }, mine, isGuest) {
  /** @type {{weekdays: string[], days: {number: number, ago: number, held: boolean}[]}} */
  const { weekdays, days } = /** @type {any} */ (words);
  const cells = days.map(({ number, ago, held }) => {
    const [isWon, isPlayed, isToday] = [mine.won.includes(ago), mine.played.includes(ago), ago === 0];
    const outcome = isWon ? _("Solved") : isPlayed ? _("Tried") : isToday && _("Today");
    const looks = [isWon ? "won" : isPlayed ? "tried" : held && "held", isToday && "today"];
    return h("li", { class: looks }, h("b", null, number), h("small", null, outcome));
  });
  return h(
    "section.panel.record",
    null,
    h("header", null, h("h2", { "data-name": "streak" }, mine.words.streak), h("p.soft.small", null, mine.words.longest)),
    h("ol.calendar", null, weekdays.map((day) => h("li.weekday", { "aria-hidden": true }, day)), cells),
    h("p.soft.small", null, isGuest ? words.for_guests : words.for_accounts),
  );
}
