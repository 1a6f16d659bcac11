// What lies over a screen: a toast, a question, a sheet. And what is only said, to a screen reader.

import { h, make, patch } from "./dom.js";
import { button } from "./widgets.js";
import { _ } from "./words.js";

const TOAST_MS = 3500;

const toasts = document.body.appendChild(make("div.toasts", { role: "status" }));
const spoken = document.body.appendChild(
  make("div.unseen", { "aria-live": "assertive", "data-name": "spoken" }),
);
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  patch(toasts, h("p.toast", { key: text }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => patch(toasts), TOAST_MS + 20 * text.length);
}

/** @param {string} text */
export function announce(text) {
  patch(spoken, text);
}

/**
 * @typedef {{name: string, text: string, look?: string}} Answer
 * @typedef {Promise<string | null> & {close: (name?: string | null) => void}} Asking
 */

/** @type {Asking | null} */
let open = null;

/**
 * Resolves to the name of the answer, or to null if it was dismissed or another took its place.
 * @param {string} title
 * @param {import("./dom.js").Child} body
 * @param {Answer[]} [answers]
 * @returns {Asking}
 */
export function dialog(title, body, answers = [{ name: "close", text: _("OK"), look: "primary" }]) {
  closeDialog();
  const opener = document.activeElement;
  /** @type {(name: string | null) => void} */
  let resolve;
  /** @param {string | null} [name] */
  function close(name = null) {
    if (open !== asking) return;
    open = null;
    veil.remove();
    if (opener instanceof HTMLElement) opener.focus();
    resolve(name);
  }
  const sheet = make(
    "div.sheet",
    { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1 },
    h("h2", null, title),
    h("div.sheet-body", null, typeof body === "string" ? h("p", null, body) : body),
    h(
      "div.answers",
      null,
      answers.map(({ name, text, look }) => button(name, text, () => close(name), { look })),
    ),
  );
  const veil = document.body.appendChild(make("div.veil", null, sheet));
  veil.onclick = (event) => {
    if (event.target === veil) close();
  };
  veil.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key === "Tab") keepFocusIn(sheet, event);
  };
  sheet.focus();
  const asking = Object.assign(new Promise((settle) => (resolve = settle)), { close });
  open = asking;
  return asking;
}

/** Returns whether there was one. */
export function closeDialog() {
  const was = open;
  if (was) was.close();
  return was !== null;
}

/**
 * Before something is lost. Resolves to whether to go ahead.
 * @param {string} title
 * @param {string} cost
 * @param {string} yes
 */
export async function confirm(title, cost, yes) {
  const answers = [
    { name: "stay", text: _("Keep playing"), look: "primary" },
    { name: "leave", text: yes, look: "danger" },
  ];
  return (await dialog(title, cost, answers)) === "leave";
}

/**
 * @param {HTMLElement} sheet
 * @param {KeyboardEvent} event
 */
function keepFocusIn(sheet, event) {
  const stops = /** @type {HTMLElement[]} */ (Array.from(sheet.querySelectorAll("button, input, a")));
  if (event.shiftKey) stops.reverse();
  if (document.activeElement === stops[stops.length - 1] || document.activeElement === sheet) {
    event.preventDefault();
    stops[0].focus();
  }
}
