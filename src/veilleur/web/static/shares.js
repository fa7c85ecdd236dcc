// A hit on several has one roll. Each ticked card then gets a button that says whether it takes all, half or none.
import { $, $$, clickHandlers } from "./page.js";

const [ALL, HALF, NONE] = [0, 1, 2];
const labels = JSON.parse($("#party").dataset.shares);
/** By name, for those who do not take it all. */
const shares = new Map();

const tickedBoxes = () => $$("[name=target]:checked");
const isShared = () => tickedBoxes().length > 1 && Boolean($(".hit [data-can-be-split]:not([hidden])"));

/** Return the keys that a step of the hit bar gets from this. */
export function sharesOf(who) {
  if (!isShared()) return {};
  const taking = (share) => who.filter((name) => shares.get(name) === share);
  const [half, spared] = [taking(HALF), taking(NONE)];
  return { shared: true, ...(half.length && { half }), ...(spared.length && { spared }) };
}

/** Return a function that puts the shares back as they are now, for when the action is refused. */
export function savedShares() {
  const saved = [...shares];
  return () => {
    for (const [name, share] of saved) shares.set(name, share);
    showShares();
  };
}

export function showShares() {
  const boxes = isShared() ? tickedBoxes() : [];
  for (const name of shares.keys()) if (!tickedBoxes().some((box) => box.value === name)) shares.delete(name);
  for (const button of $$(".share")) if (!boxes.some((box) => box.value === button.value)) button.remove();
  for (const box of boxes) {
    const tools = $(".tools", box.closest(".card, .row"));
    let button = $(".share", tools);
    if (!button) {
      button = Object.assign(document.createElement("button"), { type: "button", className: "share", value: box.value });
      Object.assign(button.dataset, { do: "share", neverGuarded: "" });
      tools.prepend(button);
    }
    button.textContent = labels[shares.get(box.value) ?? ALL];
    button.classList.toggle("less", shares.has(box.value));
  }
}

clickHandlers.share = ({ value }) => {
  const next = ((shares.get(value) ?? ALL) + 1) % labels.length;
  if (next === ALL) shares.delete(value);
  else shares.set(value, next);
  showShares();
  document.dispatchEvent(new Event("shared"));
  document.dispatchEvent(new Event("card-clicked"));
};

document.addEventListener("targeted", showShares);
document.addEventListener("shown", showShares);
