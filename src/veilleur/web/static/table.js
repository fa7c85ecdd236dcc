// The GM's screen: its buttons, undo, and the keyboard.

import { $, $$, attempt, attributeHandlers, clickHandlers, warn } from "./page.js";
import "./live.js";
import "./menu.js";
import "./questions.js";
import "./command_bar.js";
import "./scene.js";
import "./dropping.js";
import "./forms.js";
import "./scene_dialogs.js";
import "./bestiary.js";
import "./panels.js";
import "./remedies.js";
import "./ailments.js";
import "./camp.js";
import "./fight_end.js";
import "./hand.js";
import "./summary.js";
import "./seats.js";
import "./public_url.js";
import "./tray.js";
import { questionInHand } from "./cursor.js";
import { dialog, openDialog } from "./dialogs.js";
import { digitOf, typeInto } from "./digits.js";
import { amountField } from "./hit_bar.js";
import { play, targets, toggleTarget } from "./targets.js";
import { change } from "./transport.js";

const STOP_MILLISECONDS = 500;
let lastJump = Promise.resolve();
let stoppedAt = -Infinity;

/** Clicks that were made before the GM could read why the clock has stopped must not go past the stop. */
function jump(step) {
  const clickedAt = performance.now();
  const played = lastJump.then(async () => {
    if (clickedAt > stoppedAt + STOP_MILLISECONDS && (await play(step)).stopped) stoppedAt = performance.now();
  });
  lastJump = played.catch(() => {});
  return played;
}

attributeHandlers.step = (button) => {
  const step = JSON.parse(button.dataset.step);
  return button.closest(".jump") ? jump(step) : play(step, button.closest(".result")?.askedAt);
};
attributeHandlers.form = ({ dataset: { form, who, given } }) => {
  const { who: named, ...values } = JSON.parse(given ?? "{}");
  const names = named ?? (who === undefined ? targets() : [who].filter(Boolean));
  return openDialog(`form/${form}`, [...names.map((name) => ["who", name]), ...(given ? [["given", JSON.stringify(values)]] : [])]);
};

clickHandlers.back = () => change("api/back", {}, { onlyIfSeen: true });
clickHandlers.redo = () => change("api/redo", {}, { onlyIfSeen: true });
// In the middle of a long wait, one undo takes back one die, and not all of them.
const undo = (body) => change($("[data-steps-back]") ? "api/back" : "api/undo", body, { onlyIfSeen: true });
clickHandlers.undo = () => undo({});

for (const event of ["pointerover", "focusin"]) {
  $("#jumps").addEventListener(event, () => document.body.classList.remove("tips-dismissed"));
}

const usesShortcuts = () => localStorage.getItem("veilleur-shortcuts") !== "off";

dialog.addEventListener("filled", () => {
  const box = $("[name=shortcuts]", dialog);
  if (box) box.checked = usesShortcuts();
});

/** Start a roll or an amount with this key, wherever the focus was. */
function startTyping(event) {
  const field = questionInHand() ? $("[name=roll]", questionInHand()) : amountField();
  if (!field) return warn($(".question")?.dataset.answerFirst ?? "");
  field.value = "";
  field.focus();
  typeInto(field, event);
}

/** A word that is typed outside any field is a command: its later letters must not act as shortcuts. */
function startCommand(event) {
  $("#command").value = "";
  $("#command").focus();
  typeInto($("#command"), event);
}

/** Do what a key means outside a text field, and tell whether it meant anything. */
function useShortcut(event) {
  const key = event.key?.toLowerCase();
  const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (withControl && (key === "z" || key === "y")) {
    warn("");
    // The button stands beside the last action. A key may be pressed without a look, just after a player has acted.
    if (!event.repeat) attempt(key === "y" || event.shiftKey ? clickHandlers.redo : () => undo({ blind: true }));
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || !usesShortcuts()) return false;
  // Letters are read by what they type, and digits by where they lie: on AZERTY, Z has moved and digits need Shift.
  if (digitOf(event) !== undefined || ["d", "+", "-"].includes(key)) startTyping(event);
  else if (key === "t" && $("[data-next-turn]")) event.repeat || ((event.shiftKey && $("[data-pass-pack]")) || $("[data-next-turn]")).click();
  else if (key === "/" || key === ":") $("#command").focus();
  else if (/^[a-z]$/.test(key) && !event.target.matches("select")) startCommand(event);
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (dialog.open || event.defaultPrevented) return;
  const isInText = event.target.matches("input:not([type=checkbox]), textarea, .question select");
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (event.key === "Escape") {
    document.body.classList.add("tips-dismissed");
    $("main").focus();
  } else if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key?.toLowerCase() === "k") {
    $("#command").focus();
  } else if (event.altKey && !event.ctrlKey && digit && (!isInText || event.target === amountField())) {
    toggleTarget($$("[name=target]")[digit - 1]);
  } else if (isInText || !useShortcut(event)) {
    return;
  }
  event.preventDefault();
});
