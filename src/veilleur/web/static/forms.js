// The forms of actions and advisers, in the dialog.

import { $, Refusal, clickHandlers, latest, submitHandlers } from "./page.js";
import { dialog, fetchHtml } from "./dialogs.js";
import { changes, copyRoster, showWhatApplies, ticked, valuesOf } from "./fields.js";
import { runAdviser } from "./odds.js";
import { addStepFromForm, compareStep } from "./plans.js";
import { showReading } from "./reading.js";
import { play, targets } from "./targets.js";
import { change } from "./transport.js";
import "./action_menu.js";
import "./kept_steps.js";
import "./namesakes.js";
import "./newcomer.js";
import "./ranges.js";

const previewing = latest(200);

export function stepOf(form) {
  const chips = $("[data-targets]", form);
  const who = chips ? ticked(chips) : [];
  if (chips && !who.length && !("optional" in chips.dataset)) throw new Refusal($("#targets").dataset.needed);
  return { action: form.dataset.action, ...(who.length && { who }), ...valuesOf(form) };
}

function previewForm() {
  const form = $("dialog[open] form:is([data-send=action], [data-send=proposal])");
  if (!form) return previewing();
  const place = $(".reading", form);
  place.replaceChildren();
  previewing((signal) => {
    try {
      const isBlank = form.asOpened && !Object.keys(valuesOf(form)).length;
      if (form.checkValidity() && !isBlank) return showReading(place, stepOf(form), signal);
    } catch (refusal) {
      place.textContent = refusal.message;
    }
  });
}

dialog.addEventListener("input", previewForm);
dialog.addEventListener("emptied", () => previewing());
dialog.addEventListener("filled", () => {
  const form = $("form", dialog);
  if (form) showWhatApplies(form);
  if (form && "onlyChanges" in form.dataset) form.asOpened = valuesOf(form);
  previewForm();
});
document.addEventListener("shown", ({ detail }) => detail.isNewState && previewForm());

/** A list is sent whole: if someone else has changed it since the form was opened, their work would be lost. */
async function checkStillAsOpened(form) {
  const fresh = Object.assign(document.createElement("div"), { innerHTML: await fetchHtml(dialog.source) });
  const moved = changes(valuesOf($("form", fresh)), form.asOpened);
  if (Object.keys(valuesOf(form)).some((key) => key in moved)) throw new Refusal(form.dataset.onlyChanges);
}

function presetOf(form) {
  return { action: "define", name: form.elements.preset.value, step: { action: form.dataset.action, ...valuesOf(form) } };
}

submitHandlers.action = async (form) => {
  const step = stepOf(form);
  if (form.asOpened) await checkStillAsOpened(form);
  // A preset's name that was typed is kept too. It comes first, since the action may stop to ask.
  if (form.elements.preset?.value.trim()) {
    await change("api/actions", presetOf(form));
    form.elements.preset.value = "";
  }
  await play(step);
};

clickHandlers.keep = ({ form }) => play(presetOf(form));

dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.name !== "preset") return;
  event.preventDefault();
  $("[data-do=keep]", dialog).click();
});

submitHandlers.advice = (form) => {
  const values = valuesOf(form);
  const roster = $("[data-kind=roster]", form);
  if (roster?.isAdvised) delete values[roster.dataset.name];
  runAdviser(form, values);
};

dialog.addEventListener("answered", ({ target: form }) => {
  const advised = $(".best [data-step]", form);
  if (advised) copyRoster(form, JSON.parse(advised.dataset.step));
});

clickHandlers["add-row"] = (button) => {
  const template = button.previousElementSibling;
  template.before(template.content.cloneNode(true));
  $("input, select", template.previousElementSibling).focus();
  button.dispatchEvent(new Event("input", { bubbles: true }));
};

clickHandlers["remove-row"] = (button) => {
  const adder = $(":scope > [data-do=add-row]", button.closest("fieldset"));
  adder.focus();
  button.parentElement.remove();
  adder.dispatchEvent(new Event("input", { bubbles: true }));
};

clickHandlers.compare = async ({ form }) => {
  if (!form.reportValidity()) return;
  const step = stepOf(form);
  await compareStep(step, step.who?.[0] ?? targets()[0] ?? "");
};

submitHandlers["plan-step"] = async (form) => {
  const step = stepOf(form);
  await addStepFromForm(step);
};
