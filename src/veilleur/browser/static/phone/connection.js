// This takes the place of the pages' own connection.js on a phone: the way to the table is the channel of the moment.

import { Stream } from "../event_stream.js";

/** @import { Line } from "./line.js" */

/** @type {Line | null} */
let line = null;

/** @param {Line} proven */
export function setLine(proven) {
  line = proven;
}

/** @param {string} name */
export const chosen = (name) => document.cookie.match(`veilleur-${name}=([a-z]+)`)?.[1] ?? "";

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export async function send(path, options = {}) {
  if (!line) throw new TypeError("There is no channel yet.");
  const own = { "accept-language": navigator.languages.join(), lang: chosen("lang"), theme: chosen("theme") };
  return line.send(path, { ...options, headers: { ...options.headers, ...own } });
}

/** @param {string} path */
export const openStream = (path) => new Stream(send, path);
