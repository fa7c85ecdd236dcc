import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { confine } from "../../../src/veilleur/browser/static/channel/confine.js";
import * as limits from "../../../src/veilleur/browser/static/channel/limits.js";
import { ADA, BRAN, holdTime, PAGES, settle, Table } from "./fakes.mjs";

beforeEach(holdTime);

const SEAT = `${PAGES}p/${ADA.key}/`;
const confined = (path, headers = {}, method = "GET") => confine({ method, path, headers }, ADA.key, PAGES);
const endless = () => new Response(new ReadableStream(), { headers: { "content-type": "text/event-stream" } });
const outcomes = async (replies) => (await Promise.allSettled(replies)).filter(({ value }) => value).length;

test("no path leads out of the seat", () => {
  const climbs = ["../../c/jeudi/", "%2e%2E/x", ".%2e/x", "a/../../x", "..\\..\\door", "..%2f..%2fdoor", ".\t./x", ".\n./x"];
  for (const path of climbs) assert.equal(confined(path), null, path);
  for (const path of ["/door", "//other.test/", "https://other.test/"]) assert.ok(confined(path).url.startsWith(SEAT));
  assert.equal(confined("panel/take?who=Hm...").url, `${SEAT}panel/take?who=Hm...`);
  assert.equal(confined("", {}, "PATCH"), null);
});

test("a request has the seat's key, the phone's own language and theme, and no header of its choosing", () => {
  const own = { lang: "fr", theme: "dark; veilleur-key=x", prefer: "return=minimal", "veilleur-seen": "a\r\nb", accept: 1 };
  const { headers } = confined("", { authorization: "Bearer gm", Authorization: "x", cookie: "a=b", host: "x", ...own });
  const seat = { authorization: `Bearer ${ADA.key}`, cookie: "veilleur-lang=fr", "accept-language": "" };
  assert.deepEqual(headers, { ...seat, prefer: "return=minimal" });
});

test("bodies of every size pass whole both ways, side by side, in frames that fit", async () => {
  const table = new Table();
  const { line, phone, table: end } = await table.seat(BRAN);
  const bodies = [0, 1, 15_996, 15_997, 200_000].map((size) => Uint8Array.from({ length: size }, (_, at) => at % 251));
  const replies = await Promise.all(bodies.map((body) => line.send("api/actions", { method: "POST", body })));
  for (const [at, reply] of replies.entries()) assert.deepEqual(new Uint8Array(await reply.arrayBuffer()), bodies[at]);
  assert.equal(Math.max(...[...phone.sent, ...end.sent].map((each) => each.byteLength ?? 0)), limits.MOST_FRAME_BYTES);
  assert.equal(table.asked[0].headers.authorization, `Bearer ${BRAN.key}`);
});

test("a body that is too large reaches the application cut short, for it to refuse in words", async () => {
  const table = new Table();
  await (await table.seat()).line.send("api/actions", { method: "POST", body: "x".repeat(5_000_000) });
  assert.equal(table.asked[0].body.size, limits.MOST_REQUEST_BYTES);
});

const request = JSON.stringify({ kind: "request", id: 1, method: "POST", path: "", headers: {} });
const chunk = (size) => new Uint8Array([0, 0, 0, 1, ...Array(size).fill(0)]).buffer;
for (const [name, messages] of Object.entries({
  "what is no JSON": ["{"],
  null: ["null"],
  "an unknown kind": ['{"kind":"constructor"}'],
  "a field of the wrong type": [request.replace("{}", "null")],
  "a chunk with no number": [new ArrayBuffer(3)],
  "a frame that is too large": [chunk(limits.MOST_FRAME_BYTES)],
  "a number that is in use": [request, request],
  "a body that is too large": [request, ...Array(15).fill(chunk(15_000))],
  "too many frames": Array(700).fill('{"kind":"cancel","id":1}'),
  "too many bytes": Array(70).fill(chunk(15_000)),
})) {
  test(`${name} cuts that phone, and no other`, async () => {
    const table = new Table();
    const [ada, bran] = [await table.seat(ADA), await table.seat(BRAN)];
    for (const message of messages) ada.phone.send(message);
    await settle();
    assert.deepEqual([ada.wire.isClosed, bran.wire.isClosed, table.asked], [true, false, []]);
  });
}

test("a seat's requests are slowed, whichever of its phones sends them", async (context) => {
  const table = new Table();
  const [one, other, bran] = [await table.seat(ADA), await table.seat(ADA), await table.seat(BRAN)];
  for (let count = 0; count < 60; count++) await one.line.send("", {});
  await assert.rejects(other.line.send("", {}), TypeError);
  await bran.line.send("", {});
  context.mock.timers.tick(500);
  assert.equal(await outcomes(Array.from({ length: 10 }, () => other.line.send("", {}))), 5);
});

test("a phone has only so many requests open, and one that it gives up ends at the table", async () => {
  const table = new Table(endless);
  const { line } = await table.seat();
  const leaving = new AbortController();
  await line.send("stream", { signal: leaving.signal });
  assert.equal(await outcomes(Array.from({ length: 20 }, () => line.send("stream", {}))), limits.MOST_OPEN_REQUESTS - 1);
  leaving.abort();
  await line.send("stream", {});
  assert.deepEqual([table.asked[0].signal.aborted, table.asked[1].signal.aborted], [true, false]);
});

test("a phone that reads nothing is cut", async () => {
  const { line, table } = await new Table().seat();
  table.dataChannel.bufferedAmount = limits.MOST_UNSENT_BYTES + 1;
  await assert.rejects(line.send("", {}), TypeError);
});

test("revoking ends a seat's streams at once, and leaves the others", async () => {
  const table = new Table(endless);
  const [ada, bran] = [await table.seat(ADA), await table.seat(BRAN)];
  const [stream] = [await ada.line.send("stream", {}), await bran.line.send("stream", {})];
  table.reception.setSeats([{ ...BRAN }]);
  assert.deepEqual(table.asked.map(({ signal }) => signal.aborted), [true, false]);
  await assert.rejects(stream.text());
  assert.equal((await table.call(ADA.secret)).proven, null);
});

test("a quiet link stays, and each end gives a cut one up", async (context) => {
  const table = new Table(endless);
  const { wire, line, phone, table: end } = await table.seat();
  await line.send("stream", {});
  const after = async (seconds) => {
    for (let count = 0; count < seconds; count++) await settle().then(() => context.mock.timers.tick(1000));
    return [wire.isClosed, table.asked[0].signal.aborted];
  };
  assert.deepEqual(await after(60), [false, false]);
  phone.isCut = end.isCut = true;
  assert.deepEqual(await after(8), [true, false]);
  assert.deepEqual(await after(8), [true, true]);
});
