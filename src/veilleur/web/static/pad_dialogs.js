// A player's dialogs: a condition or an effect, dice, and their initiative.

import { edgesTicked } from "./advantage.js";
import { chooseEffect } from "./casting.js";
import { dialog, openDialog } from "./dialogs.js";
import { valuesOf } from "./fields.js";
import { needTargets, send, shownCharacter } from "./pad.js";
import { clickHandlers, Refusal, submitHandlers } from "./page.js";

/** @typedef {HTMLButtonElement & { form: HTMLFormElement }} FormButton */

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
const typed = (form, name) => String(new FormData(form).get(name) ?? "").trim();

/** @param {HTMLFormElement} form */
const whoOf = (form) => /** @type {string[]} */ (JSON.parse(`${form.dataset.who}`));

/**
 * Send a dialog's step. Until the reply has closed it, none of its other buttons can send a second one.
 * @param {HTMLFormElement} form
 * @param {object} step
 */
async function sendAndClose(form, step) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await send({ ...step, who: whoOf(form) });
  } finally {
    form.ariaBusy = null;
  }
  if (form.isConnected) dialog.close();
}

/** @param {HTMLFormElement} form */
function durationOf(form) {
  const length = typed(form, "length");
  return length ? { for: `${length} ${typed(form, "unit")}` } : {};
}

/** @param {FormButton} button whose value is the step */
function takeCondition({ form, value, dataset }) {
  const duration = durationOf(form);
  if (duration.for && !("takesDuration" in dataset)) throw new Refusal(form.dataset.noDuration);
  return sendAndClose(form, { ...JSON.parse(value), ...duration });
}

/** @param {FormButton} button whose value is the number of faces */
async function rollDie({ form, value }) {
  if (!form.reportValidity()) return;
  const [count, bonus, label] = [Number(typed(form, "count")) || 1, Number(typed(form, "bonus")), typed(form, "label")];
  const formula = `${count}d${value}${bonus ? typed(form, "sign") + bonus : ""}`;
  const isPrivate = Boolean(typed(form, "private"));
  const more = { ...(label && { label }), ...(isPrivate && { private: true }), ...edgesTicked(form) };
  await sendAndClose(form, { action: "roll", formula, ...more });
}

/**
 * @param {string} name
 * @param {string[]} who
 */
const openPanel = (name, who) => openDialog(`panel/${name}?${new URLSearchParams(who.map((one) => ["who", one]))}`);

/** @type {Record<string, (button: FormButton) => Promise<void>>} */
const buttons = {
  "open-take": () => openPanel("take", needTargets()),
  "open-own": ({ value }) => openPanel(value, [shownCharacter()]),
  "take-condition": takeCondition,
  "take-ready": async (tile) => {
    await chooseEffect(tile, (form, step) => sendAndClose(form, { ...step, ...durationOf(form) }));
  },
  "roll-die": rollDie,
};

/** @type {Record<string, (form: HTMLFormElement) => unknown>} */
const forms = {
  "take-effect": (form) =>
    sendAndClose(form, { action: "effect", name: typed(form, "effect"), ...durationOf(form), ...valuesOf(form) }),
  "pick-die": () => {},
  "own-initiative": (form) => sendAndClose(form, { action: "own_initiative", initiative: typed(form, "total") }),
};

Object.assign(clickHandlers, buttons);
Object.assign(submitHandlers, forms);
