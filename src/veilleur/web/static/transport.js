// Talking to the server. A question may simply fail; a change lands exactly once, or the user is told that it has not.

import { $, Refusal, clickHandlers, warn } from "./page.js";
import { send } from "./connection.js";

const RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 10000;
const MOST_REVISIONS_KEPT = 50;
const texts = document.body.dataset;

// crypto.randomUUID is not there on a phone over plain http.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function call(url, { method = "POST", body, signal, headers }) {
  const isFile = body instanceof Blob;
  return send(url, {
    method,
    signal,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json", ...headers },
    body: isFile ? body : body && JSON.stringify(body),
  });
}

async function accepted(response) {
  if (response.ok) return response;
  const { error, code } = await response.json().catch(() => ({}));
  throw Object.assign(new Refusal(error ?? texts.offline), { code, isFromProxy: !code && response.status >= 502 });
}

/** Ask for something that changes nothing, and return the response. */
export async function request(url, options = {}) {
  let response;
  try {
    response = await call(url, options);
  } catch (error) {
    throw options.signal?.aborted ? error : new Refusal(texts.offline);
  }
  return accepted(response);
}

export const ask = async (url, body, signal) => (await request(url, { body, signal })).json();

/** The campaign's revisions that this page has seen, the latest last. A reply can overtake the stream. */
const revisions = [];

export function noteRevision(revision) {
  if (!revision || revisions.includes(revision)) return;
  revisions.push(revision);
  if (revisions.length > MOST_REVISIONS_KEPT) revisions.shift();
}

export const seenRevision = () => revisions.at(-1);

let lastChange = Promise.resolve();
let unsent = null;
let outages = 0;

clickHandlers["stop-sending"] = () => unsent?.abort();

function showUnsent(controller) {
  const banner = $("#unsent");
  if (Boolean(controller) !== Boolean(unsent)) {
    // Behind a modal dialog, its button could not be clicked.
    (controller ? ($("dialog[open]") ?? document.body) : document.body).append(banner);
    banner.hidden = !controller;
    if (controller) outages += 1;
  }
  unsent = controller;
}

/** Send a change again and again under the same key, until the server has answered or the user gives up. */
async function deliver(url, options) {
  const givingUp = new AbortController();
  try {
    while (!givingUp.signal.aborted) {
      const attempt = new AbortController();
      const stop = () => attempt.abort();
      givingUp.signal.addEventListener("abort", stop);
      // A cut link gives no error, only silence. A file may rightly take long.
      const timer = options.body instanceof Blob ? null : setTimeout(stop, PATIENCE_MILLISECONDS);
      if (document.body.classList.contains("stale")) showUnsent(givingUp);
      try {
        return await (await accepted(await call(url, { ...options, signal: attempt.signal }))).json();
      } catch (error) {
        // A proxy answers in the place of a table that it cannot reach, and the change may or may not have landed.
        if (error instanceof Refusal && !error.isFromProxy) throw error;
      } finally {
        clearTimeout(timer);
      }
      showUnsent(givingUp);
      if (!givingUp.signal.aborted) await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
    throw new Refusal(texts.maybeLost);
  } finally {
    showUnsent(null);
  }
}

/**
 * Change the campaign, and return the reply. Changes go out one after the other, in the order of their gestures.
 * One that only makes sense for the state on the screen, as an undo does, gives `onlyIfSeen`: true, or a revision.
 */
export function change(url, body = {}, { method = "POST", onlyIfSeen = false } = {}) {
  // Whoever sees nothing happen does it again: those repeats must not all land when the table comes back.
  if (unsent) return Promise.reject(new Refusal(texts.notSent));
  const sendOnce = async () => {
    const headers = { "Idempotency-Key": newKey(), Prefer: "return=minimal" };
    const seen = onlyIfSeen === true ? seenRevision() : onlyIfSeen;
    if (seen) headers["Veilleur-Seen"] = seen;
    const reply = await deliver(url, { method, body, headers });
    noteRevision(reply.revision);
    document.dispatchEvent(new Event("changed"));
    if (reply.warnings?.length) setTimeout(() => warn(reply.warnings.join("\n"), { lasting: true }));
    return reply;
  };
  const outagesBefore = outages;
  const sent = lastChange.then(() => (outages === outagesBefore ? sendOnce() : Promise.reject(new Refusal(texts.notSent))));
  lastChange = sent.catch(() => {});
  return sent;
}
