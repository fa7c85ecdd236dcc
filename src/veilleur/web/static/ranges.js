// A click with Shift ticks everyone from the last one ticked to this one, as in a list of files.

import { toggleTarget } from "./targets.js";

/** The name of whoever was clicked last. */
let anchor = "";

/** @param {MouseEvent} event */
function tickRange({ target, shiftKey }) {
  if (!(target instanceof Element) || target.closest("button, summary")) return;
  const boxes = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[name=target]"))];
  const clicked = boxes.findIndex((box) => target.closest(".card, .row")?.contains(box));
  const from = boxes.findIndex((box) => box.checked && box.value === anchor);
  if (clicked < 0) return;
  anchor = boxes[clicked].value;
  if (!shiftKey || from < 0) return;
  getSelection()?.removeAllRanges();
  for (const box of boxes.slice(Math.min(from, clicked) + 1, Math.max(from, clicked))) {
    if (box.dataset.side && !box.checked) toggleTarget(box); // the dead and those offstage have no side
  }
  // Firefox does not pass a click with Shift from a label on to its box, so the last is ticked afterwards.
  setTimeout(() => boxes[clicked].checked || toggleTarget(boxes[clicked]));
}

document.querySelector("main")?.addEventListener("click", tickRange, { capture: true });
