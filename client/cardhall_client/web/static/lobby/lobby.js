// The lobby: a section for each game. A phone shows one at a time, over tabs, and a laptop all three.

import { fanned, fetchDeck } from "../shell/cards.js";
import { h, make, patch } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _ } from "../shell/words.js";
import { newTournamentPage } from "../tournament/setup.js";
import { badgesPage } from "./badges.js";
import { leaderboardsPage } from "./leaderboards.js";
import {
  comingListing,
  dailyListing,
  presetListings,
  resultListing,
  tableListing,
  tournamentListing,
} from "./listings.js";
import { SteadyList } from "./steady_list.js";

/** @typedef {import("../shell/dom.js").Child} Child */

const FETCH_DECK_AFTER_MS = 500;

// It outlasts the screen, so that Back leads to where the player came from.
let chosenTab = "blackjack";

/** @type {import("../shell/screen.js").Opener} */
export function lobbyScreen(host) {
  const element = make("div.lobby", { "data-screen": "lobby" });
  /** @type {SteadyList<Wire.TableSummary>} */
  const tables = new SteadyList();
  /** @type {SteadyList<Wire.TournamentSummary>} */
  const tournaments = new SteadyList();
  // Behind the lobby's own pictures, as a browser fetches only a few at a time.
  setTimeout(fetchDeck, FETCH_DECK_AFTER_MS);

  function draw() {
    const { view, own, you } = host.latest;
    if (view.type !== "LobbyView" || !you) return;
    const mine = own && own.type === "LobbyOwn" ? own : null;
    const toJoin = view.tournaments.filter((each) => each.can_join && !each.kiosks_only);
    const live = toJoin.concat(view.tournaments.filter((each) => !toJoin.includes(each)));
    const entered = (mine ? mine.entries : []).map((entry) => entry.tournament);
    const results = view.results.filter((result) => result.podium.length);
    const topUp = () => host.send({ type: "TopUp" });
    const raceBots = () => host.send({ type: "RaceBots", preset: view.words.first_preset });
    const sections = [
      section("blackjack", _("Blackjack"), _("Sit down and take on the dealer."), "AS JH", [
        you.can_top_up && button("top_up", _("Get more chips"), topUp, { look: "primary large" }),
        tables.rows(view.tables).map(({ item, isGone }) => tableListing(host, item, isGone)),
      ]),
      section("solitaire", _("Solitaire"), _("Play at your own pace."), "KC QD", [
        presetListings(host, view, mine),
        view.daily && dailyListing(host, view.daily, mine),
      ]),
      section("tournaments", _("Tournaments"), _("Race at solitaire, or compete at blackjack."), "AD AC", [
        h(
          "div.row",
          null,
          view.house_bots && button("race_bots", _("Race the bots"), raceBots),
          button("new_tournament", _("New tournament"), () => host.open(newTournamentPage)),
        ),
        tournaments.rows(live).map(({ item, isGone }) => tournamentListing(host, item, isGone)),
        list(_("Coming up"), view.programme.map(comingListing)),
        list(_("Recent winners"), results.map(resultListing)),
        !results.length && list(_("How a race works"), howARaceWorks()),
      ]),
    ];
    const tabs = [
      tab("blackjack", _("Blackjack"), "S"),
      tab("solitaire", _("Solitaire"), "H"),
      tab("tournaments", _("Tournaments"), "C", toJoin.filter(({ id }) => !entered.includes(id)).length),
      tab("leaderboards", _("Leaders"), "D"),
    ];
    const badges =
      mine &&
      button("badges", _("Badges"), () => host.open(badgesPage), { look: "quiet", note: mine.words.badge_count });
    const tally = h("div.tally.small", null, h("p.soft", null, mine && mine.words.tally), badges);
    patch(element, h("div.page.sections", { key: chosenTab }, sections, tally), h("nav.tabs", null, tabs));
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} suit
   */
  function tab(name, text, suit, count = 0) {
    const onclick = () => {
      if (name === "leaderboards") return host.open(leaderboardsPage);
      chosenTab = name;
      draw();
    };
    const props = { type: "button", "data-name": `tab:${name}`, "aria-pressed": name === chosenTab, onclick };
    return h("button", props, h(`i.suit.suit-${suit}`), text, count > 0 && h("b.count", null, count));
  }

  return { element, show: draw, draw };
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} blurb
 * @param {string} cards
 * @param {Child} body
 */
function section(name, title, blurb, cards, body) {
  const heading = h(
    "header",
    null,
    h("div", null, h("h2", null, title), h("p.soft.small", null, blurb)),
    fanned(cards),
  );
  return h(
    "section",
    { key: name, class: name === chosenTab && "chosen", "aria-label": title },
    heading,
    body,
  );
}

/**
 * @param {string} title
 * @param {Child[]} rows
 */
function list(title, rows) {
  return (
    rows.length > 0 && h("div.panel.lines", { key: title }, h("h3.accent", null, title), h("ul", null, rows))
  );
}

function howARaceWorks() {
  const steps = [
    _("Everyone gets the same deal at the same moment."),
    _("There is no undo, and the clock is running."),
    _("Most deals won takes it, then most cards home, then time."),
  ];
  return steps.map((step, index) => h("li.step.small", null, h("span.pill", null, index + 1), step));
}
