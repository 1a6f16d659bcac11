// What stands around every scene: the heading, the commentary, the way to join, calls and notices.

import { leftMs, timeLeftText, viewLeftMs } from "../shell/clock.js";
import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { _, playerName } from "../shell/words.js";
import { tournamentClock } from "../tournament/clock.js";
import { fitting } from "./parts.js";

const HOUR_MS = 3600000;
const CALLS_SHOWN = 4;
const WAITING_SHOWN = 4;

/** @param {Wire.Update} update */
const pictureOf = (update) => /** @type {Partial<Wire.Picture>} */ (update.view);

/** @param {Wire.Update} update */
export function heading(update) {
  const { view } = update;
  const [felt] = pictureOf(update).felts || [];
  const page = update.words.tournament || {};
  const event = view.type === "TableView" && view.tournament ? view.tournament.name : "";
  const [over, title, note] = view.type === "TableView" ? [event, felt.title, felt.note] : [page.title, page.heading, page.note];
  // A break's commentary has its note.
  const isSaid = view.type === "TournamentView" && view.blackjack !== null;
  return h(
    "header.heading",
    { key: "heading", class: update.clock && update.clock.left_ms > HOUR_MS && "hours" },
    h("h1.clipped", null, title),
    h("div.beside", null, over && h("p.event.clipped", null, over), !isSaid && h("p.note.clipped", null, note)),
    view.type === "TournamentView" && tournamentClock(update, page.clock_caption),
    view.type === "TableView" && view.tournament && h("p.status.clipped", null, felt.status),
  );
}

/**
 * @param {Wire.Update} update
 * @param {Wire.Hall} hall
 */
export function foot(update, hall) {
  const { moment } = pictureOf(update);
  const isSaid = moment && moment.kind !== "winner";
  // News is a new element, so that it makes its entrance. A standing line changes in place.
  const line =
    isSaid &&
    h(
      "p.moment",
      { key: moment.kind === "steady" ? "" : moment.text, "data-kind": moment.kind, role: "status" },
      h("span", { style: fitting(moment.text, hall.join ? 44 : 33, 2.1) }, moment.text),
    );
  const logo = hall.venue && hall.venue.logo && h("img.venue-logo", { key: "logo", src: `/logo/${hall.venue.logo}`, alt: "" });
  return h("footer.foot", { key: "foot" }, logo, line, hall.join ? joining(hall.join) : approval(hall.approval_code));
}

/** @param {Wire.Join} join */
export function joining({ address, code, picture }) {
  return h(
    "aside.joining",
    { key: "joining" },
    h(
      "div.letters",
      null,
      h("b.invite", null, _("Play on your phone")),
      h("b.address", null, address),
      h("span.code", null, _("Join code {code}", { code })),
    ),
    h("img", { src: picture, alt: _("The code to scan") }),
  );
}

/** @param {string | null} code */
function approval(code) {
  if (!code) return null;
  const how = _("Staff: to let phones join from this screen, use Pair a kiosk, or run:");
  return h("aside.approval.soft", { key: "approval" }, h("p", null, how), h("b", null, "cardhall admin pair ", h("span.accent", null, code)));
}

/**
 * @param {Wire.Hall} hall
 * @param {boolean} isAtPlay
 */
export function bulletin({ venue }, isAtPlay) {
  const text = venue && (venue.message || (venue.closed && isAtPlay && _("Closing time: no new games")));
  return text && h("p.bulletin", { key: "bulletin", class: text.length > 50 && "long", role: "alert" }, text);
}

/**
 * Who is called, and who is next, while an event is played by turns.
 * @param {Wire.Update} update
 */
export function queue(update) {
  const { calls, next } = /** @type {{calls?: Wire.CallView[], next?: Wire.QueueView}} */ (update.view);
  if (!calls || !next) return null;
  const called = calls.slice(0, CALLS_SHOWN).map(({ player, left_ms: left, words }) =>
    h(
      "li.call",
      { key: player.id, class: left === null && "ready" },
      h("b", { style: fitting(words.text, 42 / Math.min(calls.length, CALLS_SHOWN) - 5, 2) }, emblem(player.emblem), words.text),
      left !== null && h("span", null, words.note, " ", timeLeftText(next.paused ? left : viewLeftMs(update, left))),
    ),
  );
  const waiting = next.waiting.slice(0, WAITING_SHOWN).map(({ player, words }, index) =>
    h("li.clipped", null, h("span.accent", null, index + 1), " ", h("b", null, emblem(player.emblem), playerName(player)), " ", h("span.soft", null, words.wait)),
  );
  return h(
    "section.queue",
    { key: "queue" },
    called.length > 0 && h("ol.calls", null, called),
    h("ol.next", null, h("li.accent", null, h("b", null, next.words.heading)), waiting, !called.length && h("li.soft.clipped", null, next.words.note)),
  );
}

/** @param {Wire.Update} update */
export function bigCount(update) {
  if (!pictureOf(update).count || !update.clock) return null;
  // By this page's own clock, so that it agrees with the one in the heading.
  const seconds = Math.ceil(leftMs(update, update.clock.left_ms) / 1000);
  const isClosing = update.view.type === "TournamentView" && update.view.phase === "racing";
  return seconds > 0 && h("div.big-count", { key: `count-${seconds}`, class: isClosing && "closing" }, h("b", null, seconds));
}

/**
 * @param {import("../shell/socket.js").Socket} socket
 * @param {boolean} hasShown whether the dealer has ever answered
 * @param {boolean} isOverdue
 */
export function outage({ closing, hall }, hasShown, isOverdue) {
  const trouble = (hall && hall.trouble) || (isOverdue && closing && closing.reason);
  if (!trouble && !isOverdue) return null;
  const title = hasShown ? _("Reconnecting…") : _("Looking for the dealer…");
  return h("div.veil.outage", { key: "outage" }, h("div", null, h("h2", null, title), h("p", null, trouble)));
}
