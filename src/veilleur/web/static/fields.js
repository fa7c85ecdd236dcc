// Forms are made by the server from the rule set's declarations. This reads a step back out of any of them, and shows
// only the fields and the choices that apply.

import { $, $$, Refusal } from "./page.js";

export const ticked = (element, more = "") => $$(`input:checked${more}`, element).map((box) => box.value);

function partsOf(element) {
  const own = $$("[data-kind]", element).filter((part) => part.parentElement.closest("[data-kind]") === element);
  return own.filter((part) => !part.closest("[data-only-with][hidden], [data-needs][hidden]"));
}

function readRoster(element) {
  const hours = $$("[scope=col]", element).map((_, hour) => ticked(element, `[data-hour="${hour}"]`));
  while (hours.length && !hours.at(-1).length) hours.pop();
  if (hours.some((who) => !who.length)) throw new Refusal(element.dataset.gap);
  const shifts = [];
  for (const who of hours) {
    if (JSON.stringify(shifts.at(-1)?.who) === JSON.stringify(who)) shifts.at(-1).hours += 1;
    else shifts.push({ who, hours: 1 });
  }
  return shifts;
}

function readList(element) {
  if (element.dataset.kind === "rows") return partsOf(element).map((row) => read(row, false) ?? {});
  if (element.dataset.kind === "roster") return readRoster(element);
  if (element.dataset.kind === "texts") return $$("input", element).map((input) => input.value.trim());
  const others = $("input:not([type])", element)?.value.split(",") ?? [];
  return [...ticked(element), ...others.filter((text) => text.trim())];
}

/** Return a field's value. One that is left empty gives undefined, unless the `whole` form is wanted. */
function read(element, whole) {
  const kept = (value, isGiven) => (whole || isGiven ? value : undefined);
  if (element.dataset.kind === "value") return kept(element.value.trim(), element.value.trim());
  if (element.dataset.kind === "flag") return kept(element.checked, element.checked !== "onByDefault" in element.dataset);
  if (element.dataset.kind === "record") {
    const pairs = partsOf(element).map((part) => [part.dataset.name, read(part, whole)]);
    const given = pairs.filter(([, value]) => value !== undefined);
    return kept(Object.fromEntries(given), given.length);
  }
  const items = readList(element);
  return kept(items, items.length);
}

/** Return the values of `now` that differ from those of `before`. */
export function changes(now, before) {
  const differing = Object.entries(now).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]));
  return Object.fromEntries(differing.map(([key, value]) => [key, value.constructor === Object ? changes(value, before[key]) : value]));
}

/** Return a form's values. One that edits gives only what was changed, so that it undoes nobody else's work. */
export function valuesOf(form) {
  const values = read($("[data-kind=record]", form), "onlyChanges" in form.dataset) ?? {};
  return form.asOpened ? changes(values, form.asOpened) : values;
}

/** Offer only the choices that the ticked targets have, such as their own conditions. If they have none, offer all. */
function narrowChoices(form) {
  const relevant = JSON.parse(form.dataset.relevant ?? "{}");
  const targets = ticked($("[data-targets]", form) ?? form);
  const canNarrow = (select) => Object.values(relevant).some((words) => select.dataset.name in words);
  for (const select of $$("select[data-name]", form).filter(canNarrow)) {
    const words = targets.flatMap((name) => relevant[name]?.[select.dataset.name] ?? []);
    select.allOptions ??= [...select.options];
    const offered = select.allOptions.filter((option) => !words.length || !option.value || words.includes(option.value));
    if (offered.length === select.options.length && offered.every((option, index) => option === select.options[index])) continue;
    const chosen = offered.find((option) => option.value === select.value);
    const real = offered.filter((option) => option.value);
    select.replaceChildren(...offered);
    select.value = select.required && real.length === 1 ? real[0].value : (chosen ?? offered[0]).value;
  }
}

/** Tick each flag that the game suggests for all the ticked targets. The GM's choice stands until that changes. */
function followSuggestions(form) {
  const targets = ticked($("[data-targets]", form) ?? form);
  const isAttack = !$("[data-name=save]", form)?.value;
  for (const [name, suited] of Object.entries(JSON.parse(form.dataset.suggested ?? "{}"))) {
    const flag = $(`[data-name="${name}"]`, form);
    const isSuggested = isAttack && targets.length > 0 && targets.every((target) => suited.includes(target));
    if (isSuggested !== Boolean(flag.isSuggested)) Object.assign(flag, { isSuggested, checked: isSuggested });
  }
}

/** Name a roster's columns from the hour at which it starts. */
function labelRoster(roster, form) {
  const hours = JSON.parse(roster.dataset.hours);
  const firstHour = $(`[data-name="${roster.dataset.startsAt}"]`, form)?.value;
  const offset = Math.max(0, hours.findIndex(([word]) => word && word === firstHour));
  $$("[scope=col]", roster).forEach((heading, column) => {
    const [, label, isNight] = hours[(offset + column) % hours.length];
    heading.textContent = label;
    heading.classList.toggle("night", isNight);
    for (const box of $$(`[data-hour="${column}"]`, roster)) {
      box.setAttribute("aria-label", `${box.value}, ${label}`);
      box.parentElement.classList.toggle("night", isNight);
    }
  });
}

/** A kept step may have a field of the same name as the form around it. */
const fieldBeside = (field, name) => $(`[data-name="${name}"]`, field.closest(".step, form"));

/** Bring a form into line with what has been chosen in it. */
export function showWhatApplies(form) {
  narrowChoices(form);
  followSuggestions(form);
  for (const field of $$("[data-only-with]", form)) {
    const [name, words] = JSON.parse(field.dataset.onlyWith);
    field.hidden = !words.includes(fieldBeside(field, name)?.value);
  }
  for (const box of $$("[data-among-targets] input", form)) {
    box.parentElement.hidden = !ticked($("[data-targets]", form) ?? form).includes(box.value);
    box.checked &&= !box.parentElement.hidden;
  }
  for (const roster of $$("[data-kind=roster]", form)) labelRoster(roster, form);
}

/** Tick an advised step's roster in the form's grid, unless the GM has ticked one of their own. */
export function copyRoster(form, step) {
  for (const roster of $$("[data-kind=roster]", form)) {
    const shifts = step[roster.dataset.name];
    const onWatch = shifts?.flatMap(({ who, hours }) => Array(hours).fill(who)) ?? [];
    const isOwn = ticked(roster).length && !roster.isAdvised;
    if (!shifts || isOwn || onWatch.length > $$("[scope=col]", roster).length) continue;
    for (const box of $$("[data-hour]", roster)) box.checked = Boolean(onWatch[box.dataset.hour]?.includes(box.value));
    roster.isAdvised = true;
    const firstHour = $(`[data-name="${roster.dataset.startsAt}"]`, form);
    if (firstHour && step[roster.dataset.startsAt]) firstHour.value = step[roster.dataset.startsAt];
    labelRoster(roster, form);
  }
}

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form) return;
  // An advised roster becomes the GM's own once they touch it, and goes when the question that it answered changes.
  for (const roster of $$("[data-kind=roster]", form).filter((each) => each.isAdvised)) {
    roster.isAdvised = false;
    if (!roster.contains(target)) for (const box of $$("[data-hour]", roster)) box.checked = false;
  }
  showWhatApplies(form);
}, { capture: true });
