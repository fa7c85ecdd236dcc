// The hit bar: click a card, type an amount, press Enter.

import { $, $$, Refusal, clickHandlers, latest, submitHandlers } from "./page.js";
import { showWhatApplies, valuesOf } from "./fields.js";
import { focusQuestion } from "./cursor.js";
import { showReading } from "./reading.js";
import { savedShares, sharesOf, showShares } from "./shares.js";
import { needTargets, play, targets } from "./targets.js";

const reading = $("#reading");
const chooser = $("#quick-action");
const previewing = latest(120);

const hitForm = () => $(".hit form:not([hidden])");
export const amountField = () => $(".hit form:not([hidden]) label:not([hidden]) input:not([type=checkbox])");

function stepOf(form) {
  const who = "takesWho" in form.dataset ? { who: needTargets(), ...sharesOf(targets()) } : {};
  return { action: form.dataset.action, ...who, ...valuesOf(form) };
}

function previewHit() {
  const form = hitForm();
  if (document.activeElement === $("#command")) return previewing();
  reading.replaceChildren();
  const hasTargets = form && (targets().length || !("takesWho" in form.dataset));
  previewing(hasTargets && amountField()?.value ? (signal) => showReading(reading, stepOf(form), signal) : null);
}

function showChosen() {
  for (const form of $$(".hit form")) {
    form.hidden = form.dataset.action !== chooser.value;
    showWhatApplies(form);
  }
  showShares();
}

/** Offer the actions that the game suggests for every one of the targets. */
function showOffers() {
  const boxes = $$("[name=target]:checked");
  const common = (key) => boxes[0]?.dataset[key]?.split(" ").filter((word) => boxes.every((box) => box.dataset[key]?.split(" ").includes(word))) ?? [];
  const labels = JSON.parse($("#offers").dataset.labels);
  $("#offers").replaceChildren(...common("offers").map((name) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: `${labels[name]}…` });
    button.dataset.form = name;
    return button;
  }));
}

const flags = (element = $(".hit")) => $$("[data-kind=flag]", element);
const suggestedFor = (flag) =>
  $$("[name=target]:checked").filter((box) => box.dataset.suggested?.split(" ").includes(flag.dataset.name)).map((box) => box.value);

/**
 * Tick each flag that the game suggests for all the targets, and leave undecided one that it suggests for only some.
 * What the GM has ticked or unticked stands until the suggestion changes. A blow that allows a save is no attack, and
 * gets none.
 */
function showSuggestions() {
  for (const flag of flags()) {
    const count = $("[data-name=save]", flag.form)?.value ? 0 : suggestedFor(flag).length;
    let suggestion = "none";
    if (count) suggestion = count === targets().length ? "all" : "some";
    if (suggestion === (flag.suggestion ?? "none")) continue;
    Object.assign(flag, { suggestion, checked: suggestion === "all", indeterminate: suggestion === "some" });
  }
}

/** One flag goes to all the targets, so the GM has to settle one that suits only some of them. */
function refuseUndecided(form) {
  const flag = flags(form).find((each) => each.indeterminate);
  if (!flag) return;
  const values = { flag: flag.closest("label").textContent.trim(), names: suggestedFor(flag).join(", ") };
  throw new Refusal($("#targets").dataset.undecided.replace(/<(flag|names)>/g, (_, key) => values[key]));
}

/** Return the action that the bar starts on: the game's first, unless it has another for fights. */
const usualOption = () => ($(".fight") && $("#quick-action [data-first-in-fight]")) || chooser?.options[0];
let usualSoFar = usualOption();

/** Go back to the usual action, with nothing filled in: the next blow must not be a heal. */
function reset() {
  if (!chooser) return;
  usualSoFar = usualOption();
  usualSoFar.selected = true;
  for (const form of $$(".hit form")) form.reset();
  for (const flag of flags()) Object.assign(flag, { suggestion: "none", indeterminate: false });
  showSuggestions();
  showChosen();
  previewHit();
}

/** Return a function that puts the bar back as it is now, for when the action is refused. */
function saved(form) {
  const fields = $$("input, select", form).map((field) => [field, field.value, field.checked]);
  const restoreShares = savedShares();
  return () => {
    chooser.value = form.dataset.action;
    for (const [field, value, checked] of fields) Object.assign(field, { value, checked, indeterminate: false });
    showChosen();
    restoreShares();
  };
}

/** Make a stat block's blow ready: Enter is then all that is left, or ticking the targets first. */
export function fillHitBar(action, values) {
  const wasSecret = $("[data-name=secret]", hitForm()).checked;
  reset();
  chooser.value = action;
  const form = $(`.hit form[data-action="${action}"]`);
  for (const [name, value] of Object.entries({ ...values, secret: wasSecret })) {
    const field = $(`[data-name="${name}"]`, form);
    field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  showSuggestions();
  showChosen();
  previewHit();
  focusFilledAmount();
}

/** Tick one flag of the blow that is ready, if one still is. */
export function tickInHitBar(name) {
  const flag = amountField()?.value && $(`[data-name="${name}"]`, hitForm());
  if (!flag) return;
  Object.assign(flag, { checked: true, indeterminate: false });
  previewHit();
}

/** The amount came first, so Enter is all that is left. It is selected: more digits are another amount. */
export function focusFilledAmount() {
  if (!amountField()?.value) return;
  // On a touch screen, the keyboard would rise and hide the cards.
  if (matchMedia("(pointer: coarse)").matches) return $(".primary", hitForm()).focus({ preventScroll: true });
  amountField().focus();
  amountField().select();
}

submitHandlers.hit = (form) => {
  refuseUndecided(form);
  const [step, restore] = [stepOf(form), saved(form)];
  // The bar is cleared before the reply, since a quick GM is typing the next blow by then. Out of the field, Ctrl+Z
  // takes the blow back, and the next digits start a new amount.
  reset();
  $("main").focus();
  return play(step).catch((error) => {
    if (!amountField()?.value) restore();
    throw error;
  });
};

clickHandlers.preset = async ({ value }) => {
  await play({ action: "use", preset: value, who: needTargets() });
  focusQuestion();
};

$(".hit").addEventListener("input", ({ target }) => {
  if (target === chooser) showChosen();
  showSuggestions();
  previewHit();
});
document.addEventListener("targeted", showOffers);
document.addEventListener("targeted", showSuggestions);
document.addEventListener("shown", showSuggestions); // a ticked target may have fallen, or woken
document.addEventListener("targeted", previewHit);
document.addEventListener("shared", previewHit);
document.addEventListener("shown", () => usualOption() !== usualSoFar && !amountField()?.value && reset());
document.addEventListener("shown", ({ detail }) => detail.isNewState && previewHit());
document.addEventListener("card-clicked", focusFilledAmount);
$(".hit").addEventListener("keydown", (event) => {
  if (event.key === "Escape") reset();
  if (event.key !== "Enter" || event.target !== chooser) return;
  event.preventDefault();
  hitForm().requestSubmit();
});
reset();
