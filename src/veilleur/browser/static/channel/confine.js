// Turns what a phone asks for into a request that has its seat's rights, and no other.

const METHODS = ["GET", "POST", "DELETE"];
const HEADERS = ["accept", "accept-language", "content-type", "idempotency-key", "prefer", "veilleur-seen"];

/** @type {(value: unknown, pattern: RegExp) => boolean} */
const matches = (value, pattern) => typeof value === "string" && pattern.test(value);

/**
 * @param {{ method: string, path: string, headers: Record<string, unknown> }} asked
 * @param {string} key the seat's
 * @param {URL} pages the address of the table's pages
 * @returns {{ url: string, method: string, headers: Record<string, string> } | null} null if it leads anywhere else
 */
export function confine({ method, path, headers: given }, key, pages) {
  const seat = new URL(`p/${encodeURIComponent(key)}/`, pages);
  const url = new URL(`./${path}`, seat).href;
  // The application decodes the path, so a dot that is written %2e counts too.
  const climbs = /(\.|%2e){2}/i.test(path.split("?")[0]);
  if (climbs || !url.startsWith(seat.href) || !METHODS.includes(method)) return null;

  const choices = ["lang", "theme"].filter((name) => matches(given[name], /^[a-z]{1,10}$/));
  /** @type {Record<string, string>} */
  const headers = {
    authorization: `Bearer ${key}`,
    // Both are always set, or the GM's own would be taken.
    cookie: choices.map((name) => `veilleur-${name}=${given[name]}`).join("; "),
    "accept-language": "",
  };
  for (const name of HEADERS) if (matches(given[name], /^[ -~]{1,300}$/)) headers[name] = String(given[name]);
  return { url, method, headers };
}
