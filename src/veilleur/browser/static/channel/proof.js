// Each end proves that it holds the link's secret, and that the encrypted channel ends at the other, not at the broker.
// This is channel binding: the HMAC covers the certificates' fingerprints, which a go-between would have to change.

/** @import { Wire } from "./wire.js" */
/** @typedef {{ nonce: string, fingerprints: string[] }} End */
/** @typedef {{ phone: End, table: End }} Ends */
/** @typedef {"phone" | "table"} Role */

const LABEL = "veilleur phones 1";
const RANDOM_BYTES = 16;
const encoder = new TextEncoder();

/** @param {Uint8Array} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(RANDOM_BYTES)));

/**
 * Return every fingerprint of a description, in a form that does not depend on which browser wrote it out.
 * @param {RTCSessionDescription | null} description
 */
function fingerprintsOf(description) {
  const found = description?.sdp.toLowerCase().match(/fingerprint:.*/g);
  if (!found) throw new Error("The channel has no fingerprint.");
  return [...new Set(found.map((line) => line.trim()))].sort();
}

/**
 * The descriptions are the current ones. `remoteDescription` may be a pending one, which secures nothing.
 * @param {Wire} wire
 * @param {string} ownNonce
 * @param {string} otherNonce
 */
function endsOf({ connection: { peerConnection } }, ownNonce, otherNonce) {
  return {
    own: { nonce: ownNonce, fingerprints: fingerprintsOf(peerConnection.currentLocalDescription) },
    other: { nonce: otherNonce, fingerprints: fingerprintsOf(peerConnection.currentRemoteDescription) },
  };
}

/** @param {string} secret */
const keyOf = (secret) =>
  crypto.subtle.importKey("raw", encoder.encode(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);

/** @type {(role: Role, ends: Ends) => Uint8Array<ArrayBuffer>} */
const signedBy = (role, { phone, table }) =>
  encoder.encode(JSON.stringify([LABEL, role, phone.nonce, table.nonce, phone.fingerprints, table.fingerprints]));

/** @type {(secret: string, role: Role, ends: Ends) => Promise<string>} */
const sign = async (secret, role, ends) =>
  toHex(new Uint8Array(await crypto.subtle.sign("HMAC", await keyOf(secret), signedBy(role, ends))));

/** @type {(secret: string, role: Role, ends: Ends, proof: string) => Promise<boolean>} */
const verify = async (secret, role, ends, proof) =>
  crypto.subtle.verify("HMAC", await keyOf(secret), fromHex(proof), signedBy(role, ends));

/**
 * The phone's part. It goes first, so that a stranger gets nothing from the table but a nonce.
 * @param {Wire} wire
 * @param {string} secret
 * @param {string} version
 * @returns {Promise<string | null>} the table's version, or null if it has refused the proof or given none
 */
export async function proveToTable(wire, secret, version) {
  const nonce = randomHex();
  wire.send({ kind: "hello", nonce });
  const hello = await wire.next();
  if (hello.kind !== "hello") return null;
  const { own, other } = endsOf(wire, nonce, hello.nonce);
  const ends = { phone: own, table: other };
  wire.send({ kind: "proof", proof: await sign(secret, "phone", ends), version });
  const answer = await wire.next();
  return answer.kind === "proof" && (await verify(secret, "table", ends, answer.proof)) ? answer.version : null;
}

/**
 * The table's part. The phone does not say whose it is, so each secret is tried.
 * @param {Wire} wire
 * @param {() => string[]} secrets
 * @param {string} version
 * @returns {Promise<{ secret: string, version: string } | null>} what the phone holds and runs, or null if refused
 */
export async function proveToPhone(wire, secrets, version) {
  const hello = await wire.next();
  if (hello.kind !== "hello") return null;
  const nonce = randomHex();
  const { own, other } = endsOf(wire, nonce, hello.nonce);
  const ends = { phone: other, table: own };
  wire.send({ kind: "hello", nonce });
  const claim = await wire.next();
  if (claim.kind !== "proof") return null;
  for (const secret of secrets()) {
    if (!(await verify(secret, "phone", ends, claim.proof))) continue;
    wire.send({ kind: "proof", proof: await sign(secret, "table", ends), version });
    return { secret, version: claim.version };
  }
  wire.send({ kind: "refused" });
  return null;
}
