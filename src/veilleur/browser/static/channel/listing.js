// Keeps the table listed at the broker, under its id. The channels that are open do not depend on it.

import { optionsFor, screenSignals } from "./broker.js";

/** @import { PeerJs, Services, Signal } from "./broker.js" */
/** @typedef {"connecting" | "ready" | "no_broker" | "id_taken"} State */

const TICK_MILLISECONDS = 1000;
const QUIET_MILLISECONDS = 10_000;
const LONGEST_PAUSE_MILLISECONDS = 10_000;
/** Echoes are counted, not timed, since a hidden tab's timers may run only once a minute. */
const MOST_ECHOES_MISSED = 6;
/** It has the shape of any other signal, in case a broker checks that. */
const ECHO = { type: "data", connectionId: "dc_echo", candidate: { candidate: "", sdpMid: "0", sdpMLineIndex: 0 } };

/**
 * The broker never answers a heartbeat, does not greet a tab that takes its id back, and does not close the socket
 * that was replaced. So the table sends signals to itself: if they come back, a phone's would come too.
 */
export class Listing {
  /** @type {State} */
  state = "connecting";
  #id;
  #onState;
  #timer;
  #heardAt = 0;
  #echoesMissed = 0;
  #hasEchoed = false;
  #failures = 0;
  #retryAt = 0;

  /**
   * @param {PeerJs} library
   * @param {Services & { id: string, token: string }} door
   * @param {(signal: Signal) => boolean} admits
   * @param {() => void} onState
   */
  constructor(library, door, admits, onState) {
    this.#id = door.id;
    this.#onState = onState;
    this.peer = new library.Peer(door.id, { ...optionsFor(door), token: door.token });
    screenSignals(this.peer, (signal) => this.#hear(signal) && admits(signal));
    this.peer.on("error", ({ type }) => type === "network" && this.#lose("no_broker"));
    this.#timer = setInterval(() => this.#tick(), TICK_MILLISECONDS);
  }

  /**
   * Take note of a signal, and tell whether it is a phone's. PeerJS would end every channel on hearing a refusal.
   * @param {Signal} signal
   */
  #hear({ type, src }) {
    if (type === "ID-TAKEN" || type === "ERROR" || type === "INVALID-KEY") {
      this.#lose(type === "ID-TAKEN" ? "id_taken" : "no_broker");
      return false;
    }
    this.#heardAt = Date.now();
    this.#echoesMissed = 0;
    this.#failures = 0;
    this.#hasEchoed ||= src === this.#id;
    if (this.state !== "ready" && !this.#hasEchoed) this.#sendEcho();
    this.#setState("ready");
    return type !== "OPEN" && src !== this.#id;
  }

  #sendEcho() {
    this.peer.socket.send({ type: "CANDIDATE", dst: this.#id, payload: ECHO });
  }

  #tick() {
    if (this.peer.disconnected) {
      if (Date.now() >= this.#retryAt) this.peer.reconnect();
      return;
    }
    // A broker that has greeted the table and never echoes is taken at its word.
    const isTrusted = !this.#hasEchoed || Date.now() - this.#heardAt < QUIET_MILLISECONDS;
    if (this.state === "ready" && isTrusted) return;
    this.#echoesMissed += 1;
    if (this.#echoesMissed > MOST_ECHOES_MISSED) this.#lose("no_broker");
    else this.#sendEcho();
  }

  /** @param {State} state */
  #lose(state) {
    this.#retryAt = Date.now() + Math.min(this.#failures * TICK_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS);
    this.#failures += 1;
    this.#echoesMissed = 0;
    this.peer.disconnect();
    this.#setState(state);
  }

  /** @param {State} state */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.#onState();
  }

  /** Leave the broker, and end every channel. */
  close() {
    clearInterval(this.#timer);
    this.peer.destroy();
  }
}
