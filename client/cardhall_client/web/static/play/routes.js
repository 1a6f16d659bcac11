// Which screen shows an update. A screen stays for as long as the answer is the same function.

import { tableScreen } from "../blackjack/table.js";
import { lobbyScreen } from "../lobby/lobby.js";
import { soloScreen } from "../solitaire/solo.js";
import { tournamentScreen } from "../tournament/screen.js";
import { closedScreen, hasNothingToFinish } from "./closed.js";
import { welcomeScreen } from "./welcome.js";

/**
 * @param {Wire.Update} update
 * @param {Wire.Venue} venue
 * @returns {import("../shell/screen.js").Opener}
 */
export function screenFor(update, venue) {
  if (venue.closed && hasNothingToFinish(update)) return closedScreen;
  if (!update.you) return welcomeScreen;
  switch (update.view.type) {
    case "TableView":
      return tableScreen;
    case "SoloView":
      return soloScreen;
    case "TournamentView":
      return tournamentScreen;
    default:
      return lobbyScreen;
  }
}
