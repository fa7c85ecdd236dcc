// Proposals come and go when the players please. No button may move meanwhile under the GM's pointer.

import { mergeChildren } from "./merge.js";

// A finger cannot be seen coming, so whatever the tray has moved ignores it for a moment.
const SETTLING_MILLISECONDS = 600;

const tray = /** @type {HTMLElement} */ (document.getElementById("proposals"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const questions = /** @type {HTMLElement} */ (document.getElementById("question"));
const bar = /** @type {HTMLElement} */ (document.querySelector(".bar"));

/** On a narrow screen the tray stands on the bar, and grows upwards. */
const isFloating = () => getComputedStyle(tray).position === "sticky";
new ResizeObserver(() => tray.style.setProperty("--bar-height", `${bar.offsetHeight}px`)).observe(bar);

/** @param {ParentNode} parent */
const rowsOf = (parent) => [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(".proposal"))];

/** @type {number | null} How far down the window the mouse is, while it is over the tray. */
let pointerY = null;
/** @type {Node | null} The tray as it truly is, while it is held still. */
let truth = null;

/**
 * The tray must not push the questions that stand under it, nor its own rows while it floats.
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

/** @type {Map<HTMLElement, number>} Where each row and each part that the tray can push was before the page changed. */
let tops = new Map();
let height = 0;

/** @param {HTMLElement} part */
function ignoreTaps(part) {
  part.style.pointerEvents = "none";
  setTimeout(() => part.style.removeProperty("pointer-events"), SETTLING_MILLISECONDS);
}

document.addEventListener("showing", () => {
  tops = new Map([...rowsOf(tray), questions, main].map((part) => [part, part.getBoundingClientRect().top]));
  height = tray.offsetHeight;
});

document.addEventListener("shown", () => {
  if (pointerY === null && !questions.querySelector(".question")) holdHeight(false);
  const moved = [...tops.keys()].filter((part) => part.getBoundingClientRect().top !== tops.get(part));
  if (pointerY !== null) return;
  if (moved.some((part) => tray.contains(part)) || (isFloating() && tray.offsetHeight > height)) ignoreTaps(tray);
  if (tray.offsetHeight !== height) moved.filter((part) => !tray.contains(part)).forEach(ignoreTaps);
});

/** @param {PointerEvent} event */
function followPointer({ type, target, pointerType, clientY }) {
  const under = type === "pointermove" && pointerType === "mouse" ? /** @type {Node} */ (target) : null;
  pointerY = tray.contains(under) ? clientY : null;
  holdHeight(isFloating() ? pointerY !== null : questions.contains(under));
  if (pointerY !== null || !truth) return;
  mergeChildren(tray, truth);
  truth = null;
}

document.addEventListener("pointermove", followPointer);
document.documentElement.addEventListener("pointerleave", followPointer);
