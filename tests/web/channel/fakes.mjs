// Stand-ins for PeerJS, with the real scripts at both ends.

import { EventEmitter } from "node:events";
import { proveToTable } from "../../../src/veilleur/browser/static/channel/proof.js";
import { Reception } from "../../../src/veilleur/browser/static/channel/reception.js";
import { Wire } from "../../../src/veilleur/browser/static/channel/wire.js";
import { Line } from "../../../src/veilleur/browser/static/phone/line.js";

export const PAGES = new URL("https://site.test/v/table/");
export const ADA = { secret: "ada-secret", key: "jeudi.ada-secret" };
export const BRAN = { secret: "bran-secret", key: "jeudi.bran-secret" };

/** Let all that is under way happen. It needs no timer, since the tests hold those. */
export async function settle() {
  for (let turns = 0; turns < 20; turns++) await new Promise(setImmediate);
}

/** Have the test move the clocks, with `context.mock.timers.tick`. */
export function holdTime(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  context.mock.method(performance, "now", () => Date.now());
}

export const described = (...prints) => ({ sdp: prints.map((each) => `a=fingerprint:sha-256 ${each}\r\n`).join("") });

let callers = 0;

class Connection extends EventEmitter {
  peer = `caller-${++callers}`;
  connectionId = "dc_1";
  dataChannel = { bufferedAmount: 0 };
  sent = [];
  isCut = false;

  constructor(own, other) {
    super();
    const descriptions = { currentLocalDescription: described(own), currentRemoteDescription: described(other) };
    this.peerConnection = Object.assign(new EventTarget(), descriptions);
  }

  send(message) {
    this.sent.push(message);
    if (!this.isCut) setImmediate(() => this.other.emit("data", message));
  }

  close() {
    if (!this.isCut) setImmediate(() => this.other.emit("close"));
  }
}

/** Return the phone's end and the table's. */
export function channel() {
  const [phone, table] = [new Connection("AA", "BB"), new Connection("BB", "AA")];
  [phone.other, table.other] = [table, phone];
  return [phone, table];
}

export class Table {
  asked = [];
  otherVersions = 0;

  constructor(answer = (_, { body }) => new Response(body)) {
    const ask = async (url, options) => {
      this.asked.push({ url, ...options });
      return answer(url, options);
    };
    this.reception = new Reception({ pages: PAGES, ask, version: "1", onOtherVersion: () => this.otherVersions++ });
    this.reception.setSeats([ADA, BRAN]);
  }

  async call(secret, { version = "1", ends: [phone, table] = channel() } = {}) {
    const wire = new Wire(phone);
    const received = this.reception.receive(table);
    const proven = await proveToTable(wire, secret, version);
    await received;
    return { wire, proven, phone, table };
  }

  async seat({ secret } = ADA) {
    const call = await this.call(secret);
    return { ...call, line: new Line(call.wire) };
  }
}
