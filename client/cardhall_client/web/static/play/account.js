// Signing in, making an account, and signing out.

import { dialog } from "../shell/dialogs.js";
import { h, make, patch } from "../shell/dom.js";
import { play } from "../shell/sound.js";
import { choice } from "../shell/widgets.js";
import { _, chipsText } from "../shell/words.js";

/**
 * @typedef {import("../shell/screen.js").Host} Host
 * @typedef {import("../shell/screen.js").Opener} Opener
 * @typedef {import("../shell/dom.js").Child} Child
 */

const PIN_DIGITS = { least: 4, most: 8 };

/** @type {Opener} */
export function signInPage(host) {
  let byCode = false;
  const ways = () =>
    choice(
      "way",
      _("Sign in"),
      [
        [false, _("Name and PIN")],
        [true, _("Sign in with a code")],
      ],
      byCode,
      (chosen) => {
        byCode = chosen;
        host.draw();
      },
    );
  const withCode = () => [
    h("p", null, _("Sign in at a kiosk and choose “Move to my phone”. It shows a code that works once.")),
    field("code", _("Code"), { autocomplete: "one-time-code", inputmode: "numeric" }),
  ];
  return formPage(host, "sign_in", {
    title: () => _("Welcome back"),
    body: () => [
      ways(),
      byCode ? withCode() : [nameField(), pinField("pin", _("PIN"), "current-password"), pinWarning()],
    ],
    submitText: () => _("Sign in"),
    request: ({ name, pin, code }) =>
      byCode ? { type: "SignInWithCode", code } : { type: "SignIn", name, pin },
  });
}

/** @type {Opener} */
export function createAccountPage(host) {
  return formPage(host, "create_account", {
    title: () => (host.latest.you ? _("Keep your chips") : _("Create an account")),
    body: () => [
      h("p", null, _("Choose a name. It keeps your chips and results, wherever you play here.")),
      nameField(),
      pinField("pin", _("Choose a PIN of {least} to {most} digits.", PIN_DIGITS), "new-password"),
      pinField("again", _("Type your PIN once more."), "new-password"),
      pinWarning(),
    ],
    submitText: () => _("Create an account"),
    request: ({ name, pin, again }) =>
      pin === again ? { type: "CreateAccount", name, pin } : _("Those PINs differ. Choose one again."),
  });
}

/**
 * A guest's chips would be gone, so they are first offered an account.
 * @param {Host} host
 */
export async function signOut(host) {
  const { you } = host.latest;
  // An empty wallet that may not be topped up means that its chips are staked.
  if (you && you.guest && (you.chips || !you.can_top_up)) {
    const text = you.chips
      ? _("You have {chips} chips. An account keeps them for next time.", { chips: chipsText(you.chips) })
      : _("Your chips are on the table. An account keeps them for next time.");
    const answer = await dialog(_("Keep your chips?"), text, [
      { name: "keep", text: _("Keep my chips"), look: "primary" },
      { name: "leave", text: _("Sign out"), look: "danger" },
      { name: "stay", text: _("Keep playing"), look: "quiet" },
    ]);
    if (answer === "keep") host.open(createAccountPage);
    if (answer !== "leave") return;
  }
  host.leave({ type: "SignOut" });
}

/**
 * @param {Host} host
 * @param {string} name
 * @param {object} parts
 * @param {() => string} parts.title
 * @param {() => Child} parts.body
 * @param {() => string} parts.submitText
 * @param {(entries: Record<string, string>) => Wire.Action | string} parts.request or what is wrong
 */
function formPage(host, name, { title, body, submitText, request }) {
  const element = make("div.page", { "data-screen": name });
  let complaint = "";

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (host.busy) return;
    const inputs = Array.from(element.querySelectorAll("input"));
    const action = request(
      Object.assign({}, ...inputs.map((input) => ({ [input.name]: input.value.trim() }))),
    );
    complaint = (typeof action === "string" ? action : await host.send(action, { quiet: true })) || "";
    if (complaint) play("refuse");
    draw();
  }

  function draw() {
    const problem = h("p.bad", { key: "complaint", role: "alert", "data-name": "complaint" }, complaint);
    const submit = h("button.button.primary.large", { type: "submit", "data-name": "submit" }, submitText());
    patch(element, h("form.column.panel", { method: "post", onsubmit }, body(), problem, submit));
  }
  return { element, show: draw, draw, title };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {import("../shell/dom.js").Props} props
 */
function field(name, label, props) {
  const input = h(
    "input",
    Object.assign({ name, required: true, maxlength: 100, spellcheck: "false" }, props),
  );
  return h("label.field", { key: name }, h("span.soft.small", null, label), input);
}

function nameField() {
  return field("name", _("Name"), { autocomplete: "username", autocorrect: "off" });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} autocomplete
 */
function pinField(name, label, autocomplete) {
  return field(name, label, { type: "password", inputmode: "numeric", autocomplete });
}

function pinWarning() {
  const text = _("Others on this Wi-Fi may be able to read your PIN. Never use a bank card's.");
  return location.protocol === "http:" && h("p.soft.small", { key: "warning" }, text);
}
