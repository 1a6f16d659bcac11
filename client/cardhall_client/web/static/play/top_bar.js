// Back, the screen's title, the player's chips and the menu. The next tournament takes the title's place,
// where it covers nothing and moves no control.

import { timeLeftText, viewLeftMs } from "../shell/clock.js";
import { closeDialog, dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { button, icon } from "../shell/widgets.js";
import { _, chipsText } from "../shell/words.js";
import { createAccountPage, signOut } from "./account.js";
import { emblemPage } from "./emblem.js";
import { preferencesPage } from "./preferences.js";
import { reactButton } from "./reacting.js";

/**
 * @typedef {import("../shell/screen.js").Screen} Screen
 * @typedef {import("../shell/screen.js").Host} Host
 */

const NARROW_PX = 440;

/**
 * @param {Host & {canGoBack: boolean, back: () => void}} host
 * @param {Screen} screen
 * @param {Screen | null} page
 */
export function topBar(host, screen, page) {
  const { you, announcement } = host.latest;
  const top = page || screen;
  const title = (top.title && top.title()) || host.venue.name;
  const chips = you ? you.chips - (screen.chipsNotShown ? screen.chipsNotShown() : 0) : 0;
  return [
    host.canGoBack && button("back", icon("back"), () => host.back(), { look: "bare", label: _("Back") }),
    announcement && !page && h("h1.unseen", { key: "unseen" }, title),
    announcement && !page ? nextEvent(host, announcement) : h("h1.clipped", null, title),
    !page && reactButton(host),
    you &&
      h(
        "div.purse",
        { key: "purse" },
        h("span.clipped.soft", { "data-name": "name" }, emblem(you.emblem), you.name),
        h("b.amount", { "data-name": "chips", "aria-hidden": true }, chipsText(chips)),
        h("span.unseen", null, _("{chips} chips", { chips: chipsText(chips) })),
      ),
    you &&
      button("menu", icon("menu"), () => openMenu(host, you, screen), { look: "bare", label: _("Menu") }),
  ];
}

/**
 * What staff have to say. Closing time is news only where games are still on screen.
 * @param {Wire.Venue} venue
 * @param {Wire.Update} update
 */
export function bulletin(venue, update) {
  const isAtPlay = update.you && update.view.type !== "LobbyView";
  const text = venue.message || (venue.closed && isAtPlay ? _("Closing time: no new games") : "");
  return text && h("p.bulletin", { "data-name": "bulletin" }, text);
}

/**
 * @param {Host} host
 * @param {Wire.Announcement} event
 */
function nextEvent(host, event) {
  const time = timeLeftText(viewLeftMs(host.latest, event.starts_in_ms));
  let note = event.entered
    ? _("You are in · starts in {time}", { time })
    : _("Tap to join · starts in {time}", { time });
  if (innerWidth < NARROW_PX) note = `${event.entered ? _("You are in") : _("Join")} · ${time}`;
  const join = () => host.send({ type: "JoinTournament", tournament: event.tournament, stay: true });
  const title = [event.host && emblem(event.host.emblem), event.words.title];
  return button("join_next", title, !event.entered && join, { look: "next-event", note });
}

/**
 * @param {Host} host
 * @param {Wire.You} you
 * @param {Screen} screen
 */
async function openMenu(host, you, screen) {
  const spelling = !you.guest && /[^ -~]|_/.test(you.name) && (await host.spelling());
  const items = (screen.menu ? screen.menu() : []).concat(
    { name: "emblem", text: _("My emblem"), act: () => host.open(emblemPage) },
    { name: "settings", text: _("Settings"), act: () => host.open(preferencesPage) },
    you.guest
      ? { name: "keep_chips", text: _("Keep my chips"), act: () => host.open(createAccountPage) }
      : [],
    { name: "sign_out", text: _("Sign out"), act: () => signOut(host) },
  );
  const buttons = items.map(({ name, text, act }) =>
    button(name, text, () => {
      closeDialog();
      act();
    }),
  );
  const advice = spelling && h("p.soft", null, _("At a kiosk, sign in as {spelling}", { spelling }));
  const close = { name: "close", text: _("Close"), look: "quiet" };
  dialog(you.name, h("div.menu", null, advice, buttons), [close]);
}
