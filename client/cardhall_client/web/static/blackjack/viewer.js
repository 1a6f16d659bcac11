// Who is looking at a table: a seated player, or a spectator who may bet behind.

/** @typedef {ReturnType<typeof viewerOf>} Viewer */

/**
 * @param {Wire.Update} update
 * @param {Wire.TableView} view as it is shown
 */
export function viewerOf({ you, own }, view) {
  const id = you ? you.id : null;
  const seat = own && own.type === "SeatOwn" ? own : null;
  const places = seat ? (seat.places.length ? seat.places : [seat.place]) : [];
  const isMine = (/** @type {{player: Wire.PlayerView}} */ each) => each.player.id === id;
  const backed = view.spots.find((spot) => spot.behind.some(isMine)) || null;
  return {
    id,
    own: seat,
    backer: own && own.type === "BackerOwn" ? own : null,
    places,
    seats: view.seats.filter((each) => places.includes(each.place)),
    spots: view.spots.filter(isMine),
    backed,
    backing: (backed && backed.behind.find(isMine)) || null,
  };
}
