// What every page shares: telling the user, and routing clicks and forms to their handlers.

import "./gestures.js";

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const ALERT_MILLISECONDS = 9000;
let alertTimer;

/** Something that the user can mend. Its message is shown to them. */
export class Refusal extends Error {}

/** Show a message, in the open dialog if there is one. An empty one clears it. */
export function warn(text, { lasting = false } = {}) {
  const place = $("dialog[open] .problem") ?? $("#alert");
  const isStale = document.body.classList.contains("stale");
  place.textContent = text || (isStale ? document.body.dataset.offline : "");
  if (text) place.scrollIntoView({ block: "nearest" });
  clearTimeout(alertTimer);
  if (text && !lasting && place.id === "alert") alertTimer = setTimeout(() => warn(""), ALERT_MILLISECONDS);
}

/** Run a handler. A refusal is shown, and an abandoned request is not. */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else if (error.name !== "AbortError") throw error;
  }
}

/** Return a function that runs only its latest call, after a pause. The call's signal is aborted when another follows. */
export function latest(pause) {
  let controller;
  return (work) => {
    controller?.abort();
    controller = new AbortController();
    const { signal } = controller;
    if (work) setTimeout(() => signal.aborted || attempt(() => work(signal)), pause);
  };
}

function remember(name, value) {
  document.cookie = `veilleur-${name}=${value}; path=/; max-age=34560000; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
}

/** The handlers of buttons, by their `data-do`. */
export const clickHandlers = {
  language(button) {
    remember("lang", button.lang);
    // A phone of the browser edition has its link in the fragment.
    if (location.hash && !location.search) location.reload();
    else location.replace(location.pathname + location.hash);
  },
  theme() {
    const sheet = $("#daylight");
    const wasLight = matchMedia(sheet.media).matches;
    sheet.media = wasLight ? "not all" : "all";
    remember("theme", wasLight ? "dark" : "light");
  },
};

/** The handlers of buttons, by the name of a data attribute that they have. */
export const attributeHandlers = { do: (button) => clickHandlers[button.dataset.do](button) };

/** The handlers of forms, by their `data-send`. */
export const submitHandlers = {};

/** A button or a form does nothing more until what it began is over, however slow the network is. */
async function once(element, work) {
  if (element.isBusy) return;
  element.isBusy = !element.matches("[data-repeats]");
  warn("");
  try {
    await attempt(work);
  } finally {
    element.isBusy = false;
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button:not([aria-disabled])");
  const attribute = button && Object.keys(attributeHandlers).find((key) => key in button.dataset);
  if (attribute) once(button, () => attributeHandlers[attribute](button));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  once(form, () => submitHandlers[form.dataset.send](form));
});

// Until now a form would have been sent by the browser itself, and what was typed in it lost.
document.body.inert = false;
