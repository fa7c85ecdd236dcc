// The ticks that give a d20 advantage or disadvantage. Those that the rules gave are disabled, and are not sent.

/** @param {Element} around */
const ticks = (around) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (around.querySelectorAll(".edges :checked:enabled")),
];

/**
 * Return what is ticked, as a step or an answer says it.
 * @param {Element} around
 */
export const edgesTicked = (around) => Object.fromEntries(ticks(around).map((tick) => [tick.name, true]));

/** @param {Element} around */
export function untickEdges(around) {
  for (const tick of ticks(around)) tick.checked = false;
}

// On a question, the die is typed next and Enter sends it. A touch screen's keyboard would hide the buttons.
document.addEventListener("click", ({ target, detail: clicks }) => {
  if (!(target instanceof Element && clicks) || matchMedia("(pointer: coarse)").matches) return;
  const field = target.closest(".edges")?.closest(".question")?.querySelector("[name=roll]");
  if (field instanceof HTMLElement) setTimeout(() => field.focus());
});
