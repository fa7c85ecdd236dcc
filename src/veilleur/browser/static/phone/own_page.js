// Puts the player's page, or the shared screen's, in the place of the waiting one.
// The table gives its text. Its scripts and styles come from this site: the table can only name the styles.

import { clean } from "./markup.js";

/** The script of each page, by the class of its body. */
const SCRIPTS = new Map([
  ["player", "player.js"],
  ["screen", "live.js"],
]);

/**
 * @param {Element} given
 * @returns {Promise<unknown>} It is settled once the sheet has loaded, and rejected if it has not.
 */
function addStyles(given) {
  const name = given.getAttribute("href")?.match(/\/(\w+\.css)$/)?.[1] ?? "";
  const href = new URL(name, import.meta.url).href;
  const sheets = [...document.head.querySelectorAll("link")];
  if (!name || sheets.some((sheet) => sheet.href === href)) return Promise.resolve();
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(sheet);
  return new Promise((resolve, reject) => Object.assign(sheet, { onload: resolve, onerror: reject }));
}

/**
 * @param {string} html
 * @returns {Promise<boolean>} false if it is neither page. It is rejected if the site's files cannot be loaded.
 */
export async function showPage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // A form named "body" would stand in for `page.body`.
  const body = Reflect.get(Document.prototype, "body", page);
  const script = SCRIPTS.get(body.className);
  if (!script) return false;
  await Promise.all([...page.querySelectorAll("link[rel=stylesheet]")].map(addStyles));

  clean(body);
  const waiting = [...document.body.childNodes];
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.body.className = body.className;
  document.body.inert = true; // until its scripts are there
  Object.assign(document.body.dataset, body.dataset);
  document.body.replaceChildren(...body.childNodes);
  try {
    await import(new URL(script, import.meta.url).href);
  } catch (error) {
    Object.assign(document.body, { className: "waiting", inert: false }).replaceChildren(...waiting);
    throw error;
  }
  return true;
}
