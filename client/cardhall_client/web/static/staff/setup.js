// What Set up does without a new page: hides the fields of other formats, follows the house edge, and prints.

const AGAIN_MS = 1000;

const form = /** @type {HTMLFormElement | null} */ (document.querySelector("form.settings"));
const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const edges = all(".edge");
let timer = 0;

function showFormat() {
  const format = /** @type {HTMLSelectElement} */ (document.getElementById("format"));
  for (const field of all("[data-formats]")) field.hidden = !(field.dataset.formats || "").split(" ").includes(format.value);
}

/** One at a time, as that is how the dealer works them out. */
async function followEdges() {
  const edge = edges.find((each) => each.dataset.ask);
  if (!edge) return;
  const asked = edge.dataset.ask || "";
  const answer = await fetch(asked)
    .then((response) => response.json())
    .catch(() => null);
  if (edge.dataset.ask !== asked) return;
  if (answer) {
    if (edge.textContent !== answer.text) edge.textContent = answer.text;
    edge.dataset.ask = answer.ask_again;
  }
  clearTimeout(timer);
  timer = window.setTimeout(followEdges, edge.dataset.ask ? AGAIN_MS : 0);
}

/** @param {HTMLFormElement} filled */
function askForEdge(filled) {
  const rules = new URLSearchParams();
  new FormData(filled).forEach((value, name) => name.startsWith("rules.") && rules.set(name, String(value)));
  edges[0].dataset.ask = `/staff/setup/edge?${rules}`;
  followEdges();
}

if (form) {
  form.addEventListener("change", () => (edges.length ? askForEdge(form) : showFormat()));
  // Going back to a page brings back what was chosen in it.
  addEventListener("pageshow", () => form.dispatchEvent(new Event("change")));
} else followEdges();

for (const button of all("#print")) {
  button.hidden = false;
  button.onclick = () => print();
}
