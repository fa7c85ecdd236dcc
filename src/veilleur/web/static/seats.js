// The Players panel: what players may do, their links, and the network.

import { dialog, openDialog } from "./dialogs.js";
import { attempt, clickHandlers, submitHandlers } from "./page.js";
import { change, request } from "./transport.js";

/** @param {string | null} shown the character whose code is to be unfolded, or "" for the shared screen */
const showPanel = (shown = null) => openDialog(`panel/players?${new URLSearchParams(shown === null ? {} : { shown })}`);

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

/** @param {HTMLButtonElement} button whose value is "in" or "out" */
async function letPhones({ value }) {
  await request(`phones/${value}`);
  if (dialog.open) await openDialog(dialog.source);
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

Object.assign(clickHandlers, { link: makeLink, revoke, "copy-link": copyLink, phones: letPhones });
Object.assign(submitHandlers, { "share-link": shareLink });
