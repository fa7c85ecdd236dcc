import "./live.js";
import "./questions.js";
import "./odds.js";

document.addEventListener("shown", ({ detail }) => {
  if (detail.isNewQuestion && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
});
