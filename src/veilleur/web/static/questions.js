// Answering the waiting question, on the GM's screen and on a phone.

import { $, $$, Refusal, attributeHandlers, clickHandlers, submitHandlers, warn } from "./page.js";
import { edgesTicked } from "./advantage.js";
import { isAnswered, noteAnswer } from "./cursor.js";
import { change } from "./transport.js";
import "./digits.js";

/** Return what has been typed or picked so far, or null. */
function entered(form) {
  const gems = $$(".hand span", form).map((gem) => gem.dataset.colour);
  const spent = $$("[data-spent]", form).filter((field) => field.value);
  if (spent.length) return Object.fromEntries(spent.map((field) => [field.dataset.spent, Number(field.value)]));
  return gems.length ? gems : form.elements.roll?.value.trim() || null;
}

async function answer(form, given) {
  if (isAnswered(form)) return;
  const { modifier, force, secret } = form.elements;
  const more = given.stop ? {} : { ...edgesTicked(form), modifier: modifier?.value, force: force?.value, secret: secret?.checked };
  const adjusted = Object.fromEntries(Object.entries(more).filter(([, value]) => value));
  noteAnswer(form, true);
  try {
    const { outcome } = await change(`api/questions/${form.dataset.key}`, { ...adjusted, ...given });
    document.dispatchEvent(new CustomEvent("rolled", { detail: outcome }));
  } catch (error) {
    noteAnswer(form, false);
    throw error;
  }
}

$("#question").addEventListener("overtaken", () => warn($(".question").dataset.overtaken));

/** What was entered is never thrown away: "roll the rest" takes it as this roll, and the other buttons refuse. */
attributeHandlers.answer = (button) => {
  const [form, given] = [button.form, JSON.parse(button.dataset.answer)];
  const roll = entered(form);
  if (roll === null) return answer(form, given);
  if (given.dice) return answer(form, { ...given, roll });
  throw new Refusal(form.dataset.unused);
};

submitHandlers.answer = (form) => {
  const roll = entered(form);
  if (roll === null && !form.elements.force?.value) throw new Refusal(form.dataset.empty);
  const isBare = form.elements.final && !form.elements.final.checked;
  return answer(form, isBare ? { bare_total: roll } : { roll });
};

const DOUBLE_CLICK_MILLISECONDS = 500;
let drawnAt = -Infinity;

/** The last gem sends the draw. The second half of a double click on it must not begin the next one. */
clickHandlers.gem = (button) => {
  const hand = $(".hand", button.form);
  if (hand.children.length >= hand.dataset.count || performance.now() - drawnAt < DOUBLE_CLICK_MILLISECONDS) return;
  const gem = document.createElement("span");
  gem.dataset.colour = button.value;
  gem.append(...button.cloneNode(true).childNodes);
  hand.append(gem);
  if (hand.children.length < hand.dataset.count) return;
  drawnAt = performance.now();
  button.form.requestSubmit();
};

clickHandlers["clear-gems"] = (button) => $(".hand", button.form).replaceChildren();
clickHandlers["drop-action"] = ({ form }) => change(`api/questions/${form.dataset.key}`, {}, { method: "DELETE" });

/** Rolls that the GM has typed and not sent yet are sent as they are, and the program does all the others. */
clickHandlers["answer-all"] = async () => {
  const kind = $(".question").dataset.kindAsked;
  const forms = $$(`.question[data-kind-asked="${kind}"]`);
  const isBegun = (form) => entered(form) !== null || Object.keys(edgesTicked(form)).length > 0;
  const blank = forms.find((form) => !isBegun(form));
  for (const form of forms.filter(isBegun)) await answer(form, { roll: entered(form) });
  if (blank) await answer(blank, { all: true });
};
