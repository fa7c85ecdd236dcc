// The few texts that are needed while Python is not there to word them. The build takes them from wording/browser.py.

import { TEXTS } from "./texts.js";

/** Return the language that the GM has chosen, or else the first of the browser's that Veilleur speaks. */
export function languageOf(cookie) {
  const wanted = [cookie.match(/veilleur-lang=(\w+)/)?.[1], ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((language) => language in TEXTS) ?? "en";
}

export const textIn = (cookie, key) => TEXTS[languageOf(cookie)][key];
