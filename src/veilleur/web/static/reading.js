// What the server makes of a step or a command that is not sent yet.

import { $ } from "./page.js";
import { ask } from "./transport.js";

/** Show how a step or a command is read, and what it risks. */
export async function showReading(place, body, signal) {
  const { html, error, tables = {} } = await ask("preview", body, signal);
  if (html) place.innerHTML = html;
  else place.textContent = error;
  for (const [name, table] of Object.entries(tables)) $(`[data-explains="${name}"]`).innerHTML = table;
}
