// The tools of a scene: initiative and the order of a fight, the stage, conditions and effects, and text for a chat.
import { $, $$, Refusal, clickHandlers, submitHandlers, warn } from "./page.js";
import { dialog, openDialog } from "./dialogs.js";
import { needTargets, play, restoreTargets, targets } from "./targets.js";
import { request } from "./transport.js";

const whoQuery = (names) => names.map((name) => ["who", name]);

clickHandlers.offstage = () => play({ action: "offstage", who: needTargets() });
clickHandlers.fight = () => openDialog("panel/initiative", whoQuery(targets()));

function startFight(form, dice) {
  if (!form.reportValidity()) return;
  const rows = $$(".initiatives li", form).map((row) => $$("input", row)).filter(([box]) => box.checked);
  if (!rows.length) throw new Refusal($("#targets").dataset.needed);
  const typed = rows.filter(([, figure]) => figure.value).map(([box, figure]) => [box.value, figure.value]);
  const initiative = typed.length ? { initiative: Object.fromEntries(typed) } : {};
  const opening = form.elements.opening?.checked && { opening: true };
  return play({ action: "start_fight", who: rows.map(([box]) => box.value), ...initiative, ...opening, alike: form.elements.alike.checked, dice });
}

submitHandlers.initiative = (form) => startFight(form, "auto");
clickHandlers["ask-initiative"] = ({ form }) => startFight(form, "players");

/** Move the ticked rows past their living neighbour. They stay ticked, to be moved again. */
clickHandlers.move = async ({ value: side }) => {
  const who = needTargets();
  const boxes = $$(".fight [name=target][data-side]");
  if (side === "after") boxes.reverse();
  const neighbour = boxes[boxes.findIndex((box) => box.checked) - 1];
  if (!neighbour) return;
  const moved = boxes.filter((box) => box.checked);
  await play({ action: "start_fight", who, [side]: neighbour.value }, true);
  restoreTargets(moved);
};

clickHandlers.give = ({ value }) => openDialog("panel/give", whoQuery(targets().includes(value) ? targets() : [value]));

function give(form, step) {
  const duration = form.elements.duration.value.trim();
  // An action that takes no duration refuses one, which is better than losing it in silence.
  return play({ ...step, who: JSON.parse(form.dataset.who), ...(duration && { for: duration }) });
}

clickHandlers.shortcut = (button) => give(button.form, JSON.parse(button.value));

submitHandlers.give = (form) => {
  const name = form.elements.search.value.trim();
  const first = $(".shortcuts li:not([hidden]) button", form);
  if (!name) return form.elements.search.focus();
  return first ? clickHandlers.shortcut(first) : give(form, { action: "effect", name });
};

clickHandlers["new-named"] = ({ form, value }) => {
  const given = JSON.stringify({ name: form.elements.search.value.trim(), for: form.elements.duration.value.trim() });
  return openDialog(`form/${value}`, [...whoQuery(JSON.parse(form.dataset.who)), ["given", given]]);
};

const folded = (text) => text.normalize("NFKD").toLowerCase().replaceAll("œ", "oe").replace(/[^\p{L}\p{N}]/gu, "");

dialog.addEventListener("input", ({ target }) => {
  const row = target.closest(".initiatives li");
  if (row && target.type === "number" && target.value) $("[type=checkbox]", row).checked = true;
  if (target.name !== "search" || target.form.dataset.send !== "give") return;
  for (const item of $$("[data-searched]", dialog)) item.hidden = !item.dataset.searched.includes(folded(target.value));
});

/** A page that is not on this computer has no navigator.clipboard. */
function copyBySelection(text) {
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  return isCopied;
}

clickHandlers["copy-text"] = async (button) => {
  const { text } = await (await request(`api/share?last=${Boolean(button.value)}`, { method: "GET" })).json();
  // In a block of code, a chat takes no name for a mention or for markup.
  const block = `\`\`\`\n${text.replaceAll("`", "'")}\n\`\`\``;
  const isCopied = await navigator.clipboard?.writeText(block).then(() => true, () => false);
  if (isCopied || copyBySelection(block)) warn($("#scene").dataset.copied);
  else prompt(button.title, block);
  button.focus();
};

// A long fight scrolls, and the one whose turn it is must be in sight.
let shownTurn;
document.addEventListener("shown", () => {
  const turn = $(".fight [aria-current]");
  if (turn !== shownTurn) turn?.scrollIntoView({ block: "nearest" });
  shownTurn = turn;
});
