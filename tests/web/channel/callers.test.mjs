import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { beforeEach, test } from "node:test";
import { optionsFor } from "../../../src/veilleur/browser/static/channel/broker.js";
import * as limits from "../../../src/veilleur/browser/static/channel/limits.js";
import { Listing } from "../../../src/veilleur/browser/static/channel/listing.js";
import { Wire } from "../../../src/veilleur/browser/static/channel/wire.js";
import { readLink } from "../../../src/veilleur/browser/static/phone/link.js";
import { channel, holdTime, settle, Table } from "./fakes.mjs";

beforeEach(holdTime);

const sdp = { type: "offer", sdp: "v=0\r\nm=application 9\r\n" };
const offer = (src, changes) => ({ type: "OFFER", src, payload: { type: "data", serialization: "raw", sdp, ...changes } });
const closed = (wires) => wires.filter((wire) => wire.isClosed).length;

function silentCaller({ reception }) {
  const [phone, end] = channel();
  reception.receive(end);
  return new Wire(phone);
}

test("only an offer of a raw data channel is answered, and only so many", () => {
  const { reception } = new Table();
  const video = { ...sdp, sdp: `${sdp.sdp}m=video 9\r\n` };
  const others = [{ serialization: "binary" }, { type: "media" }, { sdp: video }, { sdp: null }];
  for (const changes of others) assert.equal(reception.admits(offer("a", changes)), false);
  assert.equal(reception.admits({ type: "OFFER", src: "a", payload: null }), false);
  assert.equal(Array.from({ length: 99 }).filter((_, at) => reception.admits(offer(`a${at}`))).length, 30);
});

test("the broker can neither describe an open channel again nor end it, and its candidates are counted", async () => {
  const table = new Table();
  const src = (await table.seat()).table.peer;
  const admits = (type, more) => table.reception.admits({ ...offer(src, { connectionId: "dc_1" }), type, ...more });
  assert.deepEqual(["OFFER", "ANSWER", "LEAVE", "CANDIDATE"].map(admits), [false, false, false, true]);
  assert.equal(admits("CANDIDATE", { src: "stranger" }), false);
  assert.equal(Array.from({ length: 500 }).filter(() => admits("CANDIDATE")).length, limits.MOST_CANDIDATES - 1);
});

test("callers who prove nothing are few and short-lived, and keep no player out", async (context) => {
  const table = new Table();
  const before = await table.seat();
  const silent = Array.from({ length: 50 }, () => silentCaller(table));
  await settle();
  assert.equal(silent.length - closed(silent), limits.MOST_UNPROVEN);
  const after = await table.seat();
  for (let seconds = 0; seconds < 21; seconds++) await settle().then(() => context.mock.timers.tick(1000));
  assert.deepEqual([closed(silent), closed([before.wire, after.wire])], [silent.length, 0]);
});

test("one phone too many at a seat takes the place of the most silent", async (context) => {
  const table = new Table();
  const phones = [];
  for (let count = 0; count < limits.MOST_PHONES_A_SEAT; count++) phones.push(await table.seat());
  await settle();
  phones[3].phone.isCut = true;
  context.mock.timers.tick(2000);
  await settle();
  await table.seat();
  await settle();
  assert.deepEqual(phones.filter(({ wire }) => wire.isClosed), [phones[3]]);
});

/** A table at a broker which sends its signals back while `broker.echoes`. */
function listed(context, broker) {
  class Peer extends EventEmitter {
    socket = Object.assign(new EventEmitter(), { send: (signal) => broker.echoes && hear({ ...signal, src: "t" }) });
    disconnect = () => (this.disconnected = true);
    reconnect = () => (this.disconnected = false);
  }
  const listing = new Listing({ Peer }, { id: "t", token: "k", broker: null, ice: null }, () => false, () => {});
  const hear = (signal) => listing.peer.socket.emit("message", signal);
  function after(seconds) {
    for (let count = 0; count < seconds; count++) context.mock.timers.tick(1000);
    return listing.state;
  }
  return { hear, after };
}

test("a table that takes its id back is ready with no greeting, and sees that its socket has died", (context) => {
  const broker = { echoes: true };
  const { after } = listed(context, broker);
  assert.deepEqual([after(0), after(1), after(60)], ["connecting", "ready", "ready"]);
  broker.echoes = false;
  assert.equal(after(18), "no_broker");
  broker.echoes = true;
  assert.equal(after(3), "ready");
});

test("a broker that never echoes is believed, and an id that was taken is asked for again", (context) => {
  const { hear, after } = listed(context, { echoes: false });
  hear({ type: "ID-TAKEN" });
  assert.equal(after(2), "id_taken");
  hear({ type: "OPEN" });
  assert.equal(after(600), "ready");
});

test("what is unset is left to the library, and an empty list means no server", () => {
  assert.deepEqual(optionsFor({ broker: null, ice: null }), {});
  const own = { config: { iceServers: [] }, secure: true, host: "broker.test", port: 443, path: "/jdr" };
  assert.deepEqual(optionsFor({ broker: "https://broker.test/jdr", ice: [] }), own);
});

test("a link is read whole or not at all", () => {
  const [secret, ice] = ["2J1GeH8BGp_woU8-A1Dvhg", [{ urls: ["turn:relay.test"], username: "a&b", credential: "c+d" }]];
  const link = `#${new URLSearchParams({ id: "a1", broker: "https://broker.test/", ice: JSON.stringify(ice), key: secret })}`;
  assert.deepEqual(readLink(link), { id: "a1", secret, broker: "https://broker.test/", ice });
  for (let length = 0; length < link.length; length++) assert.equal(readLink(link.slice(0, length)), null);
  for (const more of ["broker=javascript:1", "broker=", "ice={}", "ice=[1]", "ice=[null]"]) {
    assert.equal(readLink(`#id=a1&${more}&key=${secret}`), null, more);
  }
});
