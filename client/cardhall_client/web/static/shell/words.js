// Every word on screen passes through here, and is looked up in the kiosk's own catalogue.

export const LANGUAGES = { en: "English", es: "Español" };

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{thousands: string, decimal: string, phrases: Map<string, string | string[]>}} Catalogue */

/** @type {Catalogue} */
const ENGLISH = { thousands: ",", decimal: ".", phrases: new Map() };
const catalogues = new Map([["en", ENGLISH]]);
let language = "en";
let spoken = ENGLISH;

export function currentLanguage() {
  return language;
}

/**
 * Resolves once it is spoken. One that the hall lacks is English.
 * @param {string} code
 */
export async function useLanguage(code) {
  const known = code in LANGUAGES ? code : "en";
  if (!catalogues.has(known)) {
    const { thousands, decimal, phrases } = await (await fetch(`/words/${known}.json`)).json();
    catalogues.set(known, { thousands, decimal, phrases: new Map(Object.entries(phrases)) });
  }
  spoken = catalogues.get(known) || ENGLISH;
  document.documentElement.lang = language = known;
}

/**
 * The message must be written out in double quotes, for the catalogue's test to find.
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values) {
  const found = spoken.phrases.get(message);
  return filled((Array.isArray(found) ? found[0] : found) || message, values || {});
}

/**
 * `{count}` is filled in too. Both languages have the singular for one, and the plural for the rest.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const found = spoken.phrases.get(singular);
  const forms = Array.isArray(found) ? found : [singular, plural];
  return filled(forms[count === 1 ? 0 : 1], Object.assign({ count }, values));
}

/**
 * `1,250`, `7.5`, or when signed `+15`.
 * @param {number} tenths
 */
export function chipsText(tenths, signed = false) {
  const sign = tenths < 0 ? "−" : signed && tenths ? "+" : "";
  const { thousands, decimal } = spoken;
  const whole = String(Math.floor(Math.abs(tenths) / 10)).replace(/\B(?=(\d{3})+$)/g, thousands);
  return sign + whole + (tenths % 10 ? decimal + (Math.abs(tenths) % 10) : "");
}

/** @param {{name: string, bot: boolean}} player */
export function playerName(player) {
  return player.bot ? _("{name} (bot)", { name: player.name }) : player.name;
}

/** @param {number} count */
export function playersText(count) {
  return ngettext("{count} player", "{count} players", count);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? String(values[name]) : whole));
}
