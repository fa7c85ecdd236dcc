// A `fetch` that asks the table in this browser. Pages use it, and so does the service worker when a page is opened.

import { clientName, openNews, openRequests } from "./channels.js";

const client = crypto.randomUUID();
const requests = openRequests();

// The lock is held until this page goes, which is how the table learns of that.
const hasLock = new Promise((resolve) => {
  navigator.locks.request(clientName(client), () => {
    resolve();
    return new Promise(() => {});
  });
});

/** The requests that have not been answered in full, by id. */
const exchanges = new Map();
let lastId = 0;

function fail(id, error) {
  const exchange = exchanges.get(id);
  if (!exchange) return;
  exchanges.delete(id);
  requests.postMessage({ client, id, cancel: true });
  if (exchange.stream) exchange.stream.error(error);
  else exchange.reject(error);
}

/** Take one part of a reply. Only a stream is handed over before its end, so that a failure never cuts a body short. */
function receive({ id, status, headers, chunk, end, failed }) {
  const exchange = exchanges.get(id);
  if (!exchange) return;
  if (failed) {
    fail(id, new TypeError("The table has dropped this request."));
  } else if (status && headers["content-type"]?.startsWith("text/event-stream")) {
    const body = new ReadableStream({
      start: (controller) => (exchange.stream = controller),
      cancel: () => fail(id, new DOMException("Nobody reads the reply.", "AbortError")),
    });
    exchange.resolve(new Response(body, { status, headers }));
  } else if (status) {
    Object.assign(exchange, { head: { status, headers }, chunks: [] });
  } else if (chunk) {
    if (exchange.stream) exchange.stream.enqueue(chunk);
    else exchange.chunks.push(chunk);
  } else if (end) {
    exchanges.delete(id);
    if (exchange.stream) exchange.stream.close();
    else exchange.resolve(new Response(joined(exchange.chunks), exchange.head));
  }
}

const joined = (chunks) => (chunks.length === 1 ? chunks[0] : new Blob(chunks));

const replies = new BroadcastChannel(clientName(client));
replies.onmessage = ({ data }) => receive(data);

// A table that has just started knows nothing of the earlier requests. A change has its key, so it lands only once.
const news = openNews();
news.onmessage = ({ data }) => {
  if (!data.started) return;
  for (const [id, exchange] of exchanges) {
    if (exchange.stream) fail(id, new TypeError("The table has started again."));
    else requests.postMessage(exchange.request);
  }
};

/** Send a request, and return its response. */
export async function askTable(url, { method = "GET", headers = {}, body, signal } = {}) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  await hasLock;
  signal?.throwIfAborted();
  const id = ++lastId;
  const request = { client, id, method, url: new URL(url, location.href).href, headers, body: bytes };
  signal?.addEventListener("abort", () => fail(id, signal.reason));
  return new Promise((resolve, reject) => {
    exchanges.set(id, { request, resolve, reject });
    requests.postMessage(request);
  });
}
