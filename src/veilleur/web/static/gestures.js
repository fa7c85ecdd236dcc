// The one guard against a gesture that comes twice. It stands before every button and form of every page.
//
// The second click of a double click lands on whatever is under the pointer by then: the same button, the next
// player's question, or a card behind a dialog that has just closed. So it is dropped for where and when it falls,
// whatever it falls on. A second Enter is dropped likewise, unless something was typed in between.

const DOUBLE_CLICK_MILLISECONDS = 500;
// A button marked data-repeats is one that people click several times on purpose.
const QUICK_REPEAT_MILLISECONDS = 300;
const SAME_SPOT_PIXELS = 24;

let previous = null;

function isRepeat(event, isKeyboard) {
  if (!previous || event.timeStamp > previous.until || isKeyboard !== previous.isKeyboard) return false;
  return isKeyboard || Math.hypot(event.clientX - previous.x, event.clientY - previous.y) < SAME_SPOT_PIXELS;
}

function onClick(event) {
  if (!event.isTrusted) return;
  const isKeyboard = event.detail === 0;
  const button = event.target.closest("button");
  // Enter in a field clicks its form's button, and a click on a label clicks its box: only buttons count there.
  if (isKeyboard && !button) return;
  if (isRepeat(event, isKeyboard)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (button && !button.matches("[data-never-guarded]")) {
    const lasts = button.matches("[data-repeats]") ? QUICK_REPEAT_MILLISECONDS : DOUBLE_CLICK_MILLISECONDS;
    previous = { x: event.clientX, y: event.clientY, until: event.timeStamp + lasts, isKeyboard };
  } else {
    previous = null;
  }
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat && !event.target.matches("textarea")) event.preventDefault();
  else if (!["Enter", " "].includes(event.key)) previous = null;
}, { capture: true });
addEventListener("input", () => (previous = null), { capture: true });
