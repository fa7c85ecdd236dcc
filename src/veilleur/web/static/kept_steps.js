// A step that an effect or a preset keeps: once its action is chosen, that action's own fields come beside it.

import { dialog, fetchHtml } from "./dialogs.js";
import { attempt } from "./page.js";

/** @param {HTMLSelectElement} chooser */
async function showFields(chooser) {
  const action = chooser.value;
  const place = /** @type {Element} */ (chooser.closest(".step")?.querySelector(".step-fields"));
  const keptIn = chooser.closest("[data-kept-in]")?.getAttribute("data-kept-in") ?? "";
  place.replaceChildren();
  if (!action) return;
  const html = await fetchHtml(`panel/step?${new URLSearchParams({ action, in: keptIn })}`);
  if (chooser.value !== action) return; // the arrow keys have gone on to another
  place.innerHTML = html;
  place.querySelector("input, select")?.dispatchEvent(new Event("input", { bubbles: true }));
}

dialog.addEventListener(
  "input",
  (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    if (target.matches(".step > .field > select")) attempt(() => showFields(target));
  },
  { capture: true }
);
