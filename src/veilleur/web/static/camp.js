// The panel of camp. It is sent as any action's form is: this only shows what applies, and finds the safest roster.

import { dialog } from "./dialogs.js";
import { valuesOf } from "./fields.js";
import { messagesOf } from "./odds.js";
import { clickHandlers, latest, Refusal } from "./page.js";
import { request } from "./transport.js";

/** @typedef {{who: string[], hours: number}} Shift */

const searching = latest(0);

/** @returns {HTMLFormElement | null} */
const openForm = () => dialog.querySelector("form.camp");

function showQuestionsThatApply() {
  const form = openForm();
  for (const question of form?.querySelectorAll("[data-needs]") ?? []) {
    const isNeeded = form?.querySelector(`[data-name="${question.getAttribute("data-needs")}"]:checked`);
    question.toggleAttribute("hidden", !isNeeded);
  }
}

/**
 * @param {Element} roster
 * @param {Shift[]} shifts
 */
function tick(roster, shifts) {
  const onWatch = shifts.flatMap(({ who, hours }) => Array(hours).fill(who));
  for (const box of roster.querySelectorAll("input")) {
    box.checked = Boolean(onWatch[Number(box.dataset.hour)]?.includes(box.value));
  }
  roster.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Put the adviser's best roster in the grid, and show its risk beside that of the one it replaces.
 * @param {HTMLFormElement} form
 * @param {Element} roster
 * @param {string} html
 */
function takeAdvice(form, roster, html) {
  const answer = document.createElement("template");
  answer.innerHTML = html;
  const report = answer.content.querySelector(".advice");
  const step = report?.querySelector(".best [data-step]")?.getAttribute("data-step");
  if (!report || !step) return;
  tick(roster, JSON.parse(step)[roster.getAttribute("data-name") ?? ""]);
  // The adviser's own buttons would play the watches without the meal, and the grid now shows the shifts.
  for (const part of report.querySelectorAll("h3, tr > :last-child, p")) part.remove();
  for (const cell of report.querySelectorAll("tr > :not(:first-child, :last-child)")) cell.remove();
  form.querySelector("[data-roster-risks]")?.replaceChildren(report);
  /** @type {HTMLElement} */ (form.querySelector(".primary")).focus();
}

Object.assign(clickHandlers, {
  /** @param {HTMLButtonElement & {form: HTMLFormElement}} button */
  "safest-roster"({ form, value: adviser }) {
    const roster = /** @type {Element} */ (form.querySelector("[data-kind=roster]"));
    const progress = /** @type {HTMLProgressElement} */ (form.querySelector("progress"));
    const name = roster.getAttribute("data-name") ?? "";
    const body = { [name]: valuesOf(form)[name] };
    searching(async (/** @type {AbortSignal} */ signal) => {
      progress.hidden = false;
      progress.removeAttribute("value");
      try {
        for await (const message of messagesOf(await request(`advice-stream/${adviser}`, { body, signal }))) {
          if (message.error) throw new Refusal(message.error);
          if (message.result) takeAdvice(form, roster, message.result);
          else progress.value = message.progress;
        }
      } finally {
        progress.hidden = true;
      }
    });
  },
});

dialog.addEventListener("filled", showQuestionsThatApply, { capture: true });
dialog.addEventListener("emptied", () => searching());
dialog.addEventListener("input", (/** @type {Event} */ event) => {
  showQuestionsThatApply();
  if (!event.isTrusted || !(event.target instanceof Element) || !event.target.closest(".camp .roster")) return;
  searching();
  dialog.querySelector("[data-roster-risks]")?.replaceChildren();
});

// A browser sends no form for Enter in a list of choices.
dialog.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement) || !openForm()) return;
  event.preventDefault();
  openForm()?.requestSubmit();
});
