// The ranked remedies of the odds panel. A click must play the row that the GM has read, on the state that it was for.

import { $, $$, clickHandlers } from "./page.js";
import { dialog } from "./dialogs.js";
import { fillers, questionParts } from "./odds_panel.js";
import { play } from "./targets.js";

// A button that has just come to a place takes no click for so long: the hand was aiming at what was there before.
const SETTLING_MILLISECONDS = 900;
const SAME_PLACE_PIXELS = 6;

/** The GM's figures in place of the game's guesses, by name. Those that could be read are kept for the next patient. */
let acceptedFigures = new Map();
let typedFigures = new Map();

const rowsOf = (place) => $$("ol > .remedy", place);
const playButtonOf = (row) => $("[data-do=play-remedy]", row);

function placesOf(place) {
  return new Map(rowsOf(place).map((row) => [row.dataset.label, playButtonOf(row).getBoundingClientRect().top]));
}

/** Rearrange the rows, and hold back each Play button that is then not where it was. */
function rearrange(place, work) {
  const before = placesOf(place);
  work();
  if (!before.size) return;
  const after = placesOf(place);
  for (const row of rowsOf(place)) {
    const { label } = row.dataset;
    if (Math.abs(after.get(label) - before.get(label)) <= SAME_PLACE_PIXELS) continue;
    const button = playButtonOf(row);
    button.setAttribute("aria-disabled", "true");
    clearTimeout(button.settling);
    button.settling = setTimeout(() => button.removeAttribute("aria-disabled"), SETTLING_MILLISECONDS);
  }
}

function sortRows(place, rankOf) {
  for (const list of $$("ol", place)) {
    const sorted = [...list.children].sort((first, second) => rankOf(first) - rankOf(second));
    if (sorted.some((row, index) => row !== list.children[index])) list.append(...sorted);
  }
}

/** Return a function that gives the focus back to the same field or button of the same row, as it was being used. */
function keepFocus(place) {
  const focused = document.activeElement;
  const row = place.contains(focused) && focused.closest(".remedy");
  if (!row) return () => {};
  const { value, selectionStart, selectionEnd, dataset } = focused;
  return () => {
    const newRow = rowsOf(place).find((each) => each.dataset.label === row.dataset.label);
    const controls = newRow ? $$("input, button", newRow) : [];
    const twin = controls.find((each) => each.dataset.assumes === dataset.assumes && each.dataset.do === dataset.do);
    twin?.focus({ preventScroll: true });
    if (!twin?.matches("input")) return;
    twin.value = value;
    twin.setSelectionRange(selectionStart, selectionEnd);
  };
}

let isPointedAt = false;

fillers.remedies = (place, html) => {
  const labels = rowsOf(place).map((row) => row.dataset.label);
  const giveFocusBack = keepFocus(place);
  // A finer figure for the same question leaves the rows where they are for as long as the pointer is on them.
  const keepsOrder = isPointedAt && !place.closest(".outdated");
  rearrange(place, () => {
    place.innerHTML = html;
    for (const [rank, row] of rowsOf(place).entries()) row.rank = rank;
    const oldRank = (row) => (labels.includes(row.dataset.label) ? labels.indexOf(row.dataset.label) : labels.length);
    if (keepsOrder) sortRows(place, oldRank);
  });
  giveFocusBack();
  acceptedFigures = new Map(typedFigures);
};

dialog.addEventListener("pointermove", ({ target, pointerType }) => {
  const wasPointedAt = isPointedAt;
  isPointedAt = pointerType === "mouse" && Boolean(target.closest("[data-part=remedies] .remedy"));
  const place = $("[data-part=remedies] .figures", dialog);
  if (!place || !wasPointedAt || isPointedAt) return;
  const giveFocusBack = keepFocus(place);
  rearrange(place, () => sortRows(place, (row) => row.rank));
  giveFocusBack();
});

dialog.addEventListener("odds-opened", () => {
  typedFigures = new Map(acceptedFigures);
  isPointedAt = false;
});

dialog.addEventListener("input", ({ target }) => {
  const name = target.dataset.assumes;
  if (name === undefined) return;
  if (target.value.trim()) typedFigures.set(name, target.value);
  else typedFigures.delete(name);
});

questionParts.assume = () => Object.fromEntries(typedFigures);

clickHandlers["play-remedy"] = (button) => play(JSON.parse(button.value), button.dataset.workedOutFor);
