// The Players panel: what players may do, their links, who is there, and how phones reach the table.

import { dialog, fetchHtml, openDialog } from "./dialogs.js";
import { nodesOf } from "./markup.js";
import { mergeChildren } from "./merge.js";
import { attempt, clickHandlers, Refusal, submitHandlers } from "./page.js";
import { change, request } from "./transport.js";

/** @param {string | null} shown the character whose code is to be unfolded, or "" for the shared screen */
const showPanel = (shown = null) => openDialog(`panel/players?${new URLSearchParams(shown === null ? {} : { shown })}`);

let lastRefresh = 0;

/** Bring the panel up to date if it is open, and leave alone what is unfolded or being typed. */
async function refreshPanel() {
  const panel = dialog.querySelector("#players-panel");
  if (!dialog.open || !panel) return;
  const own = ++lastRefresh;
  const fresh = nodesOf(await fetchHtml("panel/players"));
  if (own === lastRefresh) mergeChildren(panel, fresh.querySelector("#players-panel"));
}

async function storeRights() {
  const chosen = /** @type {HTMLInputElement} */ (dialog.querySelector("[name=players_act]:checked"));
  await change("api/settings", { players_act: chosen.value }, { method: "PATCH" });
}

/** @param {HTMLButtonElement} button whose value is the character's name, or empty for the shared screen */
async function makeLink({ value: who }) {
  if (who && dialog.querySelector(".rights[data-unsaved]")) await storeRights();
  await change("api/links", { who: who || null });
  await showPanel(who);
}

/** @param {HTMLButtonElement} button whose value lists the names */
async function revoke({ value }) {
  for (const who of JSON.parse(value)) await change("api/links", { who: who || null, revoke: true });
  await showPanel();
}

/** @param {HTMLFormElement} form */
async function shareLink(form) {
  await change("api/links", { who: new FormData(form).get("who"), with: form.dataset.with });
  await showPanel();
}

/** @param {HTMLButtonElement} button */
function copyLink(button) {
  /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
  // navigator.clipboard is not there over plain http.
  if (document.execCommand("copy")) button.textContent = `${button.dataset.done}`;
}

/** A GM who has typed services of their own does not want the former ones to be contacted. */
function refuseUnsavedServices() {
  const form = /** @type {HTMLFormElement | null} */ (dialog.querySelector("[data-send=phone-services]"));
  if (!form) return;
  const fields = [...form.querySelectorAll("input")];
  if (fields.some((field) => field.value !== field.defaultValue || field.checked !== field.defaultChecked)) {
    form.closest("details")?.setAttribute("open", "");
    throw new Refusal(form.dataset.saveFirst);
  }
}

/** @param {HTMLButtonElement} button whose value is "in", "out" or "new-links" */
async function letPhones({ value }) {
  if (value === "in") refuseUnsavedServices();
  await request(`phones/${value}`);
  if (dialog.open) await openDialog(dialog.source);
}

/**
 * @param {FormDataEntryValue | null} typed
 * @param {string} scheme which is added to a bare name
 */
const addressesIn = (typed, scheme) =>
  `${typed}`
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((address) => (/^(stun|turn)s?:|:\/\//i.test(address) ? address : `${scheme}:${address}`));

/**
 * Return the STUN and TURN servers of the form, or null for the library's own.
 * @param {FormData} typed
 */
function iceServersIn(typed) {
  if (typed.has("no_server")) return [];
  const [stun, turn] = [addressesIn(typed.get("stun"), "stun"), addressesIn(typed.get("turn"), "turn")];
  const [username, credential] = [`${typed.get("username")}`.trim(), `${typed.get("credential")}`.trim()];
  const servers = [];
  if (stun.length) servers.push({ urls: stun });
  if (turn.length || username || credential) servers.push({ urls: turn, username, credential });
  return servers.length ? servers : null;
}

/** @param {{broker: FormDataEntryValue | null, ice: object[] | null}} services */
async function storeServices(services) {
  await request("phones/services", { body: services });
  await openDialog("panel/players?services");
  dialog.source = "panel/players"; // they are unfolded, and said to be saved, only this once
}

/** @param {HTMLFormElement} form */
function setServices(form) {
  const typed = new FormData(form);
  return storeServices({ broker: typed.get("broker"), ice: iceServersIn(typed) });
}

/** @param {string} address */
async function chooseAddress(address) {
  await change("address", { address });
  await openDialog(dialog.source);
}

dialog.addEventListener("change", (/** @type {Event} */ { target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "address") attempt(() => chooseAddress(value));
  if (name === "players_act") attempt(storeRights);
});

/** @param {Event} event */
function showWholeCode({ target }) {
  /** @type {HTMLElement} */ (target).querySelector(":scope[open] > .code")?.scrollIntoView({ block: "nearest" });
}

dialog.addEventListener("toggle", showWholeCode, { capture: true });

const sign = /** @type {HTMLElement} */ (document.getElementById("presence"));
sign.addEventListener("filling", () => attempt(refreshPanel));

Object.assign(clickHandlers, {
  link: makeLink,
  revoke,
  "copy-link": copyLink,
  phones: letPhones,
  "default-services": () => storeServices({ broker: null, ice: null }),
});
Object.assign(submitHandlers, { "share-link": shareLink, "phone-services": setServices });
