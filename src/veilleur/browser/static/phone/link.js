// What a player's link holds. All of it is in the fragment, which a browser sends to no host.

/** @import { Services } from "../channel/broker.js" */
/** @typedef {Services & { id: string, secret: string }} Link */

const ID = /^[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$/;
/** 128 bits, in base 64. */
const SECRET = /^[\w-]{22}$/;

/** @param {RTCIceServer} server */
const isServer = ({ urls }) => [urls].flat().every((url) => /^(stun|turn)s?:./.test(url));

/**
 * @param {string} fragment
 * @returns {Link | null} null if it was cut short or garbled
 */
export function readLink(fragment) {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const [id, secret, broker] = [given.get("id") ?? "", given.get("key") ?? "", given.get("broker")];
  try {
    const ice = JSON.parse(given.get("ice") ?? "null");
    const hasBroker = broker === null || ["https:", "http:"].includes(new URL(broker).protocol);
    const hasServers = ice === null || ice.every(isServer);
    return ID.test(id) && SECRET.test(secret) && hasBroker && hasServers ? { id, secret, broker, ice } : null;
  } catch {
    return null;
  }
}
