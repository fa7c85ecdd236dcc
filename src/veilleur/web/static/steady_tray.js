// Proposals come and go when the players please. No button may move meanwhile under the GM's pointer.

import { mergeChildren } from "./merge.js";

// A finger cannot be seen coming, so the tray ignores it for a moment after its rows have moved.
const SETTLING_MILLISECONDS = 600;

const tray = /** @type {HTMLElement} */ (document.getElementById("proposals"));
const questions = /** @type {HTMLElement} */ (document.getElementById("question"));

/** @param {ParentNode} parent */
const rowsOf = (parent) => [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(".proposal"))];

/** @type {number | null} How far down the window the mouse is, while it is over the tray. */
let pointerY = null;
/** @type {Node | null} The tray as it truly is, while it is held still. */
let truth = null;

/**
 * The questions stand under the tray, which must not push them.
 * @param {boolean} isHeld
 */
function holdHeight(isHeld) {
  if (isHeld !== Boolean(tray.style.height))
    tray.style.height = isHeld ? `${tray.getBoundingClientRect().height}px` : "";
}

/**
 * Change what is about to be shown, so that each row down to the pointer keeps its place and its height.
 * @param {DocumentFragment} fresh
 * @param {number} y
 */
function keepRowsDownTo(fresh, y) {
  const kept = rowsOf(tray).filter((row) => row.getBoundingClientRect().top <= y);
  const rows = kept.map((old) => {
    const row = rowsOf(fresh).find((each) => each.dataset.key === old.dataset.key);
    const copy = /** @type {HTMLElement} */ (old.cloneNode(true));
    if (!row) return Object.assign(copy, { inert: true });
    if (old !== kept.at(-1)) row.querySelector(".why")?.replaceWith(copy.querySelector(".why") ?? "");
    return row;
  });
  fresh.prepend(...rows);
}

tray.addEventListener("filling", (event) => {
  if (pointerY === null) return;
  const fresh = /** @type {CustomEvent<DocumentFragment>} */ (event).detail;
  truth = fresh.cloneNode(true);
  keepRowsDownTo(fresh, pointerY);
});

/** @type {Map<HTMLElement, number>} Where each row was before the page changed. */
let tops = new Map();
let settling = 0;

function settleIfMoved() {
  const hasMoved = [...tops].some(([row, top]) => row.isConnected && row.getBoundingClientRect().top !== top);
  if (!hasMoved || pointerY !== null) return;
  tray.style.pointerEvents = "none";
  clearTimeout(settling);
  settling = setTimeout(() => tray.style.removeProperty("pointer-events"), SETTLING_MILLISECONDS);
}

document.addEventListener("showing", () => {
  tops = new Map(rowsOf(tray).map((row) => [row, row.getBoundingClientRect().top]));
});
document.addEventListener("shown", () => {
  if (!questions.querySelector(".question")) holdHeight(false);
  settleIfMoved();
});

document.addEventListener("pointermove", ({ target, pointerType, clientY }) => {
  const isOver = (/** @type {HTMLElement} */ part) =>
    pointerType === "mouse" && part.contains(/** @type {Node} */ (target));
  pointerY = isOver(tray) ? clientY : null;
  holdHeight(isOver(questions));
  if (pointerY !== null || !truth) return;
  mergeChildren(tray, truth);
  truth = null;
});
