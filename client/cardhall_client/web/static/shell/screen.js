// What a screen is, and what it may ask of the page that holds it.

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element fills the room under the top bar
 * @property {(update: Wire.Update) => void} show once for each update, when the element is in the page
 * @property {() => void} [draw] again, with no news: four times a second, and on a resize or a new language
 * @property {() => string} [title]
 * @property {() => string} [leavingCost] if it says anything, Back asks first
 * @property {() => number} [chipsNotShown] paid for a result that the picture has yet to reach
 * @property {() => MenuItem[]} [menu] its own entries in the top bar's menu
 * @property {(event: KeyboardEvent) => boolean} [key] whether it took the key; buttons' shortcuts come next
 * @property {() => void} [close] it has left the page
 *
 * @typedef {{name: string, text: string, act: () => unknown}} MenuItem
 * @typedef {(host: Host) => Screen} Opener
 *
 * @typedef {object} Host
 * @property {Wire.Update} latest
 * @property {Wire.Venue} venue
 * @property {Wire.Preferences} preferences
 * @property {boolean} busy a request awaits its answer
 * @property {(action: Wire.Action, options?: {quiet?: boolean}) => Promise<string | null>} send
 *   Requests go in order. Resolves, after its update is shown, to null or the refusal in the player's
 *   language. That is toasted too, unless `quiet`.
 * @property {(action: Wire.Action) => void} leave sends it, after asking if the screen has a `leavingCost`
 * @property {() => Promise<string | null>} spelling what the player must type at a kiosk, if not their name
 * @property {(page: Opener) => void} open lays a page over the screen, until Back or a new kind of screen
 * @property {() => void} close takes that page away
 * @property {() => void} draw the top bar and the screen, now
 * @property {(changes: Partial<Wire.Preferences>) => void} prefer
 */

export {};
