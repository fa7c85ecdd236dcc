// A ready-made effect, such as a spell, is played at once, or after a second step that asks its DC and its caster.

import { valuesOf } from "./fields.js";
import { clickHandlers, submitHandlers } from "./page.js";

/** @typedef {HTMLButtonElement & { form: HTMLFormElement }} FormButton */
/** @typedef {(form: HTMLFormElement, step: object) => unknown} Send */

/** @type {{ tile: FormButton, send: Send, by?: string }} The effect whose second step is shown. */
let chosen;

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => [.../** @type {NodeListOf<HTMLButtonElement>} */ (root.querySelectorAll(selector))];

/**
 * Play the effect of a tile, once what it asks is known. An only caster is not asked for.
 * @param {FormButton} tile whose value is the effect's name
 * @param {Send} send plays a step for the targets of the tile's form
 */
export function chooseEffect(tile, send) {
  const form = /** @type {HTMLFormElement} */ (tile.form.parentElement?.querySelector("form.casting"));
  const asks = new Set(tile.dataset.asks?.match(/\S+/g));
  const casters = all(form, "[data-do=cast]");
  chosen = { tile, send, by: casters.length === 1 && asks.delete("by") ? casters[0].value : undefined };
  form.reset();
  if (!asks.size) return cast(form);
  all(form, "h3")[0].textContent = tile.value;
  all(form, "p")[0].textContent = tile.dataset.note ?? "";
  for (const part of all(form, "[data-asked]")) part.hidden = !asks.has(`${part.dataset.asked}`);
  all(form, ".primary")[0].hidden = asks.has("by");
  tile.form.hidden = true;
  form.hidden = false;
  return all(form, "[data-asked]:not([hidden]) :is(input, button)")[0].focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {string | undefined} by
 */
function cast(form, by = chosen.by) {
  const { tile, send } = chosen;
  return send(tile.form, { action: "effect", name: tile.value, ...valuesOf(form), ...(by && { by }) });
}

/**
 * Enter does not choose among the casters: it goes to the likeliest.
 * @param {HTMLFormElement} form
 */
function enter(form) {
  const [caster] = all(form, "[data-asked=by]:not([hidden]) button");
  return caster ? caster.focus() : cast(form);
}

/** @param {FormButton} button */
function goBack({ form }) {
  form.hidden = true;
  chosen.tile.form.hidden = false;
  chosen.tile.focus();
}

Object.assign(clickHandlers, {
  cast: (/** @type {FormButton} */ { form, value }) => cast(form, value),
  "cast-back": goBack,
});
Object.assign(submitHandlers, { cast: enter });
