// The cards that are ticked, and what follows every action of the GM's.

import { $, $$, Refusal, clickHandlers } from "./page.js";
import { dialog } from "./dialogs.js";
import { focusQuestion } from "./cursor.js";
import { change } from "./transport.js";

export const targets = () => $$("[name=target]:checked").map((box) => box.value);

export function needTargets() {
  if (!targets().length) throw new Refusal($("#targets").dataset.needed);
  return targets();
}

function showTargets() {
  const output = $("#targets");
  const text = targets().join(", ") || output.dataset.none;
  if (output.textContent === text) return;
  output.textContent = text;
  output.classList.toggle("some", targets().length > 0);
  document.dispatchEvent(new Event("targeted"));
}

export function toggleTarget(box) {
  if (!box) return;
  box.checked = !box.checked;
  showTargets();
}

/**
 * Send an action, and start afresh at once: a tick that stayed would be part of the next action, and one
 * that is made while this action is on its way must not be cleared with it. A refusal gives the ticks back.
 */
export async function act(send) {
  const ticked = $$("[name=target]:checked");
  for (const box of ticked) box.checked = false;
  showTargets();
  try {
    return await send();
  } catch (error) {
    restoreTargets(ticked);
    throw error;
  }
}

export function restoreTargets(boxes) {
  if (targets().length) return;
  for (const box of boxes) box.checked = true;
  showTargets();
}

/** Play a step. One that was advised for a state is played only on that state. */
export async function play(step, onlyIfSeen = false) {
  const reply = await act(() => change("api/actions", { stop_if_worse: true, ...step }, { onlyIfSeen }));
  const wasInDialog = dialog.open;
  dialog.close();
  document.dispatchEvent(new Event("acted"));
  if (wasInDialog) focusQuestion();
  return reply;
}

/** Tick these and nobody else, or nobody if it is just these who are ticked. */
function tickOnly(isMeant) {
  const boxes = $$("[name=target]");
  const isAlready = boxes.every((box) => box.checked === isMeant(box));
  for (const box of boxes) box.checked = !isAlready && isMeant(box);
  showTargets();
}

clickHandlers["tick-side"] = ({ value }) => tickOnly((box) => box.dataset.side === value);
clickHandlers["tick-group"] = ({ value }) => tickOnly((box) => Boolean(box.dataset.side) && box.dataset.group === value);

$("#party").addEventListener("click", (event) => {
  if (event.target.closest("button, summary")) return;
  const box = event.target.closest(".card, .row")?.querySelector("[name=target]");
  // A double click ticks a card, and does not untick it again. Chromium drops a click on a name while an amount is selected.
  if (event.detail === 2 || event.target !== box) event.preventDefault();
  if (event.detail !== 2 && event.target !== box) toggleTarget(box);
  document.dispatchEvent(new Event("card-clicked"));
});
$("#party").addEventListener("change", showTargets);
document.addEventListener("shown", showTargets);

// A card that grows would push the rows under the pointer, and the next click would hit another foe.
function holdCards(isHeld) {
  const cards = $("#party .cards");
  if (!cards || isHeld === $("#party").classList.contains("held")) return;
  $("#party").style.setProperty("--held-height", `${cards.getBoundingClientRect().height}px`);
  $("#party").classList.toggle("held", isHeld);
}

document.addEventListener("pointerover", (event) => holdCards(event.pointerType === "mouse" && Boolean(event.target.closest(".crowd"))));
