// A `fetch` that asks the table in this browser. Pages use it, and so does the service worker when a page is opened.

import { clientName, openNews, openRequests } from "./channels.js";

const client = crypto.randomUUID();
const requests = openRequests();
const isKnown = new Promise((resolve) => navigator.locks.request(clientName(client), () => new Promise(resolve)));

/** The requests that have not been answered in full, by id. */
const exchanges = new Map();
let lastId = 0;

function fail(id, error) {
  const exchange = exchanges.get(id);
  if (!exchange) return;
  exchanges.delete(id);
  requests.postMessage({ client, id, cancel: true });
  if (exchange.body) exchange.body.error(error);
  else exchange.reject(error);
}

const replies = new BroadcastChannel(clientName(client));
replies.onmessage = ({ data: { id, status, headers, chunk, end, failed } }) => {
  const exchange = exchanges.get(id);
  if (!exchange) return;
  if (failed) {
    fail(id, new TypeError("The table has dropped this request."));
  } else if (status) {
    const body = new ReadableStream({
      start: (controller) => (exchange.body = controller),
      cancel: () => fail(id, new DOMException("Nobody reads the reply.", "AbortError")),
    });
    exchange.resolve(new Response(body, { status, headers }));
  } else if (chunk) {
    exchange.body.enqueue(chunk);
  } else if (end) {
    exchanges.delete(id);
    exchange.body.close();
  }
};

// A table that has just started knows nothing of the earlier requests. A change has its key, so it lands only once.
const news = openNews();
news.onmessage = ({ data }) => {
  if (!data.started) return;
  for (const [id, exchange] of exchanges) {
    if (exchange.body) fail(id, new TypeError("The table has started again."));
    else requests.postMessage(exchange.request);
  }
};

/** Send a request, and return its response as soon as it begins. */
export async function askTable(url, { method = "GET", headers = {}, body, signal } = {}) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  await isKnown;
  signal?.throwIfAborted();
  const id = ++lastId;
  const request = { client, id, method, url: new URL(url, location.href).href, headers, body: bytes };
  signal?.addEventListener("abort", () => fail(id, signal.reason));
  return new Promise((resolve, reject) => {
    exchanges.set(id, { request, resolve, reject });
    requests.postMessage(request);
  });
}
