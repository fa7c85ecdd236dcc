// A phone that has proved its seat, as the table sees it: its requests are put together, passed on and answered.

import { confine } from "./confine.js";
import { chunksOf } from "./frames.js";
import { bytesOfPhone, framesOfPhone, MOST_OPEN_REQUESTS, MOST_REQUEST_BYTES } from "./limits.js";

/** @import { Frame } from "./frames.js" */
/** @import { Allowance } from "./limits.js" */
/** @import { Wire } from "./wire.js" */
/** @typedef {{ key: string, requests: Allowance }} Seat */
/** @typedef {{ pages: URL, ask: (url: string, options: RequestInit) => Promise<Response> }} Table */
/**
 * @typedef {object} Exchange
 * @property {{ url: string, method: string, headers: Record<string, string> }} request
 * @property {Uint8Array<ArrayBuffer>[] | null} parts those of its body, until it has been passed on
 * @property {number} size
 * @property {AbortController} leaving
 */

/** A phone pings every two seconds. One that has not for this long is asleep or out of reach, and will call again. */
const SILENCE_MILLISECONDS = 15_000;

export class Guest {
  heardAt = performance.now();
  #table;
  #frames = framesOfPhone();
  #bytes = bytesOfPhone();
  /** @type {Map<number, Exchange>} */
  #exchanges = new Map();
  #watchdog = 0;

  /**
   * @param {Wire} wire
   * @param {Seat} seat
   * @param {Table} table
   */
  constructor(wire, seat, table) {
    this.wire = wire;
    this.seat = seat;
    this.#table = table;
    this.#expectNews();
    wire.onFrame = (frame, size) => {
      this.#expectNews();
      if (this.#frames.take() && this.#bytes.take(size)) this.#receive(frame);
      else wire.close();
    };
    wire.whenClosed(() => {
      clearTimeout(this.#watchdog);
      for (const id of this.#exchanges.keys()) this.#forget(id);
    });
  }

  #expectNews() {
    this.heardAt = performance.now();
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.wire.close(), SILENCE_MILLISECONDS);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.kind === "ping") this.wire.send(frame);
    else if (frame.kind === "request") this.#begin(frame);
    else if (frame.kind === "chunk") this.#add(frame.id, frame.bytes);
    else if (frame.kind === "end") this.#passOn(frame.id);
    else if (frame.kind === "cancel") this.#forget(frame.id);
    else this.wire.close();
  }

  /**
   * One too many is dropped, and not refused: the page then sends a change again, under the same key.
   * @param {Frame & { kind: "request" }} frame
   */
  #begin(frame) {
    const { id } = frame;
    const request = confine(frame, this.seat.key, this.#table.pages);
    if (!request || this.#exchanges.has(id)) {
      this.wire.close();
    } else if (this.#exchanges.size < MOST_OPEN_REQUESTS && this.seat.requests.take()) {
      this.#exchanges.set(id, { request, parts: [], size: 0, leaving: new AbortController() });
    } else {
      this.wire.send({ kind: "cancel", id });
    }
  }

  /**
   * @param {number} id
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  #add(id, bytes) {
    const exchange = this.#exchanges.get(id);
    if (!exchange?.parts || !bytes.length) return;
    exchange.size += bytes.length;
    if (exchange.size > MOST_REQUEST_BYTES) this.wire.close();
    else exchange.parts.push(bytes);
  }

  /** @param {number} id */
  async #passOn(id) {
    const exchange = this.#exchanges.get(id);
    if (!exchange?.parts) return;
    const { url, method, headers } = exchange.request;
    const { signal } = exchange.leaving;
    const body = exchange.size ? new Blob(exchange.parts) : null;
    exchange.parts = null;
    /** @param {Frame} frame */
    const send = (frame) => signal.aborted || this.wire.send(frame);
    try {
      const response = await this.#table.ask(url, { method, headers, body, signal });
      send({ kind: "reply", id, status: response.status, type: response.headers.get("content-type") ?? "" });
      const reader = response.body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        for (const chunk of chunksOf(id, part.value)) send(chunk);
      }
      send({ kind: "end", id });
    } catch {
      send({ kind: "cancel", id });
    }
    if (!signal.aborted) this.#exchanges.delete(id);
  }

  /** @param {number} id */
  #forget(id) {
    this.#exchanges.get(id)?.leaving.abort();
    this.#exchanges.delete(id);
  }
}
