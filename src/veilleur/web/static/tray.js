// The GM's tray of the players' proposals. Working it leaves the ticks, the bars and the cursor as they were.

import { focusQuestion } from "./cursor.js";
import { dialog, openDialog } from "./dialogs.js";
import { stepOf } from "./forms.js";
import { clickHandlers, Refusal, submitHandlers } from "./page.js";
import { change } from "./transport.js";
import "./steady_tray.js";

/** @typedef {HTMLButtonElement & { form: HTMLFormElement }} FormButton */

const tray = /** @type {HTMLElement} */ (document.getElementById("proposals"));

/** @type {EventTarget | null} Where the cursor was before it came into the tray. */
let origin = null;

tray.addEventListener("focusin", ({ relatedTarget }) => {
  if (!(relatedTarget instanceof Node && tray.contains(relatedTarget))) origin = relatedTarget;
});
// A figure is altered by typing over it.
tray.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
// A click on a button would take the cursor out of the field in which the GM is typing.
tray.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && !event.target.matches("input")) event.preventDefault();
});

/**
 * Return the figure that the GM has typed in place of the player's, under its argument's name, or null.
 * @param {HTMLFormElement} row
 */
function alteredFigure(row) {
  const field = /** @type {HTMLInputElement | null} */ (row.querySelector("[name=figure]"));
  return field && field.value !== field.defaultValue ? { [`${field.dataset.argument}`]: field.value } : null;
}

/**
 * The cursor goes back before the reply, since the row is about to go and the GM may type on.
 * @param {HTMLFormElement} row
 */
function giveCursorBack(row) {
  if (row.contains(document.activeElement) && origin instanceof HTMLElement) origin.focus({ preventScroll: true });
}

/** @param {HTMLFormElement} row */
async function play(row) {
  if (row.dataset.waits) throw new Refusal(row.dataset.waits);
  const step = alteredFigure(row);
  giveCursorBack(row);
  await change(`api/proposals/${row.dataset.key}/accept`, step ? { step } : {});
}

/** @param {FormButton} button */
async function drop({ form: row }) {
  giveCursorBack(row);
  await change(`api/proposals/${row.dataset.key}`, {}, { method: "DELETE" });
}

/** @param {FormButton} button */
async function openWholeForm({ form: row }) {
  /** @type {{ action: string, who: string[] }} */
  const { action, who, ...given } = { ...JSON.parse(`${row.dataset.inForm}`), ...alteredFigure(row) };
  const query = new URLSearchParams([...who.map((name) => ["who", name]), ["given", JSON.stringify(given)]]);
  await openDialog(`form/${action}?${query}`);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  Object.assign(form.dataset, { send: "proposal", proposal: row.dataset.key });
}

/** @param {HTMLFormElement} form */
async function playAltered(form) {
  await change(`api/proposals/${form.dataset.proposal}/accept`, { step: stepOf(form) });
  dialog.close();
  if (document.querySelector(".question")) focusQuestion();
}

Object.assign(submitHandlers, { "play-proposal": play, proposal: playAltered });
Object.assign(clickHandlers, { "alter-proposal": openWholeForm, "drop-proposal": drop });
