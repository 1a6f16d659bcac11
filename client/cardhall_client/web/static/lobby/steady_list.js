// A list whose rows never move under a finger: each keeps its place, and one that goes leaves its ghost.

const GHOST_MS = 10000;

/** @template {{id: number}} T */
export class SteadyList {
  constructor() {
    /** @type {{item: T, seenAtMs: number}[]} */
    this._rows = [];
  }

  /** @param {T[]} items */
  rows(items) {
    const [rows, nowMs] = [this._rows, performance.now()];
    const isListed = (/** @type {{item: T}} */ row) => items.some((item) => item.id === row.item.id);
    const isFree = (/** @type {{item: T, seenAtMs: number}} */ row) =>
      !isListed(row) && nowMs - row.seenAtMs > GHOST_MS;
    for (const item of items) {
      const own = rows.findIndex((row) => row.item.id === item.id);
      const index = own < 0 ? rows.findIndex(isFree) : own;
      rows[index < 0 ? rows.length : index] = { item, seenAtMs: nowMs };
    }
    while (rows.length && isFree(rows[rows.length - 1])) rows.pop();
    return rows.map((row) => ({ item: row.item, isGone: !isListed(row) }));
  }
}
