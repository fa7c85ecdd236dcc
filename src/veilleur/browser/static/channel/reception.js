// Who may open a channel to the table, and who may keep one.

import { describesChannel } from "./broker.js";
import { Guest } from "./guest.js";
import { MOST_CANDIDATES, MOST_PHONES_A_SEAT, MOST_UNPROVEN, offersOfTable, requestsOfSeat } from "./limits.js";
import { proveToPhone } from "./proof.js";
import { Wire } from "./wire.js";

/** @import { DataConnection, Signal } from "./broker.js" */
/** @import { Seat, Table } from "./guest.js" */
/** @typedef {{ wire: Wire, candidates: number, guest: Guest | null }} Caller It has a guest once it is proven. */

const PROOF_MILLISECONDS = 20_000;

export class Reception {
  #table;
  #offers = offersOfTable();
  /** @type {Map<string, Seat>} by secret */
  #seats = new Map();
  /** @type {Map<string | undefined, Caller>} by the id that each has at the broker, the oldest first */
  #callers = new Map();

  /** @param {Table & { version: string, onOtherVersion: () => void }} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Take the seats that there now are, and cut the phones of any other.
   * @param {{ secret: string, key: string }[]} seats
   */
  setSeats(seats) {
    const before = this.#seats;
    this.#seats = new Map();
    for (const { secret, key } of seats) {
      const known = before.get(secret);
      this.#seats.set(secret, known?.key === key ? known : { key, requests: requestsOfSeat() });
    }
    const kept = [...this.#seats.values()];
    for (const guest of this.#guests()) if (!kept.includes(guest.seat)) guest.wire.close();
  }

  #guests() {
    return [...this.#callers.values()].flatMap(({ guest }) => guest ?? []);
  }

  /**
   * Tell whether a signal is a caller's one offer, or one of its candidates.
   * @param {Signal} signal
   */
  admits(signal) {
    const caller = this.#callers.get(signal.src);
    if (signal.type === "OFFER") {
      const isRaw = describesChannel(signal, "offer") && signal.payload?.serialization === "raw";
      return !caller && typeof signal.src === "string" && isRaw && this.#offers.take();
    }
    if (signal.type !== "CANDIDATE" || !caller) return false;
    caller.candidates += 1;
    return caller.candidates <= MOST_CANDIDATES && signal.payload?.connectionId === caller.wire.connection.connectionId;
  }

  /** @param {DataConnection} connection */
  async receive(connection) {
    // The oldest gives way, or a few callers who say nothing would keep everyone out.
    const unproven = [...this.#callers.values()].filter(({ guest }) => !guest);
    if (unproven.length >= MOST_UNPROVEN) unproven[0].wire.close();

    const wire = new Wire(connection);
    /** @type {Caller} */
    const caller = { wire, candidates: 0, guest: null };
    this.#callers.set(connection.peer, caller);
    // It also ends one that was refused, by when the refusal has had time to arrive.
    const deadline = setTimeout(() => caller.guest || wire.close(), PROOF_MILLISECONDS);
    wire.whenClosed(() => {
      clearTimeout(deadline);
      this.#callers.delete(connection.peer);
    });
    refuseSecondChannel(wire);

    const { version, onOtherVersion } = this.#table;
    const proven = await proveToPhone(wire, () => [...this.#seats.keys()], version).catch(() => null);
    const seat = proven && this.#seats.get(proven.secret);
    if (!seat || wire.isClosed) return;
    if (proven.version !== version) return onOtherVersion();
    this.#makeRoomAt(seat);
    caller.guest = new Guest(wire, seat, this.#table);
  }

  /** @param {Seat} seat */
  #makeRoomAt(seat) {
    const seated = this.#guests().filter((guest) => guest.seat === seat);
    if (seated.length >= MOST_PHONES_A_SEAT) seated.sort((one, other) => one.heardAt - other.heardAt)[0].wire.close();
  }
}

/**
 * PeerJS would take it in the place of the first, and go on listening to both.
 * @param {Wire} wire
 */
function refuseSecondChannel(wire) {
  let channels = 0;
  wire.connection.peerConnection.addEventListener("datachannel", () => {
    channels += 1;
    if (channels > 1) setTimeout(() => wire.close());
  });
}
