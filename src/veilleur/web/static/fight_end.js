// The panel that ends a fight. What is ticked in it is sent as one action.

import { dialog, fetchHtml, openDialog } from "./dialogs.js";
import { attempt, clickHandlers, submitHandlers } from "./page.js";
import { play } from "./targets.js";

const PANEL = "panel/end_fight";

/** @returns {HTMLFormElement | null} */
const openForm = () => (dialog.open ? dialog.querySelector("form.ending") : null);

/**
 * @param {ParentNode} form
 * @param {string} selector
 */
const boxes = (form, selector) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector))];

/** @param {HTMLInputElement} box */
const keyOf = (box) => JSON.stringify([box.name, box.dataset.of, box.value]);

/** @param {HTMLFormElement} form */
function stepOf(form) {
  const lists = {
    leave: boxes(form, "[name=leave]:checked:not([data-dead])").map((box) => box.value),
    stay: boxes(form, "[name=leave][data-dead]:not(:checked)").map((box) => box.value),
    end: boxes(form, ".bearer:not([hidden]) :checked").map((box) => ({ who: box.dataset.of, name: box.value })),
  };
  return { action: "end_fight", ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length)) };
}

/** There is nothing to ask about the conditions of those who leave. */
function hideThoseWhoLeave() {
  const form = openForm();
  const endings = form?.querySelector("[data-endings]");
  if (!form || !endings) return;
  const leaving = boxes(form, "[name=leave]:checked").map((box) => box.value);
  for (const row of endings.querySelectorAll("[data-bearer]")) {
    row.toggleAttribute("hidden", leaving.includes(row.getAttribute("data-bearer") ?? ""));
  }
  endings.toggleAttribute("hidden", !endings.querySelector(".bearer:not([hidden])"));
}

/** A player may act while the panel is open. It then shows the new state, with the ticks that the GM has changed. */
async function refresh() {
  const fresh = document.createElement("template");
  fresh.innerHTML = await fetchHtml(PANEL);
  const [old, form] = [openForm(), fresh.content.querySelector("form")];
  if (!old || !form) return;
  const changed = boxes(old, "input").filter((box) => box.checked !== box.defaultChecked);
  const ticks = new Map(changed.map((box) => [keyOf(box), box.checked]));
  for (const box of boxes(form, "input")) box.checked = ticks.get(keyOf(box)) ?? box.checked;
  old.replaceChildren(...form.children);
  hideThoseWhoLeave();
  if (!dialog.contains(document.activeElement)) boxes(old, ".primary")[0].focus();
}

/** The fight's own end is a new state too, which the panel must not try to follow. */
let isEnding = false;

/** @param {HTMLFormElement} form */
async function endFight(form) {
  isEnding = true;
  try {
    return await play(stepOf(form));
  } finally {
    isEnding = false;
  }
}

Object.assign(submitHandlers, { "end-fight": endFight, "end-fight-first": () => openDialog(PANEL) });

Object.assign(clickHandlers, {
  /** @param {HTMLButtonElement & {form: HTMLFormElement}} button */
  "all-leave"({ form }) {
    const foes = boxes(form, "[name=leave]");
    const wereAllTicked = foes.every((box) => box.checked);
    for (const box of foes) box.checked = !wereAllTicked;
    hideThoseWhoLeave();
    boxes(form, ".primary")[0].focus();
  },

  /** @param {HTMLButtonElement & {form: HTMLFormElement}} button */
  async "end-and-treat"({ form, value }) {
    const reply = await endFight(form);
    if (!reply.question) await openDialog(`panel/odds?${new URLSearchParams({ who: value })}`);
  },
});

dialog.addEventListener("filled", hideThoseWhoLeave);
dialog.addEventListener("change", hideThoseWhoLeave);
document.addEventListener("shown", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.isNewState && openForm() && !isEnding) attempt(refresh);
});
