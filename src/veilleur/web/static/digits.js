// On AZERTY the row of digits needs Shift. In a field for a number or dice, it gives digits without it too.

const FIELDS = "input[type=number], input[data-digits], input[name=roll], .hit input:not([type=checkbox])";
const ENDS_IN_WHOLE_DIE = /d(4|6|8|10|12|20|100)$/i;
/** The d of `2d6 dégâts` or of `2d6 d'acide` is no die. */
const STARTS_A_WORD = /(?<!plus|et)(?<=[\p{L}\d)]) d[é']$/iu;

/** Return the digit of a key in the row of digits or on the keypad, whatever it types. */
export function digitOf(event) {
  const [, row, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (row === "Digit" && !(event.shiftKey && event.key !== digit)) return digit;
  return /^\d$/.test(event.key) ? event.key : undefined;
}

/** The keys of 5 and 6 type "(" and "-", which dice need too. They are digits for whoever types digits unshifted. */
function meansSign(event, field) {
  if (!["-", "("].includes(event.key)) return false;
  if (!field.value) return event.key === "-" && "signed" in field.dataset;
  return !field.typesUnshifted || (event.key === "-" && ENDS_IN_WHOLE_DIE.test(field.value));
}

/** Type one character into a field, as the keyboard would. */
export function typeInto(field, event) {
  const digit = digitOf(event);
  const isUnshifted = digit !== undefined && event.key !== digit && !meansSign(event, field);
  field.typesUnshifted = isUnshifted || (field.typesUnshifted && field.value !== "");
  const text = isUnshifted ? digit : event.key;
  if (document.execCommand("insertText", false, text)) return;
  field.value += text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey || !field.matches(FIELDS)) return;
  if (!field.value) field.typesUnshifted = false;
  const digit = digitOf(event);
  const isInWord = /[a-ce-z]$/i.test(field.value) && /\p{L}/u.test(event.key) && field.type !== "number";
  if (digit === undefined || event.key === digit || isInWord || STARTS_A_WORD.test(field.value + event.key)) return;
  event.preventDefault();
  typeInto(field, event);
});
