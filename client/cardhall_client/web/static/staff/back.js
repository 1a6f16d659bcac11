// Back can bring a page out of memory with its stamp spent. Its order, given anew, would then pass for a repeat.

const STAMP_BYTES = 8;

/** @type {HTMLFormElement | undefined} */
let sent;

/** @param {HTMLFormElement} form */
function stampAnew(form) {
  const stamp = /** @type {HTMLInputElement} */ (form.elements.namedItem("stamp"));
  const bytes = crypto.getRandomValues(new Uint8Array(STAMP_BYTES));
  stamp.value = stamp.value.replace(/\w+$/, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.matches("[method=post]")) sent = form;
});
addEventListener("pageshow", (event) => {
  if (!event.persisted || !sent) return;
  // A form of settings keeps what was typed in it: its revision tells the dealer if it is out of date.
  if (sent.matches(".settings")) stampAnew(sent);
  else location.reload();
});
