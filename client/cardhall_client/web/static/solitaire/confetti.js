// A shower of paper, which falls once.

import { isStill } from "../shell/cards.js";
import { h, make } from "../shell/dom.js";

const SCRAPS = 70;
const LONGEST_FALL_MS = 5500;

/** @param {HTMLElement} over */
export function confetti(over) {
  if (isStill()) return;
  const scraps = Array.from({ length: SCRAPS }, () =>
    h("i", {
      style: {
        left: `${100 * Math.random()}%`,
        "--drift": `${30 * Math.random() - 15}vmin`,
        "--spin": `${360 + 900 * Math.random()}deg`,
        "animation-delay": `${1.5 * Math.random()}s`,
        "animation-duration": `${2.2 + 1.6 * Math.random()}s`,
      },
    }),
  );
  const shower = over.appendChild(make("div.confetti", { "aria-hidden": true }, scraps));
  setTimeout(() => shower.remove(), LONGEST_FALL_MS);
}
