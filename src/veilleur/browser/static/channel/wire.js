// One data channel, at either end, as frames. Whatever goes wrong with it closes it.

import { decode, encode, sizeOf } from "./frames.js";
import { MOST_UNSENT_BYTES } from "./limits.js";

/** @import { DataConnection } from "./broker.js" */
/** @import { Frame } from "./frames.js" */

export class Wire {
  /**
   * What is done with each frame. While nobody expects one, it closes the wire.
   * @type {(frame: Frame, size: number) => void}
   */
  onFrame = () => this.close();
  #closing = new AbortController();

  /** @param {DataConnection} connection */
  constructor(connection) {
    this.connection = connection;
    connection.on("data", (message) => {
      const frame = decode(message);
      if (!frame) this.close();
      else if (!this.isClosed) this.onFrame(frame, sizeOf(message));
    });
    // PeerJS says nothing of the closing of a connection that never opened, but for the error.
    connection.on("error", () => this.close());
    connection.on("close", () => this.close());
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /** @param {() => void} work */
  whenClosed(work) {
    if (this.isClosed) work();
    else this.#closing.signal.addEventListener("abort", work);
  }

  /** @returns {Promise<Frame>} It is rejected if the wire closes first. */
  next() {
    return new Promise((resolve, reject) => {
      this.whenClosed(() => reject(new Error("The channel has closed.")));
      this.onFrame = (frame) => {
        this.onFrame = () => this.close();
        resolve(frame);
      };
    });
  }

  /** @param {Frame} frame */
  send(frame) {
    if (this.isClosed) return;
    // PeerJS would queue without limit for an end that reads nothing.
    if (this.connection.dataChannel.bufferedAmount > MOST_UNSENT_BYTES) this.close();
    else this.connection.send(encode(frame));
  }

  close() {
    if (this.isClosed) return;
    this.#closing.abort();
    this.connection.close();
  }
}
