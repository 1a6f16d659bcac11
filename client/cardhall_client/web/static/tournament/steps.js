// What a button does about a tournament. The gateway chooses the step: see text/next_step.py.

import { createAccountPage } from "../play/account.js";

/**
 * @param {import("../shell/screen.js").Host} host
 * @param {import("./screen.js").Step} step
 */
export function taking(host, { name, action }) {
  if (name === "account") return () => host.open(createAccountPage);
  return action && (() => host.send(action));
}
