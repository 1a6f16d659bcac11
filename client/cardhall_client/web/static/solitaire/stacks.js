// A board as 52 numbered pieces, each followed from one view to the next so that it can fly.
//
// A view only counts its face-down cards, and withholds some faces from spectators, so which piece went
// where is inferred. A wrong guess costs an odd flight and no more: what shows comes from the newest view.

/** @typedef {{id: number, face: string}} Piece  Its face is a card, "back" or "blank". */
/** @typedef {Record<string, Piece[]>} Stacks  By zone, each from its bottom piece up. */
/** @typedef {{zone: string, card: string}} Grip  A card, with those that lie on it. */

const RANKS = "A23456789TJQK";

// Zones are named as moves name them.
export const STOCK = "stock";
export const WASTE = "w";
export const FOUNDATIONS = ["fC", "fD", "fH", "fS"];
export const PILES = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];
export const ZONES = [STOCK, WASTE, ...FOUNDATIONS, ...PILES];
export const WASTE_SHOWN = 3;
export const DECK_SIZE = 52;

/** @param {string} face */
export const isCard = (face) => face.length === 2;

/** @param {string} card */
export const foundationOf = (card) => `f${card[1]}`;

/** @param {Stacks} stacks */
export const cardsHome = (stacks) => FOUNDATIONS.reduce((sum, zone) => sum + stacks[zone].length, 0);

/**
 * @template T
 * @param {(zone: string) => T} make
 * @returns {Record<string, T>}
 */
export const byZone = (make) => Object.assign({}, ...ZONES.map((zone) => ({ [zone]: make(zone) })));

/**
 * @param {Wire.BoardView} board
 * @returns {Stacks}
 */
export function stacksOf(board) {
  let id = 0;
  return byZone((zone) => facesIn(board, zone).map((face) => ({ id: id++, face })));
}

/**
 * The board's stacks, made of the same pieces as `before`.
 * @param {Stacks} before
 * @param {Wire.BoardView} board
 * @returns {Stacks}
 */
export function followed(before, board) {
  const faces = byZone((zone) => facesIn(board, zone));
  // Cards leave the stock and the waste top first, and a pile as a run.
  const inLeavingOrder = ZONES.map((zone) => (PILES.includes(zone) ? before[zone] : [...before[zone]].reverse()));
  const loose = new Set(/** @type {Piece[]} */ ([]).concat(...inLeavingOrder));
  const showing = new Map([...loose].filter((piece) => isCard(piece.face)).map((piece) => [piece.face, piece]));
  /** @param {Piece | undefined} piece */
  const take = (piece) => (piece && loose.delete(piece) ? piece : undefined);

  const recognised = byZone((zone) => faces[zone].map((face) => take(showing.get(face))));
  const unmoved = byZone((zone) => recognised[zone].map((piece, depth) => piece || take(before[zone][depth])));
  const moved = [...loose];
  return byZone((zone) =>
    unmoved[zone].map((known, depth) => {
      const piece = known || /** @type {Piece} */ (moved.shift());
      // A waste card keeps its face as it is covered, or it would turn over before the others land.
      const isCovered = zone === WASTE && depth < board.waste_size - WASTE_SHOWN;
      return isCovered ? piece : { id: piece.id, face: faces[zone][depth] };
    }),
  );
}

/**
 * The pieces that the grip lifts. None at all if its card has gone, or is buried.
 * @param {Stacks} stacks
 * @param {Grip} grip
 */
export function gripped(stacks, grip) {
  const stack = stacks[grip.zone];
  const depth = stack.map((piece) => piece.face).lastIndexOf(grip.card);
  return depth >= 0 && (PILES.includes(grip.zone) || depth === stack.length - 1) ? stack.slice(depth) : [];
}

/**
 * The stacks with the gripped pieces set down elsewhere, whether or not the rules allow it.
 * @param {Stacks} stacks
 * @param {Grip} grip
 * @param {string} to
 * @returns {Stacks}
 */
export function shifted(stacks, grip, to) {
  const pieces = gripped(stacks, grip);
  if (!pieces.length || to === grip.zone) return stacks;
  const changed = { [grip.zone]: stacks[grip.zone].slice(0, -pieces.length), [to]: [...stacks[to], ...pieces] };
  return Object.assign({}, stacks, changed);
}

/**
 * The dealer plays a won game's last cards all at once. These are the steps between, lowest card first.
 * @param {Stacks} before
 * @param {Stacks} won
 * @returns {Stacks[]}
 */
export function stepsHome(before, won) {
  const steps = [];
  let stacks = before;
  for (let depth = 0; depth < RANKS.length; depth++) {
    for (const home of FOUNDATIONS) {
      const piece = won[home][depth];
      const was = stacks;
      if (was[home].some((each) => each.id === piece.id)) continue;
      stacks = byZone((zone) => (zone === home ? [...was[zone], piece] : was[zone].filter((each) => each.id !== piece.id)));
      steps.push(stacks);
    }
  }
  return steps;
}

/**
 * @param {Wire.BoardView} board
 * @param {string} zone
 * @returns {string[]}
 */
function facesIn(board, zone) {
  /** @param {(string | null)[]} cards */
  const faceUp = (cards) => cards.map((card) => card || "blank");
  if (zone === STOCK) return Array(board.stock).fill("back");
  if (zone === WASTE) return [...Array(board.waste_size - board.waste.length).fill("back"), ...faceUp(board.waste)];
  if (FOUNDATIONS.includes(zone)) {
    return [...RANKS.slice(0, board.foundations[FOUNDATIONS.indexOf(zone)])].map((rank) => rank + zone[1]);
  }
  const pile = board.piles[PILES.indexOf(zone)];
  return [...Array(pile.face_down).fill("back"), ...faceUp(pile.face_up)];
}
