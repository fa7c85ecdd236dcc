// The worker that runs the table. Nothing leaves it until all that has changed is stored.

import { PAGES, clientName } from "./channels.js";
import { oddsWorkers } from "./odds_workers.js";
import { DATA_FOLDER, MODULES, startPython } from "./python.js";
import { Outdated, StoredFolder, readStored } from "./storage.js";
import { textIn } from "./language.js";

/** For each page that has sent a request: its channel, and its exchanges that are not over, by id. */
const clients = new Map();
/** The parts of replies that wait for a save, as [exchange, message]. */
const outbox = [];
let isSaving = false;

async function start() {
  const [python, stored] = await Promise.all([startPython(), readStored()]);
  postMessage({ stage: "python" });
  const folder = new StoredFolder(python.FS, DATA_FOLDER, stored);
  const { BrowserTable } = python.pyimport("veilleur.browser.table");
  const table = BrowserTable(PAGES.pathname.slice(0, -1), navigator.languages.join(), `${MODULES}/templates`, oddsWorkers);
  postMessage({ stage: "table" });
  return { folder, respond: table.respond.copy() };
}

const starting = start();
starting.catch(reportError);

function clientOf(name) {
  if (!clients.has(name)) {
    const client = { channel: new BroadcastChannel(clientName(name)), exchanges: new Map() };
    clients.set(name, client);
    // The lock is free once that page has gone, even if it crashed.
    navigator.locks.request(clientName(name), () => {
      client.exchanges.forEach(drop);
      client.channel.close();
      clients.delete(name);
    });
  }
  return clients.get(name);
}

/** Send nothing more for this exchange, and let Python know that nobody listens. */
function drop(exchange) {
  exchange.client.exchanges.delete(exchange.id);
  exchange.leave();
}

function post(exchange, message) {
  if (exchange.client.exchanges.get(exchange.id) !== exchange) return;
  exchange.client.channel.postMessage({ id: exchange.id, ...message });
  if (message.end || message.failed) drop(exchange);
}

/** Tell the sender of a change that it was not stored. A stream is cut, since its news is no longer true. */
function refuse(exchange, error) {
  if (exchange.isStream) return post(exchange, { failed: true });
  const code = error?.name === "QuotaExceededError" ? "quota_full" : "cannot_store";
  const body = JSON.stringify({ error: textIn(exchange.headers.cookie, code), code });
  post(exchange, { status: 503, headers: { "content-type": "application/json" } });
  post(exchange, { chunk: new TextEncoder().encode(body) });
  post(exchange, { end: true });
}

async function saveAndSend() {
  isSaving = true;
  const { folder } = await starting;
  while (outbox.length) {
    const messages = outbox.splice(0);
    try {
      await folder.save();
    } catch (error) {
      if (error instanceof Outdated) return postMessage({ isOutdated: true });
      folder.revert();
      messages.push(...outbox.splice(0));
      // Pages and exports are still sent, so that the GM can always take a copy.
      for (const [exchange] of messages) if (exchange.method !== "GET" || exchange.isStream) refuse(exchange, error);
    }
    for (const [exchange, message] of messages) post(exchange, message);
  }
  isSaving = false;
}

function send(exchange, message) {
  outbox.push([exchange, message]);
  if (!isSaving) saveAndSend().catch(reportError);
}

onmessage = async ({ data: { client: name, id, cancel, method, url, headers, body } }) => {
  const client = clientOf(name);
  if (cancel) return client.exchanges.has(id) && drop(client.exchanges.get(id));
  if (client.exchanges.has(id)) return; // it was sent again on hearing that this table had started
  const exchange = { client, id, method, headers };
  const left = new Promise((resolve) => (exchange.leave = resolve));
  client.exchanges.set(id, exchange);
  const reply = {
    start(status, written) {
      const replyHeaders = JSON.parse(written);
      exchange.isStream = replyHeaders["content-type"]?.startsWith("text/event-stream");
      send(exchange, { status, headers: replyHeaders });
    },
    write: (chunk) => send(exchange, { chunk: chunk.toJs() }),
    left: () => left,
  };
  try {
    await (await starting).respond(method, url, JSON.stringify(headers), body, reply);
  } catch (error) {
    console.error(error); // the application has sent its own 500 already
  }
  send(exchange, { end: true });
};
