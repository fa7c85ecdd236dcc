// One message of a data channel. A part of a body is binary, after the number of its request. Any other is JSON.

import { MOST_FRAME_BYTES } from "./limits.js";

/**
 * @typedef {{ kind: "hello", nonce: string }
 *   | { kind: "proof", proof: string, version: string }
 *   | { kind: "refused" }
 *   | { kind: "ping" }
 *   | { kind: "request", id: number, method: string, path: string, headers: Record<string, unknown> }
 *   | { kind: "reply", id: number, status: number, type: string }
 *   | { kind: "chunk", id: number, bytes: Uint8Array<ArrayBuffer> }
 *   | { kind: "end", id: number }
 *   | { kind: "cancel", id: number }} Frame
 */

const ID_BYTES = 4;

/** The type of each field, for each kind of frame that is JSON. */
const SHAPES = new Map(
  Object.entries({
    hello: { nonce: "string" },
    proof: { proof: "string", version: "string" },
    refused: {},
    ping: {},
    request: { id: "number", method: "string", path: "string", headers: "object" },
    reply: { id: "number", status: "number", type: "string" },
    end: { id: "number" },
    cancel: { id: "number" },
  })
);

/** @param {Frame} frame */
export function encode(frame) {
  if (frame.kind !== "chunk") return JSON.stringify(frame);
  const message = new Uint8Array(ID_BYTES + frame.bytes.length);
  new DataView(message.buffer).setUint32(0, frame.id);
  message.set(frame.bytes, ID_BYTES);
  return message.buffer;
}

/** @param {string | ArrayBuffer} message */
export const sizeOf = (message) => (typeof message === "string" ? message.length : message.byteLength);

/**
 * @param {string | ArrayBuffer} message
 * @returns {Frame | null} null for what is too large, or is no frame
 */
export function decode(message) {
  if (sizeOf(message) > MOST_FRAME_BYTES) return null;
  try {
    if (typeof message !== "string") {
      return { kind: "chunk", id: new DataView(message).getUint32(0), bytes: new Uint8Array(message, ID_BYTES) };
    }
    const frame = JSON.parse(message);
    const shape = SHAPES.get(frame.kind);
    const fits =
      shape && Object.entries(shape).every(([key, type]) => typeof frame[key] === type && frame[key] !== null);
    return fits ? frame : null;
  } catch {
    return null;
  }
}

/**
 * Yield the frames that carry some bytes of a body.
 * @param {number} id
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Generator<Frame>}
 */
export function* chunksOf(id, bytes) {
  const step = MOST_FRAME_BYTES - ID_BYTES;
  for (let start = 0; start < bytes.length; start += step) {
    yield { kind: "chunk", id, bytes: bytes.subarray(start, start + step) };
  }
}
