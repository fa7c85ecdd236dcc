// The creature in hand: its figures are fetched at each change, and its block once.

import { edgesTicked, untickEdges } from "./advantage.js";
import { dialog, fetchHtml, openDialog } from "./dialogs.js";
import { fillHitBar, focusFilledAmount, tickInHitBar } from "./hit_bar.js";
import { mergeChildren } from "./merge.js";
import { clickHandlers, Refusal, submitHandlers } from "./page.js";
import { needTargets, play, targets, toggleTarget } from "./targets.js";
import { change } from "./transport.js";

const MOST_TOTALS = 4;
const MOST_BLOCKS_KEPT = 50;

const panel = /** @type {HTMLElement} */ (document.getElementById("hand"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const onClick = /** @type {Record<string, (button: HTMLButtonElement) => unknown>} */ (clickHandlers);
const onSubmit = /** @type {Record<string, (form: HTMLFormElement) => unknown>} */ (submitHandlers);

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
const inPanel = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll(selector))];

/** Return what the server says of whoever is shown: `id`, `name`, `turn`, `block`, `critical`, `uses` and `foe`. */
const held = () => inPanel(".held")[0]?.dataset ?? {};

const tickedBoxes = () => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[name=target]:checked")),
];

/** @param {Element} box */
const idOf = (box) => box.closest("[id^=card-]")?.id.replace("card-", "") ?? "";

/** @type {Map<string, string>} The HTML of each block, by its key. */
const blocks = new Map();
/** @type {string[]} The ids of those who are ticked, in the order of the clicks. */
let ticked = [];
/** Whom the GM has chosen, or is playing from. They stay until the turn ends, or out of a fight the blow. */
let kept = "";
/** Whose block was shown earlier in this turn. */
let earlier = "";
/** @type {Set<string>} The entries of the natural 20s whose critical hit has been dealt. */
const dealt = new Set();
/** @type {{ label: string, critical?: string } | null} The attack whose blow is in the hit bar, and its natural 20. */
let ready = null;
let isFetching = false;
let isOutdated = false;

/** @param {string} key */
async function blockOf(key) {
  if (blocks.size > MOST_BLOCKS_KEPT) blocks.clear();
  if (key && !blocks.get(key)) blocks.set(key, await fetchHtml(`hand/block?key=${key}`));
  return blocks.get(key) ?? "";
}

/** Put each total of this turn after the buttons that roll it. */
function showTotals() {
  for (const old of inPanel(".totals")) old.remove();
  const rolls = inPanel(".held-rolls b");
  for (const button of rolls.length ? inPanel("[data-do=roll-dice]") : []) {
    const dice = button.getAttribute("value");
    const own = rolls.filter(({ dataset }) => dataset.dice === dice && dataset.label === button.dataset.label);
    if (!own.length) continue;
    const totals = Object.assign(document.createElement("span"), { className: "totals" });
    totals.append(...own.slice(-MOST_TOTALS).map((roll) => roll.cloneNode(true)));
    // Among the attacks they go at the end of a line, since no button may move between two clicks.
    const attack = button.closest(".attacks li");
    const next = button.nextElementSibling;
    const endsItsLine = next && next.getBoundingClientRect().top >= button.getBoundingClientRect().bottom;
    if (attack && !endsItsLine) {
      totals.dataset.after = button.dataset.rolled ?? button.textContent ?? "";
      attack.append(totals);
    } else {
      button.after(totals);
    }
  }
}

/** Make the blow that is ready critical if its attack has rolled a natural 20, whichever was clicked first. */
function tickCritical() {
  const flag = held().critical;
  if (!flag || !ready || ready.critical) return;
  const { label } = ready;
  const twenties = inPanel(".held-rolls .natural-20").map(({ dataset }) => dataset);
  ready.critical = twenties.find((roll) => roll.label === label && !dealt.has(`${roll.entry}`))?.entry;
  if (ready.critical) tickInHitBar(flag);
}

/** Return the advantage that is ticked. It is for one d20, so the ticks are cleared. */
function takeEdges() {
  const edges = edgesTicked(panel);
  untickEdges(panel);
  return edges;
}

async function fetchAndShow() {
  const query = new URLSearchParams(ticked.map((id) => ["ticked", id]));
  if (kept || earlier) query.set("held", kept || earlier);
  if (kept) query.set("kept", "");
  const fresh = Object.assign(document.createElement("template"), { innerHTML: await fetchHtml(`hand?${query}`) });
  const next = /** @type {HTMLElement | null} */ (fresh.content.querySelector(".held"))?.dataset ?? {};
  const before = { ...held() };
  if (before.id && (next.turn ?? "") !== before.turn && (kept || earlier)) {
    [kept, earlier, isOutdated] = ["", "", true];
    return;
  }
  const block = await blockOf(next.block ?? "");
  if (isOutdated) return;
  if (next.id) mergeChildren(panel, fresh.content);
  else panel.replaceChildren();
  const [slot] = inPanel(".block");
  if (slot && next.block !== before.block) slot.innerHTML = block;
  if (next.id !== before.id) {
    panel.scrollTop = 0;
    untickEdges(panel);
  }
  earlier = (next.block && next.id) || "";
  showTotals();
  tickCritical();
}

/** Bring the panel up to date, with one request at a time. */
async function refresh() {
  const now = tickedBoxes().map(idOf);
  ticked = [...new Set([...ticked.filter((id) => now.includes(id)), ...now])];
  isOutdated = true;
  if (isFetching) return;
  isFetching = true;
  try {
    while (isOutdated) {
      isOutdated = false;
      if (kept || ticked.length || document.querySelector("#party .fight")) await fetchAndShow();
      else panel.replaceChildren();
    }
  } catch (error) {
    // The page says by itself that the table is away, and shows everything again when it is back.
    if (!(error instanceof Refusal)) throw error;
  } finally {
    isFetching = false;
  }
}

/** The GM is playing from this block: it stays, and its creature is no target of its own blows. */
function playFromBlock() {
  kept = held().id ?? "";
  toggleTarget(tickedBoxes().find((box) => idOf(box) === kept));
}

/**
 * Spend one use of the power that a button belongs to, if it has a counter. It goes out before the power's own
 * action, which may leave a question waiting.
 * @param {HTMLButtonElement} button
 */
function spendUse(button) {
  const figures = held();
  /** @type {{ name: string }[]} */
  const uses = JSON.parse(figures.uses ?? "[]");
  const use = uses.find(({ name }) => name.toLowerCase() === button.dataset.label?.toLowerCase());
  if (!use) return;
  // The next click may come before the server has said that it is spent.
  figures.uses = JSON.stringify(uses.filter((each) => each !== use));
  return change("api/actions", use);
}

onClick["roll-dice"] = (button) => {
  const { name, foe } = held();
  const step = { action: "roll", who: [name], formula: button.value, label: button.dataset.label || undefined };
  if (button.matches(".attack")) playFromBlock();
  const spent = button.matches(".attack") && spendUse(button);
  // The ticks stay, and Enter must deal the blow that is ready, not roll again.
  focusFilledAmount();
  const edges = button.matches(".attack, .test") ? takeEdges() : {};
  return Promise.all([spent, change("api/actions", { ...step, ...edges, secret: foe !== undefined })]);
};

onClick["fill-blow"] = (button) => {
  playFromBlock();
  fillHitBar(button.dataset.action, JSON.parse(button.value));
  ready = { label: button.dataset.label ?? "" };
  tickCritical();
  return spendUse(button);
};

onClick["roll-save"] = (button) => {
  playFromBlock();
  const step = { ...JSON.parse(button.value), who: needTargets(), ...takeEdges() };
  return Promise.all([spendUse(button), play(step)]);
};

onClick["give-condition"] = (button) => {
  playFromBlock();
  const { action, turn_of: isOwnTurn, by: isSource, ...values } = JSON.parse(button.value);
  const query = new URLSearchParams(targets().map((name) => ["who", name]));
  const edges = "dc" in values ? takeEdges() : {};
  const { name } = held();
  const ties = { ...(isOwnTurn && { turn_of: name }), ...(isSource && { by: name }) };
  query.set("given", JSON.stringify({ ...values, ...edges, ...ties }));
  return Promise.all([spendUse(button), openDialog(`form/${action}?${query}`)]);
};

onClick["take-up"] = (button) => {
  kept = button.value;
  main.focus({ preventScroll: true });
  return refresh();
};

onClick["put-down"] = () => {
  playFromBlock();
  kept = "";
  main.focus({ preventScroll: true });
  return refresh();
};

onClick["paste-block"] = async (button) => {
  await openDialog(`hand/paste?${new URLSearchParams({ who: button.value })}`);
  dialog.querySelector("textarea").focus();
};

onSubmit.block = async (form) => {
  const given = new FormData(form);
  const who = [given.get("who"), ...JSON.parse(String(given.get("alike") ?? "[]"))];
  await change("api/actions", { action: "edit", who, block: given.get("block") });
  dialog.close();
};

document.querySelector(".hit")?.addEventListener("submit", () => {
  if (ready?.critical) dealt.add(ready.critical);
  ready = null;
});
// Out of a fight no turn ends, so the block is let go with the blow.
document.addEventListener("acted", () => {
  if (held().turn) return;
  kept = "";
  refresh();
});
document.addEventListener("targeted", refresh);
document.addEventListener("shown", refresh);
refresh();
