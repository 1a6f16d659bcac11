// The sound, note or toast that goes with each event, as the playback comes to it.

import { toast } from "../shell/dialogs.js";
import { play } from "../shell/sound.js";
import { _ } from "../shell/words.js";

const NOTE_MS = 1800;
const SHUFFLE_MS = 1300;
const PLAQUE_MS = 2200;

export class Effects {
  constructor() {
    /** @type {Map<number, {text: string, untilMs: number}>} */
    this._notes = new Map();
    this._shufflingUntilMs = this._payingUntilMs = 0;
  }

  get isShuffling() {
    return performance.now() < this._shufflingUntilMs;
  }

  get isPaying() {
    return performance.now() < this._payingUntilMs;
  }

  /**
   * What a seat has just done.
   * @param {number} place
   */
  note(place) {
    const note = this._notes.get(place);
    return note && performance.now() < note.untilMs ? note.text : "";
  }

  /**
   * @param {import("./playback.js").TableEvent[]} events
   * @param {import("./viewer.js").Viewer} viewer
   * @param {number} net the viewer's, if the round is settled
   */
  play(events, viewer, net) {
    const nowMs = performance.now();
    // Several at once, after a skip, make each sound once.
    /** @type {Set<import("../shell/sound.js").Sound>} */
    const sounds = new Set();
    for (const event of events) {
      switch (event.type) {
        case "RoundBegan":
          this._payingUntilMs = 0;
          this._notes.clear();
          break;
        case "CardDealt":
        case "DealerDrew":
        case "HoleDealt":
          sounds.add("deal");
          break;
        case "HoleTurned":
          sounds.add("flip");
          break;
        case "Shuffled":
          sounds.add("shuffle");
          this._shufflingUntilMs = nowMs + SHUFFLE_MS;
          break;
        case "Played":
          this._notes.set(event.place, { text: event.words.move, untilMs: nowMs + NOTE_MS });
          break;
        case "ClockPlayed":
          if (viewer.places.includes(event.place)) toast(event.words.notice);
          break;
        case "Settled":
          this._payingUntilMs = nowMs + PLAQUE_MS;
          this._notes.clear();
          sounds.add(net > 0 ? "win" : "chips");
          break;
        case "RoundVoid":
          toast(_("The cards ran out, so all stakes go back."));
          break;
        case "SeatFreed":
          if (event.player === viewer.id)
            toast(_("You sat out a few rounds, so your seat is free for others."));
      }
    }
    sounds.forEach((sound) => play(sound));
  }
}
