// The dialogs that start a fight, and that give a condition or an effect.

import { $, $$, Refusal, clickHandlers, submitHandlers } from "./page.js";
import { chooseEffect } from "./casting.js";
import { dialog, openDialog } from "./dialogs.js";
import { whoQuery } from "./scene.js";
import { folded } from "./search.js";
import { play } from "./targets.js";

function startFight(form, dice) {
  if (!form.reportValidity()) return;
  const rows = $$(".initiatives li", form).map((row) => $$("input", row)).filter(([box]) => box.checked);
  if (!rows.length) throw new Refusal($("#targets").dataset.needed);
  const typed = rows.filter(([, figure]) => figure.value).map(([box, figure]) => [box.value, figure.value]);
  const initiative = typed.length ? { initiative: Object.fromEntries(typed) } : {};
  const caught = rows.filter(([, , surprise]) => surprise?.checked).map(([box]) => box.value);
  const surprised = caught.length ? { surprised: caught } : {};
  const opening = form.elements.opening?.checked && { opening: true };
  const secret = form.elements.secret.checked && { secret: true };
  return play({ action: "start_fight", who: rows.map(([box]) => box.value), ...initiative, ...surprised, ...opening, alike: form.elements.alike.checked, ...secret, dice });
}

submitHandlers.initiative = (form) => startFight(form, "auto");
clickHandlers["ask-initiative"] = ({ form }) => startFight(form, "players");

function give(form, step) {
  const duration = form.elements.duration.value.trim();
  const secret = form.elements.secret.checked;
  // An action that takes no duration refuses one, which is better than losing it in silence.
  return play({ ...step, who: JSON.parse(form.dataset.who), ...(duration && { for: duration }), ...(secret && { secret }) });
}

clickHandlers.shortcut = (button) => give(button.form, JSON.parse(button.value));
clickHandlers["ready-effect"] = (tile) => chooseEffect(tile, give);

submitHandlers.give = (form) => {
  const name = form.elements.search.value.trim();
  if (!name) return form.elements.search.focus();
  const named = $$("[data-names]", form).find((item) => JSON.parse(item.dataset.names).includes(folded(name)));
  const tile = named && $("button", named);
  return tile ? clickHandlers[tile.dataset.do](tile) : give(form, { action: "effect", name });
};

clickHandlers["new-named"] = ({ form, value }) => {
  const given = JSON.stringify({ name: form.elements.search.value.trim(), for: form.elements.duration.value.trim(), secret: form.elements.secret.checked });
  return openDialog(`form/${value}`, [...whoQuery(JSON.parse(form.dataset.who)), ["given", given]]);
};

dialog.addEventListener("input", ({ target }) => {
  const row = target.closest(".initiatives li");
  if (row && target.type === "number" && target.value) $("[type=checkbox]", row).checked = true;
  if (target.name !== "search" || target.form.dataset.send !== "give") return;
  for (const item of $$("[data-searched]", dialog)) item.hidden = !item.dataset.searched.includes(folded(target.value));
  for (const list of $$("[data-shortcuts]", dialog)) {
    list.hidden = !$("li:not([hidden])", list);
    list.open = Boolean(target.value); // poisons and diseases are folded away until they are searched
  }
});
