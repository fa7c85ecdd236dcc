import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { beforeEach, test } from "node:test";
import { proveToTable } from "../../../src/veilleur/browser/static/channel/proof.js";
import { Wire } from "../../../src/veilleur/browser/static/channel/wire.js";
import { ADA, BRAN, channel, described, holdTime, settle, Table } from "./fakes.mjs";

beforeEach(holdTime);

const framesOf = (end) => end.sent.map((message) => JSON.parse(message));

test("each proof is the HMAC that the manual gives, and no secret is sent", async () => {
  const { proven, phone, table } = await new Table().call(BRAN.secret);
  const [[phoneHello, claim], [tableHello, answer]] = [framesOf(phone), framesOf(table)];
  const ends = [phoneHello.nonce, tableHello.nonce, ["fingerprint:sha-256 aa"], ["fingerprint:sha-256 bb"]];
  const hmac = (role) => createHmac("sha256", BRAN.secret).update(JSON.stringify(["veilleur phones 1", role, ...ends]));
  assert.deepEqual([proven, claim.proof, answer.proof], ["1", hmac("phone").digest("hex"), hmac("table").digest("hex")]);
  assert.doesNotMatch([...phone.sent, ...table.sent].join(), /secret|jeudi/);
});

test("a wrong secret gets a nonce and a refusal, and no request of its is passed on", async () => {
  const table = new Table();
  const call = await table.call("guessed");
  call.wire.send({ kind: "request", id: 1, method: "GET", path: "", headers: {} });
  call.wire.send({ kind: "end", id: 1 });
  await settle();
  assert.deepEqual(framesOf(call.table).map(({ kind }) => kind), ["hello", "refused"]);
  assert.deepEqual([call.proven, call.wire.isClosed, table.asked], [null, true, []]);
});

for (const [name, end, prints] of [
  ["the table's fingerprint is swapped", 0, ["CC"]],
  ["the phone's fingerprint is swapped", 1, ["CC"]],
  ["a fingerprint is added to the true one", 0, ["BB", "CC"]],
]) {
  test(`the right secret fails if ${name}`, async () => {
    const ends = channel();
    ends[end].peerConnection.currentRemoteDescription = described(...prints);
    assert.equal((await new Table().call(ADA.secret, { ends })).proven, null);
  });
}

test("it does not matter how a browser writes the same fingerprint", async () => {
  const ends = channel();
  ends[0].peerConnection.currentRemoteDescription = described("bb", "BB");
  assert.equal((await new Table().call(ADA.secret, { ends })).proven, "1");
});

test("a phone's proof serves only once", async () => {
  const table = new Table();
  const [hello, claim] = framesOf((await table.call(ADA.secret)).phone);
  const [phone, end] = channel();
  const wire = new Wire(phone);
  table.reception.receive(end);
  wire.send(hello);
  await wire.next();
  wire.send(claim);
  assert.equal((await wire.next()).kind, "refused");
});

test("a table that sends the phone's own nonce and proof back is not believed", async () => {
  const [phone, mirror] = channel();
  phone.peerConnection.currentRemoteDescription = phone.peerConnection.currentLocalDescription;
  mirror.on("data", (message) => mirror.send(message));
  assert.equal(await proveToTable(new Wire(phone), ADA.secret, "1"), null);
});

test("only a proven phone of another version has the table look for an update, and it gets no seat", async () => {
  const table = new Table();
  await table.call("guessed", { version: "2" });
  assert.equal(table.otherVersions, 0);
  const { proven, wire } = await table.call(ADA.secret, { version: "2" });
  wire.send({ kind: "ping" });
  await settle();
  assert.deepEqual([proven, table.otherVersions, wire.isClosed], ["1", 1, true]);
});
