// The form that adds a character follows the side that is chosen, and leaves a lone newcomer ready to be hit.

import { dialog } from "./dialogs.js";
import { targets, toggleTarget } from "./targets.js";

/** @param {string} name */
const control = (name) => /** @type {HTMLInputElement} */ (dialog.querySelector(`.form-add [data-name=${name}]`));
const boxes = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[name=target]"))];

let isSideChosen = false;
let wasCreature = false;
/** @type {HTMLInputElement} */
let sideBefore;
/** @type {Set<string> | null} The names of those who were there before, from when the form is sent. */
let namesBefore = null;
/** The name of the newcomer whom the page has ticked by itself. */
let offered = "";

function followSide() {
  const foe = control("foe");
  const areSeveral = Number(control("count").value) > 1;
  const isCreature = Boolean(dialog.querySelector("[data-is-creature]"));
  if (!isSideChosen && isCreature !== wasCreature) {
    // A hero may have a creature's name, and is one again as soon as their points are typed.
    if (isCreature) sideBefore = dialog.querySelector("[name=side]:checked");
    (isCreature ? foe : sideBefore).checked = true;
  }
  wasCreature = isCreature;
  if (areSeveral && !isSideChosen) foe.checked = true;
  // Several are foes, and so is a creature, unless the step says otherwise.
  foe.toggleAttribute("data-on-by-default", areSeveral || (isCreature && !foe.checked));
  for (const field of dialog.querySelectorAll("[data-required-of]")) {
    const sides = ["both", foe.checked ? "foes" : "heroes"];
    field.setAttribute("aria-required", String(sides.includes(field.dataset.requiredOf ?? "")));
  }
}

dialog.addEventListener("filled", () => {
  isSideChosen = false;
  wasCreature = false;
  namesBefore = null;
  if (control("foe")) followSide();
});

dialog.addEventListener("input", (/** @type {{ target: HTMLInputElement }} */ { target }) => {
  if (!target.closest(".form-add")) return;
  isSideChosen ||= target.name === "side";
  followSide();
});

dialog.addEventListener("submit", (/** @type {{ target: HTMLFormElement }} */ { target }) => {
  if (target.matches(".form-add")) namesBefore = new Set(boxes().map((box) => box.value));
});

/** The form's reply and the news of the party come in either order. */
function offerNewcomer() {
  const newcomers = boxes().filter((box) => namesBefore && !namesBefore.has(box.value));
  if (dialog.open || !newcomers.length) return;
  namesBefore = null;
  if (newcomers.length > 1 || targets().length || document.activeElement?.matches("input, textarea")) return;
  offered = newcomers[0].value;
  toggleTarget(newcomers[0]);
  document.querySelector("main")?.focus();
}

/**
 * The GM did not make this tick, so it must not join theirs: it goes at anything but a blow.
 * @param {Event} event
 */
function withdrawOffer({ target }) {
  if (!offered || (target instanceof Element && target.closest(".hit, #hand"))) return;
  const box = boxes().find((each) => each.checked && each.value === offered);
  offered = "";
  if (box !== target) toggleTarget(box);
}

document.addEventListener("shown", offerNewcomer);
document.addEventListener("acted", offerNewcomer);
document.addEventListener("targeted", () => {
  if (!targets().includes(offered)) offered = "";
});
document.addEventListener("click", withdrawOffer, { capture: true });
document.querySelector("#command")?.addEventListener("focus", withdrawOffer);
document.addEventListener("keydown", (event) => event.altKey && withdrawOffer(new Event("key")), { capture: true });
