// Tells the player why there is no table: on the waiting page, or else where their own page says that it is out of date.

import { languageOf, textIn } from "../language.js";

/** @type {(key: string) => string} */
const text = (key) => textIn(document.cookie, key);

export const isWaiting = () => document.body.classList.contains("waiting");

/** What the table's page says by itself. */
let usualWarning = "";

/** @param {string} warning */
function setWarning(warning) {
  const { dataset } = document.body;
  // The page clears its warning only if it is the one in `data-offline`, so the two change together.
  for (const place of document.querySelectorAll("#alert, dialog .problem")) {
    if (place.textContent === dataset.offline) place.textContent = warning;
  }
  dataset.offline = warning;
}

/** @param {string} reason */
export function showReason(reason) {
  document.body.dataset.reason = reason;
  if (!isWaiting()) {
    usualWarning ||= document.body.dataset.offline ?? "";
    return setWarning(`${usualWarning}\n${text(`${reason}.title`)}. ${text(reason)}`);
  }
  document.documentElement.lang = languageOf(document.cookie);
  const keys = { "#reason-title": `${reason}.title`, "#reason": reason, "#trying": "trying" };
  for (const [selector, key] of Object.entries(keys)) {
    const place = document.querySelector(selector);
    // A screen reader would say it again at each attempt.
    if (place && place.textContent !== text(key)) place.textContent = text(key);
  }
}

export function clearReason() {
  delete document.body.dataset.reason;
  if (usualWarning) setWarning(usualWarning);
}
