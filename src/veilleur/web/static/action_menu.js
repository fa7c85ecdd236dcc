// The search of the menu of actions. The tiles that match leave their lists, best first, and go back afterwards.

import { dialog } from "./dialogs.js";
import { submitHandlers } from "./page.js";
import { folded } from "./search.js";

const SHORTEST_SEARCH_OF_HELP = 3;

/** @type {{ item: HTMLElement, list: Element, names: string[] }[]} */
let tiles = [];

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (dialog.querySelector(`.action-menu ${selector}`));

/**
 * Return the tiles that match: by a whole name, by the start of the label or of another name, then by anything.
 * @param {string} typed
 */
function matching(typed) {
  const ranked = [
    tiles.filter(({ names }) => names.includes(typed)),
    tiles.filter(({ names }) => names[0].startsWith(typed)),
    tiles.filter(({ names }) => names.some((name) => name.startsWith(typed))),
    tiles.filter(({ names }) => names.some((name) => name.includes(typed))),
    tiles.filter(({ item }) => typed.length >= SHORTEST_SEARCH_OF_HELP && item.dataset.about?.includes(typed)),
  ];
  return [...new Set(ranked.flat())].map(({ item }) => item);
}

/** @param {string} typed */
function search(typed) {
  for (const { item, list } of tiles) list.append(item);
  const found = typed ? matching(typed) : [];
  part("[data-found]").append(...found);
  part("[data-browsed]").hidden = found.length > 0;
  const status = part("[role=status]");
  const { first = "", none = "" } = status.dataset;
  const name = found[0]?.querySelector("b")?.textContent;
  if (name) status.textContent = first.replace("<name>", () => name);
  else status.textContent = typed && none;
}

dialog.addEventListener("filled", () => {
  /** @type {HTMLElement[]} */
  const items = [...dialog.querySelectorAll(".action-menu li")];
  tiles = items.map((item) => ({
    item,
    list: /** @type {Element} */ (item.parentElement),
    names: JSON.parse(item.dataset.names ?? "[]"),
  }));
});

dialog.addEventListener("input", (/** @type {{ target: HTMLInputElement }} */ { target }) => {
  if (target.matches(".action-menu input")) search(folded(target.value));
});

Object.assign(submitHandlers, { "first-action": () => part("[data-found] button")?.click() });
