// The plans of a what-if, built by clicking. They are ways to go on from the present, so an action drops them.

import { $, $$, clickHandlers } from "./page.js";
import { dialog, openDialog } from "./dialogs.js";
import { outdate, panel, questionParts, rearrange, refresh } from "./odds_panel.js";
import { ask } from "./transport.js";

/** Each plan is a list of steps, each with its label. One that came from the command bar is its `typed` line. */
let plans = [];
/** The plan that the next step is for. With null, that step starts a new one. */
let chosenPlan = null;
/** The panel's fields, kept while an action's form takes its place. */
let leftPanel = {};
/** The panel is opening for the sake of its plans, which it scrolls to once their curves have come. */
let scrollsToPlans = false;

const cloneOf = (name) => $(`template[data-${name}]`, dialog).content.firstElementChild.cloneNode(true);
const scrollToPlans = () => $(".what-if", dialog).scrollIntoView({ block: "start" });

function closeMenu() {
  const menu = $(".step-menu", dialog);
  menu.hidden = true;
  $("[data-plans] + .line", dialog).after(menu);
  for (const button of $$("[data-do=choose-step]", dialog)) button.setAttribute("aria-expanded", "false");
}

function drawPlan(plan, index) {
  const item = Object.assign(cloneOf("plan"), { plan });
  $("[data-number]", item).textContent = index + 1;
  for (const planned of plan) {
    const chip = Object.assign(cloneOf("plan-step"), { planned });
    chip.firstElementChild.textContent = planned.label;
    $("[data-do=choose-step]", item).before(chip);
  }
  if (plan.typed) $("[data-do=choose-step]", item).remove();
  return item;
}

function drawPlans() {
  closeMenu();
  $("[data-plans]", dialog).replaceChildren(...plans.map(drawPlan));
}

function showChange() {
  if (!panel()) return;
  rearrange(() => {
    drawPlans();
    scrollToPlans();
  });
  $("[data-plans] + .line button", dialog).focus({ preventScroll: true });
  outdate("curves");
  refresh();
}

/** Add steps to the chosen plan, or start a plan with them unless there is just such a one. */
async function addSteps(steps) {
  const plan = chosenPlan;
  const { labels } = await ask("plan-steps", { steps });
  const added = steps.map((step, index) => ({ step, label: labels[index] }));
  const isSame = (other) => JSON.stringify(other.map(({ step }) => step)) === JSON.stringify(steps);
  if (plans.includes(plan)) plan.push(...added);
  else if (!plans.some(isSame)) plans.push(added);
}

function openPanelOnPlans(query) {
  scrollsToPlans = true;
  return openDialog("panel/odds", query);
}

/** Start a plan with the step of an ordinary form, and show the odds. */
export async function compareStep(step, who) {
  chosenPlan = null;
  await addSteps([step]);
  await openPanelOnPlans({ who });
}

/** Take the step of a form that the panel has opened, and go back to the panel. */
export async function addStepFromForm(step) {
  await addSteps([step]);
  await openPanelOnPlans(leftPanel);
}

clickHandlers["choose-step"] = (button) => {
  const wasOpen = button.getAttribute("aria-expanded") === "true";
  closeMenu();
  if (wasOpen) return;
  chosenPlan = button.closest("li")?.plan ?? null;
  const remedies = $$("[data-do=compare-remedy]:enabled", dialog).map((compare) => {
    const textContent = compare.closest(".remedy").dataset.label;
    const choice = Object.assign(document.createElement("button"), { type: "button", value: compare.value, textContent });
    choice.dataset.do = "add-steps";
    return choice;
  });
  $("[data-remedy-steps]", dialog).hidden = !remedies.length;
  $("[data-remedy-steps] .line", dialog).replaceChildren(...remedies);
  const menu = $(".step-menu", dialog);
  button.parentElement.after(menu);
  menu.hidden = false;
  menu.scrollIntoView({ block: "nearest" });
  button.setAttribute("aria-expanded", "true");
};

clickHandlers["add-steps"] = async ({ value }) => {
  await addSteps(JSON.parse(value));
  showChange();
};

clickHandlers["compare-remedy"] = (button) => {
  chosenPlan = null;
  return clickHandlers["add-steps"](button);
};

clickHandlers["add-preset"] = async ({ value, form }) => {
  await addSteps([{ action: "use", preset: value, who: [form.elements.who.value] }]);
  showChange();
};

clickHandlers["add-action"] = ({ value, form }) => {
  const { who, for: duration } = form.elements;
  leftPanel = [["who", who.value], ["for", duration.value]];
  return openDialog(`form/${value}`, { who: who.value, plan: "" });
};

clickHandlers["back-to-odds"] = () => openPanelOnPlans(leftPanel);

clickHandlers["drop-step"] = (button) => {
  const { plan } = button.closest("li");
  plan.splice(plan.indexOf(button.parentElement.planned), 1);
  plans = plans.filter((each) => each.length);
  showChange();
};

clickHandlers["drop-plan"] = (button) => {
  plans = plans.filter((plan) => plan !== button.closest("li").plan);
  showChange();
};

questionParts.plans = () => plans.map((plan) => plan.typed ?? plan.map(({ step }) => step));

dialog.addEventListener("odds-opened", () => {
  const lines = JSON.parse($("[data-plans]", dialog)?.dataset.plans ?? "[]");
  if (lines.length) plans = lines.map((typed) => Object.assign([{ label: typed }], { typed }));
  drawPlans();
});
dialog.addEventListener("figured", ({ target }) => {
  if (target.dataset.part !== "curves" || !scrollsToPlans) return;
  scrollsToPlans = false;
  scrollToPlans();
});
dialog.addEventListener("close", () => (scrollsToPlans = false));
document.addEventListener("acted", () => (plans = []));
