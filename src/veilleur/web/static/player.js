// A player's page: it follows the campaign, buzzes when it is their turn or their roll, and lets them act.

import "./live.js";
import "./questions.js";
import "./odds_panel.js";
import "./pad_dialogs.js";
import { turnToActing } from "./pad.js";

const BUZZ_MILLISECONDS = 120;

let wasOwnTurn = false;

document.addEventListener("shown", (event) => {
  const { isNewQuestion } = /** @type {CustomEvent<{ isNewQuestion: boolean }>} */ (event).detail;
  const isOwnTurn = Boolean(document.querySelector(".whose-turn.own"));
  const isCalled = isNewQuestion || (isOwnTurn && !wasOwnTurn);
  wasOwnTurn = isOwnTurn;
  turnToActing();
  if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MILLISECONDS);
});
