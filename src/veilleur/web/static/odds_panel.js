// The odds panel. Each of its parts shows a first figure at once, then a finer one, and never one that is out of date.

import { $, $$, latest, submitHandlers } from "./page.js";
import { dialog } from "./dialogs.js";
import { nodesOf } from "./markup.js";
import { messagesOf } from "./odds.js";
import { request } from "./transport.js";

const TYPING_PAUSE_MILLISECONDS = 500;

const working = latest(0);
const typing = latest(TYPING_PAUSE_MILLISECONDS);

export const panel = () => $("dialog[open] form[data-send=odds]");
const partNamed = (name) => $(`[data-part=${name}]`, dialog);

/** What the GM's own scripts add to each question, by key. A player's page has none of them. */
export const questionParts = {};

/** How each part takes in its new HTML, where that is more than replacing the old. */
export const fillers = {};

/** Change the panel's layout. Whoever has buttons in it can look at where they are before and after. */
export function rearrange(work) {
  dialog.dispatchEvent(new Event("rearranging"));
  work();
  dialog.dispatchEvent(new Event("rearranged"));
}

function hideFigures(part) {
  part.isFinal = false;
  part.classList.add("outdated");
  for (const button of $$(".worked-out button", part)) button.disabled = true;
}

function setState(part, text, { isWorking = false, isProblem = false } = {}) {
  $(".state span", part).textContent = text;
  $(".state", part).classList.toggle("bad", isProblem);
  $("progress", part).hidden = !isWorking;
  $("progress", part).removeAttribute("value");
}

/** Hide the figures of one part, or of all, and stop working them out. */
export function outdate(name = null) {
  working();
  typing();
  for (const part of $$("[data-part]", dialog)) {
    if (!name || name === part.dataset.part) hideFigures(part);
    setState(part, "");
  }
}

function show(part, { html, isFinal, error, progress }) {
  if (error) {
    hideFigures(part);
    setState(part, error, { isProblem: true });
  } else if (html) {
    const place = $(".worked-out", part);
    if (fillers[part.dataset.part]) fillers[part.dataset.part](place, html);
    else place.replaceChildren(nodesOf(html));
    part.classList.remove("outdated");
    part.isFinal = isFinal;
    setState(part, isFinal ? "" : part.dataset.refining, { isWorking: !isFinal });
    part.dispatchEvent(new Event("figured", { bubbles: true }));
  } else {
    $("progress", part).value = progress;
  }
}

/** Work out the parts that have no final figures yet. */
export function refresh() {
  const form = panel();
  const parts = $$("[data-part]", dialog).filter((part) => !part.isFinal);
  if (!form || !parts.length || !form.elements.for.value.trim()) return;
  const question = { who: form.elements.who.value, for: form.elements.for.value, parts: parts.map((part) => part.dataset.part) };
  for (const [key, valueOf] of Object.entries(questionParts)) question[key] = valueOf(form);
  for (const part of parts) setState(part, part.dataset.working, { isWorking: true });
  working(async (signal) => {
    try {
      for await (const message of messagesOf(await request("odds-stream", { body: question, signal }))) {
        if (!signal.aborted) rearrange(() => show(partNamed(message.part), message));
      }
    } catch (error) {
      if (error instanceof TypeError) return; // the link was cut, which the lines below say
      throw error;
    } finally {
      const unfinished = signal.aborted ? [] : parts.filter((part) => !$("progress", part).hidden);
      for (const part of unfinished) setState(part, document.body.dataset.offline, { isProblem: true });
    }
  });
}

/** The panel has been opened, or its button clicked. */
submitHandlers.odds = (form) => {
  if (!form.isOpened) form.dispatchEvent(new Event("odds-opened", { bubbles: true }));
  form.isOpened = true;
  typing();
  refresh();
};

dialog.addEventListener("emptied", () => {
  working();
  typing();
});

dialog.addEventListener("input", ({ target }) => {
  if (!panel()) return;
  const part = target.closest("[data-part]")?.dataset.part;
  outdate(part);
  if (target.name === "who") refresh();
  else typing(refresh);
});

document.addEventListener("shown", ({ detail }) => {
  if (!panel() || !detail.isNewState) return;
  outdate();
  refresh();
});
