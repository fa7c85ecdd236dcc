// A `fetch` over a proven channel, which it closes when the table stops answering.

import { chunksOf } from "../channel/frames.js";
import { MOST_REPLY_BYTES, MOST_REQUEST_BYTES } from "../channel/limits.js";

/** @import { Frame } from "../channel/frames.js" */
/** @import { Wire } from "../channel/wire.js" */
/**
 * @typedef {object} Exchange
 * @property {(response: Response) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Uint8Array<ArrayBuffer>[]} parts
 * @property {number} size
 * @property {ResponseInit} [head]
 * @property {ReadableStreamDefaultController} [stream]
 */

const PING_MILLISECONDS = 2000;
const MOST_PINGS_MISSED = 3;

export class Line {
  #wire;
  /** @type {Map<number, Exchange>} */
  #exchanges = new Map();
  #lastId = 0;
  #pingsMissed = 0;
  #pinging = 0;

  /** @param {Wire} wire */
  constructor(wire) {
    this.#wire = wire;
    wire.onFrame = (frame) => {
      this.#pingsMissed = 0;
      try {
        if ("id" in frame) this.#receive(frame);
      } catch {
        wire.close(); // no response can be made of it
      }
    };
    this.#ping();
    wire.whenClosed(() => {
      clearTimeout(this.#pinging);
      for (const id of this.#exchanges.keys()) this.#fail(id, new TypeError("The channel has closed."));
    });
  }

  /** A cut link gives no error, only silence, and WebRTC takes half a minute to give up. */
  #ping() {
    clearTimeout(this.#pinging);
    if (this.#wire.isClosed) return;
    if (this.#pingsMissed >= MOST_PINGS_MISSED) return this.#wire.close();
    this.#pingsMissed += 1;
    this.#pinging = setTimeout(() => this.#ping(), PING_MILLISECONDS);
    this.#wire.send({ kind: "ping" });
  }

  /** The phone has slept or changed networks, so the table gets only one ping to show that it is still there. */
  doubt() {
    this.#pingsMissed = MOST_PINGS_MISSED - 1;
    this.#ping();
  }

  /**
   * @param {string} path from the player's page
   * @param {RequestInit} options
   * @returns {Promise<Response>}
   */
  async send(path, { method = "GET", headers, body, signal }) {
    // Of a body that is too large, the table needs only enough to say so.
    const bytes = new Uint8Array(await new Response(body).arrayBuffer()).subarray(0, MOST_REQUEST_BYTES);
    signal?.throwIfAborted();
    if (this.#wire.isClosed) throw new TypeError("The channel has closed.");
    const id = ++this.#lastId;
    signal?.addEventListener("abort", () => this.#fail(id, signal.reason));
    return new Promise((resolve, reject) => {
      this.#exchanges.set(id, { resolve, reject, parts: [], size: 0 });
      this.#wire.send({ kind: "request", id, method, path, headers: Object.fromEntries(new Headers(headers)) });
      for (const chunk of chunksOf(id, bytes)) this.#wire.send(chunk);
      this.#wire.send({ kind: "end", id });
    });
  }

  /**
   * Only a stream is handed over before its end, so that a failure never cuts a body short.
   * @param {Frame & { id: number }} frame
   */
  #receive(frame) {
    const { id } = frame;
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    if (frame.kind === "reply") {
      exchange.head = { status: frame.status, headers: { "content-type": frame.type } };
      if (frame.type.startsWith("text/event-stream")) this.#startStream(id, exchange);
    } else if (frame.kind === "chunk" && exchange.stream) {
      exchange.stream.enqueue(frame.bytes);
    } else if (frame.kind === "chunk") {
      exchange.parts.push(frame.bytes);
      exchange.size += frame.bytes.length;
      if (exchange.size > MOST_REPLY_BYTES) this.#fail(id, new TypeError("The reply is too large."));
    } else if (frame.kind === "end") {
      if (exchange.stream) exchange.stream.close();
      else exchange.resolve(new Response(exchange.size ? new Blob(exchange.parts) : null, exchange.head));
      this.#exchanges.delete(id);
    } else {
      this.#fail(id, new TypeError("The table has dropped this request."));
    }
  }

  /**
   * @param {number} id
   * @param {Exchange} exchange
   */
  #startStream(id, exchange) {
    const body = new ReadableStream({
      start(controller) {
        exchange.stream = controller;
      },
      cancel: () => this.#fail(id, new DOMException("Nobody reads the reply.", "AbortError")),
    });
    exchange.resolve(new Response(body, exchange.head));
  }

  /**
   * @param {number} id
   * @param {unknown} error
   */
  #fail(id, error) {
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    this.#exchanges.delete(id);
    this.#wire.send({ kind: "cancel", id });
    exchange.stream?.error(error);
    exchange.reject(error);
  }
}
