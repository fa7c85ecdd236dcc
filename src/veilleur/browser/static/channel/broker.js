// PeerJS, which the build puts beside this file, and its way to the broker.

/**
 * As much of PeerJS as is used.
 * @typedef {object} DataConnection
 * @property {string} peer
 * @property {string} connectionId
 * @property {RTCPeerConnection} peerConnection
 * @property {RTCDataChannel} dataChannel
 * @property {(event: "open" | "data" | "error" | "close", listener: (data: string | ArrayBuffer) => void) => void} on
 * @property {(message: string | ArrayBuffer) => void} send
 * @property {() => void} close
 *
 * @typedef {object} Socket
 * @property {(event: "message") => ((signal: Signal) => void)[]} listeners
 * @property {(event: "message") => void} removeAllListeners
 * @property {(event: "message", listener: (signal: Signal | null) => void) => void} on
 * @property {(signal: Signal) => void} send
 *
 * @typedef {{ connection: DataConnection, error: { type: string } }} PeerEvents
 *
 * @typedef {object} Peer
 * @property {Socket} socket
 * @property {boolean} disconnected
 * @property {<Name extends keyof PeerEvents>(event: Name, listener: (value: PeerEvents[Name]) => void) => void} on
 * @property {(id: string, options: { serialization: "raw", reliable: true }) => DataConnection} connect
 * @property {() => void} disconnect
 * @property {() => void} reconnect
 * @property {() => void} destroy
 *
 * @typedef {{ Peer: new (id: string, options: object) => Peer, util: { supports: { data: boolean } } }} PeerJs
 */

/**
 * A message of the broker's. Anyone may have written it.
 * @typedef {object} Signal
 * @property {string} type
 * @property {string} [src]
 * @property {string} [dst]
 * @property {Payload | null} [payload]
 *
 * @typedef {object} Payload
 * @property {string} [type]
 * @property {string} [connectionId]
 * @property {string} [serialization]
 * @property {RTCSessionDescriptionInit | null} [sdp]
 * @property {RTCIceCandidateInit} [candidate]
 */

/** @typedef {{ broker: string | null, ice: RTCIceServer[] | null }} Services Null stands for PeerJS's default. */

/** @returns {Promise<PeerJs>} */
export async function loadPeerJs() {
  await import(new URL("peerjs.js", import.meta.url).href);
  return Reflect.get(globalThis, "peerjs");
}

/**
 * What is unset is left out, since PeerJS would take even `undefined` in the place of its default.
 * @param {Services} services
 */
export function optionsFor({ broker, ice }) {
  const config = ice ? { config: { iceServers: ice } } : {};
  if (!broker) return config;
  const { protocol, hostname, port, pathname } = new URL(broker);
  const secure = protocol === "https:";
  return { ...config, secure, host: hostname, port: Number(port || (secure ? 443 : 80)), path: pathname };
}

/**
 * Let PeerJS hear only the signals that `admits` returns true for. By itself it would answer any offer, keep stray
 * candidates for ever, and take a second description, with other fingerprints, for a channel that is already open.
 * @param {Peer} peer
 * @param {(signal: Signal) => boolean} admits
 */
export function screenSignals({ socket }, admits) {
  const [deliver] = socket.listeners("message");
  socket.removeAllListeners("message");
  socket.on("message", (signal) => {
    if (signal && admits(signal)) deliver(signal);
  });
}

/**
 * Tell whether a signal holds a description of this type, for a data channel and nothing else.
 * @param {Signal} signal
 * @param {"offer" | "answer"} type
 */
export function describesChannel({ payload }, type) {
  const media = String(payload?.sdp?.sdp).match(/^m=\w*/gm);
  return payload?.type === "data" && payload.sdp?.type === type && media?.join() === "m=application";
}
