// As a name is typed in the form that adds a character, the bestiary offers its creatures. They need no other field.

import { dialog, fetchHtml } from "./dialogs.js";
import { clickHandlers, latest } from "./page.js";

const searching = latest(120);

/** @param {HTMLFormElement} form */
const nameIn = (form) => /** @type {HTMLInputElement} */ (form.querySelector("[data-name=name]"));

/**
 * @param {HTMLFormElement} form
 * @param {string} selector
 */
function fieldsButName(form, selector) {
  const found = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector));
  return [...found].filter((field) => field !== nameIn(form));
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} [signal]
 */
async function offer(form, signal) {
  const name = nameIn(form).value;
  const basic = fieldsButName(form, ":scope > div > .fields input[data-kind=value]");
  const isBare = name.trim() && basic.every((field) => !field.value);
  const html = isBare ? await fetchHtml(`panel/namesakes?${new URLSearchParams({ name })}`) : "";
  const place = form.querySelector(".namesakes");
  if (signal?.aborted || !place) return;
  place.innerHTML = html.trim();
  spare(form, Boolean(place.querySelector("[data-is-named]")));
}

/**
 * A creature brings its points with it.
 * @param {HTMLFormElement} form
 * @param {boolean} isCreature
 */
function spare(form, isCreature) {
  if (isCreature === "isCreature" in form.dataset) return;
  form.toggleAttribute("data-is-creature", isCreature);
  for (const field of fieldsButName(form, "[required], [data-spared]")) {
    field.toggleAttribute("data-spared", isCreature);
    field.required = !isCreature;
  }
  form.dispatchEvent(new Event("input", { bubbles: true })); // the side and the reading follow
}

dialog.addEventListener("input", (/** @type {{ target: HTMLInputElement }} */ { target }) => {
  const { form } = target;
  if (form?.matches(".form-add")) searching((/** @type {AbortSignal} */ signal) => offer(form, signal));
});

// Enter may come before the bestiary has answered.
dialog.addEventListener("keydown", async (/** @type {KeyboardEvent & { target: HTMLInputElement }} */ event) => {
  const { form } = event.target;
  if (event.key !== "Enter" || !form?.matches(".form-add:invalid") || event.target !== nameIn(form)) return;
  event.preventDefault();
  await offer(form);
  form.requestSubmit();
});

Object.assign(clickHandlers, {
  /** @param {{ form: HTMLFormElement, value: string }} button */
  "add-creature"({ form, value }) {
    nameIn(form).value = `${/^\d+ /.exec(nameIn(form).value)?.[0] ?? ""}${value}`;
    spare(form, true);
    form.requestSubmit();
  },
});
