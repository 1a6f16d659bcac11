// Buttons and the like, as descriptions for `patch`.

import { h } from "./dom.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {(() => unknown) | false | null | undefined} Act none greys the control, which stays where it is
 * @typedef {object} ButtonOptions
 * @property {string} [look] classes: "primary", "quiet", "danger", "large", or the screen's own
 * @property {string} [note] small print under the text
 * @property {string} [shortcut] a key that presses it
 * @property {string} [label] for a screen reader, if the text will not do
 */

/**
 * @param {string} name for tests, and to keep the element from one patch to the next
 * @param {Child} text
 * @param {Act} act
 * @param {ButtonOptions} [options]
 */
export function button(name, text, act, { look, note, shortcut, label } = {}) {
  // `disabled` would drop a keyboard's focus each time that the turn passed.
  const props = {
    key: name,
    class: look,
    type: "button",
    "data-name": name,
    "aria-disabled": !act,
    "aria-label": label,
    "aria-keyshortcuts": shortcut,
    onclick: act && (() => act()),
  };
  return h("button.button", props, h("span", null, text), note && h("small", null, note));
}

/**
 * One of a few, side by side.
 * @template T
 * @param {string} name
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(name, label, options, chosen, choose) {
  const buttons = options.map(([value, text]) => {
    const props = { type: "button", "data-name": `${name}:${value}`, "aria-pressed": value === chosen };
    return h("button", Object.assign(props, { onclick: () => choose(value) }), text);
  });
  return h("div.choice", { key: name, role: "group", "aria-label": label }, buttons);
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/**
 * Presses the button that has this key as its shortcut.
 * @param {Element} within
 * @param {KeyboardEvent} event
 */
export function pressShortcut(within, event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target instanceof HTMLInputElement) return;
  const buttons = Array.from(within.querySelectorAll("button[aria-keyshortcuts][aria-disabled=false]"));
  const key = event.key.toLowerCase();
  const found = buttons.find((each) => String(each.getAttribute("aria-keyshortcuts")).toLowerCase() === key);
  if (found instanceof HTMLElement) {
    event.preventDefault();
    found.click();
  }
}
