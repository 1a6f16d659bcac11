// The dealer says how long was left when it sent an update, and the page counts down from there.

import { _ } from "./words.js";

/** @type {WeakMap<object, number>} */
const arrivedAtMs = new WeakMap();

/** @param {object} update */
export function noteArrival(update) {
  arrivedAtMs.set(update, performance.now());
}

/**
 * What is left now of `clock.left_ms`.
 * @param {object} update
 * @param {number} sentMs
 */
export function leftMs(update, sentMs) {
  const nowMs = performance.now();
  return Math.max(sentMs - (nowMs - (arrivedAtMs.get(update) || nowMs)), 0);
}

/**
 * What is left now of a countdown in the view, which may have waited at the gateway.
 * @param {Wire.Update} update
 * @param {number} sentMs
 */
export function viewLeftMs(update, sentMs) {
  return leftMs(update, sentMs - update.age_ms);
}

/**
 * How long ago the dealer made the view.
 * @param {Wire.Update} update
 */
export function viewAgeMs(update) {
  const nowMs = performance.now();
  return update.age_ms + nowMs - (arrivedAtMs.get(update) || nowMs);
}

/**
 * `4:05`
 * @param {number} seconds
 */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * `4:05`, or beyond an hour `2 h 5 min`.
 * @param {number} ms
 */
export function timeLeftText(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds <= 3600) return clockText(seconds);
  return _("{hours} h {minutes} min", {
    hours: Math.floor(seconds / 3600),
    minutes: Math.floor(seconds / 60) % 60,
  });
}
