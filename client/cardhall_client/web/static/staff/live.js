// Keeps a page live. It asks for itself again and changes only what differs, so typing and scrolling go on.

const EVERY_MS = 1500;
const PATIENCE_MS = 6000;
// Nothing moves from under a finger.
const AFTER_A_TOUCH_MS = 600;

const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const stale = /** @type {HTMLElement} */ (document.getElementById("stale"));
let touchedAt = -Infinity;

/** @param {Node} node */
const keyOf = (node) => node.nodeName + (node instanceof Element ? `#${node.getAttribute("id") || ""}` : "");

/** @param {Node} shown @param {Node} wanted */
function match(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  if (shown.matches("select, input:not([type=hidden])") || shown.isEqualNode(wanted)) return;
  for (const name of new Set([...shown.attributes, ...wanted.attributes].map((each) => each.name))) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  let next = shown.firstChild;
  for (const child of [...wanted.childNodes]) {
    let same = next;
    // Only what has an id is looked for further on.
    const hasId = child instanceof Element && child.hasAttribute("id");
    while (hasId && same && keyOf(same) !== keyOf(child)) same = same.nextSibling;
    if (!same || keyOf(same) !== keyOf(child)) {
      shown.insertBefore(child, next);
      continue;
    }
    removeBetween(next, same);
    match(same, child);
    next = same.nextSibling;
  }
  removeBetween(next, null);
}

/** @param {ChildNode | null} first @param {ChildNode | null} end */
function removeBetween(first, end) {
  for (let node = first; node && node !== end; ) {
    const after = node.nextSibling;
    node.remove();
    node = after;
  }
}

/** @param {Document | null} page The gateway's own, in which all that anyone typed is escaped. */
function show(page) {
  const wanted = page && page.getElementById("live");
  if (page && page.getElementById("outside")) location.reload();
  stale.hidden = Boolean(wanted);
  if (wanted && performance.now() - touchedAt > AFTER_A_TOUCH_MS) match(live, wanted);
}

function ask() {
  if (document.hidden) {
    setTimeout(ask, EVERY_MS / 5);
    return;
  }
  const request = new XMLHttpRequest();
  request.open("GET", `${location.pathname}?live=${live.dataset.stamp}`);
  request.responseType = "document";
  request.timeout = PATIENCE_MS;
  request.onloadend = () => {
    setTimeout(ask, EVERY_MS);
    show(request.responseXML);
  };
  request.send();
}

addEventListener("pointerdown", () => (touchedAt = performance.now()));
setTimeout(ask, EVERY_MS);
