// What a player does with one thumb: whom they aim at, the figure that they type, and the button that sends it.

import { showWhatApplies, valuesOf } from "./fields.js";
import { attributeHandlers, clickHandlers, Refusal, submitHandlers } from "./page.js";
import { change } from "./transport.js";

/** @typedef {HTMLButtonElement & { form: HTMLFormElement }} FormButton */
/** @typedef {{ kind: string, lines: { text: string }[] }} Outcome */

const LINES_AFTER_A_ROLL = 2;
const RECEIPT_MILLISECONDS = 6000;

const pad = /** @type {HTMLElement} */ (document.getElementById("pad"));
const party = /** @type {HTMLElement} */ (document.getElementById("party"));
const receipt = /** @type {HTMLElement} */ (document.getElementById("receipt"));

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
const inputs = (selector, root) => [.../** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll(selector))];
const aim = () => /** @type {HTMLSelectElement | null} */ (pad.querySelector("[name=aim]"));
/** @param {string} kind */
const namesThatAre = (kind) => [...(aim()?.options ?? [])].filter((one) => kind in one.dataset).map((one) => one.value);

function aimedAt() {
  const name = aim()?.value;
  return name ? [name] : inputs(".several :checked", pad).map((box) => box.value);
}

export function needTargets() {
  if (!aimedAt().length) throw new Refusal(pad.dataset.needed);
  return aimedAt();
}

/** Return the player's character whose card is shown. */
export const shownCharacter = () => inputs("[name=sheet]:checked", party)[0]?.value ?? namesThatAre("own")[0];

/** @type {string | undefined} The target that the player chose. */
let chosen;

function noteAim() {
  chosen = aim()?.value;
  if (chosen) for (const box of inputs(".several :checked", pad)) box.checked = false;
  const played = namesThatAre("played");
  const isPlayed = aimedAt().length > 0 && aimedAt().every((name) => played.includes(name));
  pad.classList.toggle("played", isPlayed);
  pad.classList.toggle("on-several", chosen === "");
}

/** A list that loses its chosen name falls back on its first, and a blow that was meant for a foe would hit them. */
function keepAim() {
  const list = aim();
  if (list && chosen !== undefined) list.value = [...list.options].some((one) => one.value === chosen) ? chosen : "";
  const tabs = inputs("[name=sheet]", party);
  if (tabs.length && !tabs.some((tab) => tab.checked)) tabs[0].checked = true;
  noteAim();
}

function aimAtShownCharacter() {
  const list = aim();
  if (list && namesThatAre("own").includes(shownCharacter())) list.value = shownCharacter();
  noteAim();
}

/** @type {string | undefined} */
let lastActing;

/** Show the card of the character whose turn has come, unless the player is in the middle of something. */
export function turnToActing() {
  const [tab] = inputs("[name=sheet][data-acting]", party);
  const isBusy = inputs("input[data-name]:not([type=checkbox])", pad).some((field) => field.value);
  const isNewTurn = tab?.value !== lastActing;
  lastActing = tab?.value;
  if (!tab || !isNewTurn || isBusy || pad.contains(document.activeElement)) return;
  tab.checked = true;
  if (namesThatAre("own").includes(chosen ?? "")) aimAtShownCharacter();
}

let receiptTimer = 0;

/**
 * Say what came of something where the thumb is: the journal is far below.
 * @param {string} text
 */
function showReceipt(text) {
  receipt.textContent = text;
  clearTimeout(receiptTimer);
  receiptTimer = setTimeout(() => receipt.replaceChildren(), RECEIPT_MILLISECONDS);
}

/** @param {object} step */
export async function send(step) {
  /** @type {{ outcome: Outcome }} */
  const { outcome } = await change("api/actions", step);
  const told = outcome.lines.map((line) => line.text).join("\n");
  const done = outcome.kind === "asked" ? "" : `${receipt.dataset.played}`;
  showReceipt(outcome.kind === "proposed" ? `${receipt.dataset.proposed}` : told || done);
}

// The last lines of an action are what the player's roll has led to.
document.addEventListener("rolled", (event) => {
  const { lines } = /** @type {CustomEvent<Outcome>} */ (event).detail;
  const last = lines.slice(-LINES_AFTER_A_ROLL);
  showReceipt(last.map((line) => line.text).join("\n"));
});

/** @type {WeakSet<HTMLFormElement>} The rows whose figure is on its way. Their other button must not send it too. */
const sending = new WeakSet();

/** @param {FormButton} button whose value is the action's name */
async function sendRow({ form, value: action }) {
  if (sending.has(form) || !form.reportValidity()) return;
  const details = form.querySelector(`details[data-action="${action}"]`);
  const values = { ...valuesOf(form), ...(details && valuesOf(details)) };
  if (!Object.keys(values).length) throw new Refusal(form.dataset.empty);
  const typed = () => JSON.stringify(valuesOf(form));
  const sent = typed();
  sending.add(form);
  try {
    await send({ action, who: needTargets(), ...values });
  } finally {
    sending.delete(form);
  }
  // On a slow network, the next figure may have been typed by now.
  if (typed() !== sent) return;
  // The next blow is likely to be of the same kind. A choice that has a usual answer, as a pool has, goes back to it.
  const choices = inputs(".figures-typed select[required]", form).map((list) => ({ list, value: list.value }));
  form.reset();
  for (const { list, value } of choices) list.value = value;
  showWhatApplies(form);
}

/**
 * Enter cannot choose between a blow and a heal, so with two buttons it only puts the keypad away.
 * @param {HTMLFormElement} form
 */
function enterRow(form) {
  const [first, second] = /** @type {NodeListOf<FormButton>} */ (form.querySelectorAll("[data-do=pad]"));
  return second ? first.focus() : sendRow(first);
}

/**
 * A figure is typed on the keypad, which has no letters for `1d6+2 piercing + 1d6 necrotic`.
 * @param {FormButton} button
 */
function offerLetters({ form }) {
  const [amount] = inputs("input[data-name]", form);
  amount.inputMode = "text";
  amount.blur(); // a keyboard that is open does not change by itself
  amount.focus();
}

Object.assign(clickHandlers, {
  letters: offerLetters,
  pad: sendRow,
  withdraw: (/** @type {HTMLButtonElement} */ { value }) => change(`api/proposals/${value}`, {}, { method: "DELETE" }),
});
Object.assign(submitHandlers, { pad: enterRow });
Object.assign(attributeHandlers, {
  step: (/** @type {HTMLElement} */ button) => send(JSON.parse(`${button.dataset.step}`)),
});

pad.addEventListener("change", noteAim);
party.addEventListener("change", aimAtShownCharacter);
document.addEventListener("shown", keepAim);
document.addEventListener("shown", () => pad.querySelectorAll("form").forEach(showWhatApplies));
noteAim();
