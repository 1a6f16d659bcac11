// The table screen. It keeps the bet being made and the playback of the round; the rest is the view.

import { CardLayer, fetchDeck, isStill } from "../shell/cards.js";
import { toast } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { button } from "../shell/widgets.js";
import { _, playerName } from "../shell/words.js";
import { mainCircle, sideCircle, winPlaque } from "./bets.js";
import { Caller } from "./caller.js";
import { betting, insuring, playing, stacked } from "./controls.js";
import { Effects } from "./effects.js";
import { Fans, dealerRow, largeSpot, printing, smallSeat } from "./felt.js";
import { Playback, sum } from "./playback.js";
import { backersText, showGuide, showSeat, showShoe } from "./sheets.js";
import { statusLine, statusOfBacker, statusOfPlayer } from "./status.js";
import { viewerOf } from "./viewer.js";
import { Wager } from "./wager.js";

/**
 * @typedef {import("./viewer.js").Viewer} Viewer
 * @typedef {import("../shell/screen.js").Screen} Screen
 */

/** @type {import("../shell/screen.js").Opener} */
export function tableScreen(host) {
  return new TableScreen(host);
}

/** @implements {Screen} */
class TableScreen {
  /** @param {import("../shell/screen.js").Host} host */
  constructor(host) {
    this._host = host;
    this._view = /** @type {Wire.TableView} */ (host.latest.view);
    /** The last update whose tournament news the picture had caught up with. */
    this._told = host.latest;
    this._playback = new Playback();
    this._effects = new Effects();
    this._wager = new Wager(host);
    this._cards = new CardLayer();
    /** @type {number | null} the seat that a spectator has tapped */
    this._chosen = null;
    this._isBacking = this._hasDrawn = false;
    this._timer = 0;
    /** How the round ended, for someone who leaves before the picture has said. */
    this._newsNotShown = "";
    this.element = make("div.table", { "data-screen": "blackjack" });
    this._caller = new Caller(this.element);
    // Someone who is ready to bet again need not watch the dealer draw.
    this.element.onpointerdown = (event) => {
      const isOnFelt = event.target instanceof Element && !event.target.closest(".console");
      if (isOnFelt && this._view.phase === "betting") this._playback.skip();
    };
    fetchDeck();
  }

  title() {
    return this._view.words.name;
  }

  leavingCost() {
    const { own, spots } = viewerOf(this._host.latest, this._view);
    const contest = this._view.tournament;
    if (own && contest && !contest.through.length && !contest.out.includes(own.place)) {
      return _("The table will bet the minimum and play for you until you come back.");
    }
    return own && spots.some((spot) => spot.net === null)
      ? _("The table will finish your hand for you.")
      : "";
  }

  chipsNotShown() {
    const { you } = this._host.latest;
    return you && !this._view.tournament ? this._playback.withheldChips(this._view, you.id) : 0;
  }

  menu() {
    const [host, table] = [this._host, this._view.id];
    const { own, places } = viewerOf(host.latest, this._view);
    const items = [{ name: "rules", text: _("How to play"), act: () => showGuide(this._view) }];
    /** @type {(name: string, text: string, action: Wire.Action) => unknown} */
    const offer = (name, text, action) => items.push({ name, text, act: () => host.send(action) });
    if (this._view.tournament) return items;
    if (!own) offer("take_seat", _("Take a seat"), { type: "Sit", table });
    if (own && !this.leavingCost()) {
      if (places.length > 1) offer("drop_seat", _("Drop a seat"), { type: "DropSeat", table });
      offer("stand_up", _("Leave seat"), { type: "StandUp" });
    }
    return items;
  }

  /** @param {Wire.Update} update */
  show(update) {
    const view = /** @type {Wire.TableView} */ (update.view);
    if (view.id !== this._view.id) {
      [this._playback, this._effects, this._chosen, this._hasDrawn] = [
        new Playback(),
        new Effects(),
        null,
        false,
      ];
    }
    this._view = view;
    this._playback.add(update.events);
    if (isStill() || document.hidden) this._playback.skip();
    this.draw();
  }

  close() {
    clearTimeout(this._timer);
    if (this._newsNotShown) toast(this._newsNotShown);
  }

  draw() {
    const [update, playback] = [this._host.latest, this._playback];
    const truth = viewerOf(update, this._view);
    this._effects.play(playback.takeDue(), truth, netOf(truth));
    // The next round's number, or who is out or through, would run ahead of the cards.
    if (!playback.isSettling) this._told = update;
    this._newsNotShown = playback.isSettling ? update.words.ending || "" : "";
    const { tournament } = /** @type {Wire.TableView} */ (this._told.view);
    const view = Object.assign({}, playback.shown(this._view), { tournament });
    const viewer = viewerOf(update, view);
    this._wager.follow(this._view, truth, this._seatToBack(truth), this.chipsNotShown());

    const fans = new Fans(playback.deal);
    const status = this._status(view, viewer);
    const shoe = { isShuffling: this._effects.isShuffling, explain: () => showShoe(this._view.shoe) };
    const net = this._effects.isPaying ? netOf(viewer) : 0;
    const isNatural = viewer.spots.some((spot) => spot.hands.some((hand) => hand.natural));
    this.element.classList.toggle("left-handed", this._host.preferences.left_handed);
    patch(
      this.element,
      h("div.cloth"),
      dealerRow(view, fans, this._corner(view, viewer), shoe),
      h("div.middle", { class: net > 0 && "won" }, printing(view), net > 0 && winPlaque(net, isNatural)),
      this._strip(view, viewer, fans),
      this._closeUp(view, viewer, fans),
      h(
        "div.console",
        null,
        statusLine(status, playback.isDealing || playback.isSettling ? null : update),
        this._controls(view, viewer),
      ),
      this._cards.element,
    );
    this._cards.show(fans.placements(this.element, this._hasDrawn));
    this._hasDrawn = true;
    if (!playback.isBehind) this._caller.follow(this._view, viewer, status.text);

    clearTimeout(this._timer);
    const { nextAtMs } = playback;
    if (nextAtMs !== null)
      this._timer = setTimeout(() => this._host.draw(), nextAtMs - performance.now() + 1);
  }

  /**
   * The tapped seat while it is to be had, and otherwise the first. None unless a spectator is betting.
   * @param {Viewer} viewer
   */
  _seatToBack({ backer, backing }) {
    if (!backer || !backer.places.length) this._isBacking = false;
    else if (backer.bet || backing) this._isBacking = true;
    if (!backer || !this._isBacking) return null;
    const wanted = [this._chosen, backer.place].concat(backer.places);
    const [place] = wanted.filter((each) => each !== null && backer.places.includes(each));
    return (this._chosen = place);
  }

  /**
   * Whose cards a spectator sees large.
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   */
  _watched(view, { own, backed, backing }) {
    if (own) return null;
    if (backed && backing && (backing.net === null || this._effects.isPaying)) return backed;
    const place = this._chosen !== null ? this._chosen : view.turn && view.turn.place;
    const last =
      this._chosen === null ? view.spots[this._playback.isDealing ? 0 : view.spots.length - 1] : null;
    return view.spots.find((spot) => spot.place === place) || last || null;
  }

  /**
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   * @param {Fans} fans
   */
  _strip(view, viewer, fans) {
    const watched = this._watched(view, viewer);
    const isOther = (/** @type {{player: Wire.PlayerView}} */ each) =>
      !viewer.own || each.player.id !== viewer.id;
    const taken = [...view.seats.filter(isOther), ...view.spots.filter(isOther)].map((each) => each.place);
    // Play starts at the dealer's left, which is the right of the screen.
    const places = Array.from(new Set(taken)).sort().reverse();
    const half = Math.ceil(places.length / 2);
    const seats = places.map((place, index) =>
      smallSeat(view, place, fans, {
        note: this._effects.note(place),
        reactions: this._host.latest.reactions,
        isChosen: place === (this._isBacking ? this._wager.behind : watched && watched.place),
        far: index < half ? half - 1 - index : index - half,
        act: () => {
          if (viewer.own) return showSeat(view, place);
          this._chosen = place === this._chosen && !this._isBacking ? null : place;
          this.draw();
        },
      }),
    );
    return h(
      "div.strip",
      null,
      h("div.wing", null, seats.slice(0, half)),
      h("div.wing", null, seats.slice(half)),
    );
  }

  /**
   * The player's own hands or bets, or the hand that a spectator is watching.
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   * @param {Fans} fans
   */
  _closeUp(view, viewer, fans) {
    const [{ own }, wager] = [viewer, this._wager];
    const watched = this._watched(view, viewer);
    const isBetting = view.phase === "betting" && (own !== null || this._isBacking);
    const spots = isBetting && wager.out.main ? [] : own ? viewer.spots : watched ? [watched] : [];
    const shown = spots.map((spot, index) => {
      const seat = spots.length > 1 ? _("Seat {number}", { number: index + 1 }) : "";
      const isAsked = own !== null && own.moves.length > 0 && own.place === spot.place;
      return largeSpot(view, spot, fans, {
        caption: own ? seat : playerName(spot.player),
        isCopy: !own,
        isAsked,
      });
    });
    const hands = sum(spots.map((spot) => spot.hands.length));
    const hasSides =
      own !== null && hands < 3 && (isBetting || spots.some((spot) => spot.side_bets.length > 0));
    const [left, right] = (hasSides ? view.side_bets : []).map((table) =>
      sideCircle(table, isBetting ? wager : null, spots, !this._playback.isDealing),
    );
    const middle = spots.length
      ? h("div.spots", { class: `of-${Math.min(hands, 5)}` }, shown)
      : isBetting && mainCircle(wager);
    const backers = own && backersText(view, viewer.places);
    return h(
      "div.close-up",
      null,
      h("div.own", { class: hands > 1 && "several" }, left, middle, right),
      h("p.backers.clipped", { "data-name": "backers" }, backers),
    );
  }

  /**
   * How a tournament stands, or the offer of another seat.
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   */
  _corner({ id, phase, tournament: contest }, { own }) {
    if (!contest) {
      const add = () => this._host.send({ type: "AddSeat", table: id });
      return (
        own &&
        own.can_add_seat &&
        phase === "betting" &&
        button("add_seat", _("+ Add a seat"), add, { look: "quiet vacancy" })
      );
    }
    const { stack, lead } = this._told.words;
    const lines = [h("b.accent", null, contest.words.round), h("b", null, stack), h("span", null, lead)];
    return h("div.contest", { "data-name": "contest" }, lines);
  }

  /**
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   * @returns {import("./status.js").Status}
   */
  _status(view, viewer) {
    const [update, playback] = [this._host.latest, this._playback];
    if (playback.isDealing) return { text: _("Dealing…") };
    if (playback.isSettling)
      return { text: view.dealer && view.dealer.hole_hidden ? "…" : _("The dealer plays.") };
    if (this._isBacking) return statusOfBacker(update, view, viewer, this._wager);
    if (playback.isBehind && viewer.own && viewer.own.moves.length) return { text: _("Dealing…") };
    return statusOfPlayer(update, view, this._wager);
  }

  /**
   * @param {Wire.TableView} view
   * @param {Viewer} viewer
   */
  _controls(view, { own, backer, spots }) {
    const [host, contest] = [this._host, view.tournament];
    /** @type {(name: string, text: string, action: Wire.Action) => import("../shell/dom.js").Child} */
    const main = (name, text, action) =>
      button(name, text, () => host.send(action), { look: "primary main" });
    const isBetting = this._isBacking || (own !== null && view.phase === "betting");
    if (contest && (!own || contest.through.length || contest.out.includes(own.place))) {
      return stacked(
        "out",
        !own && !contest.final && main("standings", _("All the tables"), { type: "Follow" }),
      );
    }
    if (
      isBetting &&
      !contest &&
      host.latest.you &&
      host.latest.you.can_top_up &&
      !this._playback.isSettling
    ) {
      return stacked("top_up", main("top_up", _("Get more chips"), { type: "TopUp" }));
    }
    // Bet takes the place of Stand, so it waits for the last card to land.
    const isRoundOver = !own || !spots.length || !this._playback.isBehind;
    if (isBetting && isRoundOver) return betting(view, this._wager);
    if (!own) {
      const back = () => {
        this._isBacking = true;
        this.draw();
      };
      const canBack = backer !== null && backer.places.length > 0;
      return stacked("watching", [
        button("behind", _("Bet behind"), canBack && back, {
          note: _("Share a player's luck"),
          shortcut: "b",
        }),
        main("sit", _("Take a seat"), { type: "Sit", table: view.id }),
      ]);
    }
    const isReady = !this._playback.isBehind && !host.busy;
    /** @param {Wire.Decide["move"]} move */
    const deciding = (move) => {
      const place = own.places.length ? own.place : null;
      const decide = () =>
        host.busy || host.send({ type: "Decide", table: view.id, decision: own.decision, move, place });
      return isReady && own.moves.includes(move) && decide;
    };
    const asked = spots.find((spot) => spot.place === own.place);
    if (asked && view.phase === "insurance" && own.moves.length)
      return insuring(own, asked.hands[0].stake, deciding);
    return playing(view, deciding);
  }
}

/**
 * On all their seats together, or behind another's.
 * @param {Viewer} viewer
 */
function netOf({ spots, backing }) {
  return sum(spots.map((spot) => spot.net || 0)) + ((backing && backing.net) || 0);
}
