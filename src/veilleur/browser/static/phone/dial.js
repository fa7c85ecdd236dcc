// One attempt to reach the table. How far it has got is the reason that is given if it goes no further.

import { describesChannel, optionsFor, screenSignals } from "../channel/broker.js";
import { MOST_CANDIDATES } from "../channel/limits.js";
import { proveToTable, randomHex } from "../channel/proof.js";
import { VERSION } from "../channel/version.js";
import { Wire } from "../channel/wire.js";

/** @import { Peer, PeerJs, Signal } from "../channel/broker.js" */
/** @import { Link } from "./link.js" */
/** @typedef {"no_broker" | "not_open" | "no_route" | "refused" | "other_version"} Reason */

/** How long each step may take, by the reason of its failure. The broker itself gives an offer up after 5 to 6 s. */
const MILLISECONDS = { no_broker: 8000, not_open: 7000, no_route: 15_000 };

class Attempt {
  /** @type {keyof typeof MILLISECONDS} */
  #step = "no_broker";
  /** @type {Wire | null} */
  #wire = null;
  #candidates = 0;
  #isAnswered = false;
  #deadline = 0;
  #isOver = false;
  #peer;
  #link;
  #resolve;

  /**
   * @param {Peer} peer
   * @param {Link} link
   * @param {(outcome: Wire | Reason) => void} resolve
   */
  constructor(peer, link, resolve) {
    this.#peer = peer;
    this.#link = link;
    this.#resolve = resolve;
    this.#begin("no_broker");
    screenSignals(peer, (signal) => this.#hear(signal));
    // Once the table has answered, the channel may well open without the broker.
    peer.on("error", ({ type }) => type === "network" && !this.#isAnswered && this.#end("no_broker"));
  }

  /** @param {keyof typeof MILLISECONDS} step */
  #begin(step) {
    this.#step = step;
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#end(step), MILLISECONDS[step]);
  }

  /**
   * Act on a signal, and tell whether PeerJS should hear it too: one answer, and its candidates.
   * @param {Signal} signal
   */
  #hear(signal) {
    const { type, src, payload } = signal;
    if (type === "OPEN" && !this.#wire) this.#offer();
    if ((type === "EXPIRE" || type === "LEAVE") && !this.#isAnswered) this.#end("not_open");
    if (src !== this.#link.id || !this.#wire || payload?.connectionId !== this.#wire.connection.connectionId)
      return false;
    if (type === "ANSWER" && !this.#isAnswered && describesChannel(signal, "answer")) {
      this.#isAnswered = true;
      this.#begin("no_route");
      return true;
    }
    this.#candidates += 1;
    return type === "CANDIDATE" && this.#candidates <= MOST_CANDIDATES;
  }

  #offer() {
    this.#begin("not_open");
    let wire;
    try {
      wire = new Wire(this.#peer.connect(this.#link.id, { serialization: "raw", reliable: true }));
    } catch {
      return this.#end("no_route"); // the browser will not take these STUN and TURN servers
    }
    this.#wire = wire;
    wire.whenClosed(() => this.#end(this.#step));
    wire.connection.on("open", () => this.#prove(wire));
  }

  /** @param {Wire} wire */
  async #prove(wire) {
    this.#begin("not_open"); // there is a route, so if it now stops, the table has gone
    try {
      const version = await proveToTable(wire, this.#link.secret, VERSION);
      if (version === null) this.#end("refused");
      else this.#end(version === VERSION ? wire : "other_version");
    } catch {
      this.#end("not_open");
    }
  }

  /** @param {Wire | Reason} outcome */
  #end(outcome) {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#deadline);
    if (outcome instanceof Wire) this.#peer.disconnect();
    else this.#peer.destroy();
    this.#resolve(outcome);
  }
}

/**
 * Each attempt has a new id, so that nothing left over from the last one is taken for its own.
 * @param {PeerJs} library
 * @param {Link} link
 * @returns {Promise<Wire | Reason>} a channel on which both ends are proven, or why there is none
 */
export function dial(library, link) {
  return new Promise((resolve) => {
    try {
      new Attempt(new library.Peer(randomHex(), optionsFor(link)), link, resolve);
    } catch {
      resolve("no_broker"); // the browser will not open a socket to that address
    }
  });
}
