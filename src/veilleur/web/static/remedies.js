// The ranked remedies of the odds panel. A click must play the row that the GM has read, on the state that it was for.

import { $, $$, clickHandlers } from "./page.js";
import { dialog } from "./dialogs.js";
import { fillers, questionParts, rearrange } from "./odds_panel.js";
import { play } from "./targets.js";

// A button that has just come to a place takes no click for so long: the hand was aiming at what was there before.
const SETTLING_MILLISECONDS = 900;
const SAME_PLACE_PIXELS = 6;

/** The GM's figures in place of the game's guesses, by name. Those that could be read are kept for the next patient. */
const acceptedFigures = new Map();
let typedFigures = new Map();

const rowsOf = (place) => $$("ol > .remedy", place);
const playButtonOf = (row) => $("[data-do=play-remedy]", row);
const placeOf = (row) => playButtonOf(row).getBoundingClientRect().top;

let placesBefore = new Map();

dialog.addEventListener("rearranging", () => {
  placesBefore = new Map(rowsOf(dialog).map((row) => [row.dataset.label, placeOf(row)]));
});

dialog.addEventListener("rearranged", () => {
  if (!placesBefore.size) return;
  for (const row of rowsOf(dialog)) {
    if (Math.abs(placeOf(row) - placesBefore.get(row.dataset.label)) <= SAME_PLACE_PIXELS) continue;
    const button = playButtonOf(row);
    button.setAttribute("aria-disabled", "true");
    clearTimeout(button.settling);
    button.settling = setTimeout(() => button.removeAttribute("aria-disabled"), SETTLING_MILLISECONDS);
  }
});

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
  place.innerHTML = html;
  for (const [rank, row] of rowsOf(place).entries()) row.rank = rank;
  const oldRank = (row) => (labels.includes(row.dataset.label) ? labels.indexOf(row.dataset.label) : labels.length);
  if (keepsOrder) sortRows(place, oldRank);
  giveFocusBack();
  for (const { dataset } of $$("[data-assumes]", place)) {
    if (typedFigures.has(dataset.assumes)) acceptedFigures.set(dataset.assumes, typedFigures.get(dataset.assumes));
    else acceptedFigures.delete(dataset.assumes);
  }
};

dialog.addEventListener("pointermove", ({ target, pointerType }) => {
  const wasPointedAt = isPointedAt;
  isPointedAt = pointerType === "mouse" && Boolean(target.closest("[data-part=remedies] .remedy"));
  const place = $("[data-part=remedies] .worked-out", dialog);
  if (!place || !wasPointedAt || isPointedAt) return;
  const giveFocusBack = keepFocus(place);
  rearrange(() => sortRows(place, (row) => row.rank));
  giveFocusBack();
});

dialog.addEventListener("odds-opened", () => {
  typedFigures = new Map(acceptedFigures);
  isPointedAt = false;
});

function noteTyping({ target }) {
  const name = target.dataset.assumes;
  if (target.name === "who") typedFigures = new Map(acceptedFigures);
  if (name === undefined) return;
  if (target.value.trim()) typedFigures.set(name, target.value);
  else typedFigures.delete(name);
}

// It comes before the panel's own listener, which asks the question.
dialog.addEventListener("input", noteTyping, { capture: true });

questionParts.assume = () => Object.fromEntries(typedFigures);

clickHandlers["play-remedy"] = (button) => play(JSON.parse(button.value), button.dataset.workedOutFor);
