// The GM's side, in the tab that runs the table. It does as Python's door says, and while that is shut, nothing at all.

import { PAGES } from "../channels.js";
import { askTable } from "../client.js";
import { Stream } from "../event_stream.js";
import { loadPeerJs } from "./broker.js";
import { Listing } from "./listing.js";
import { Reception } from "./reception.js";
import { VERSION } from "./version.js";

/** @import { Services } from "./broker.js" */
/** @typedef {Services & { isOpen: boolean, id: string, token: string, seats: SeatOrder[] }} Orders */
/** @typedef {{ secret: string, key: string }} SeatOrder */

const RETRY_MILLISECONDS = 1000;

const ask = /** @type {(url: string, options: RequestInit) => Promise<Response>} */ (askTable);

/** A phone runs the site's latest version. If this tab's is older, the GM is then offered the update. */
async function lookForUpdate() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => null);
}

const reception = new Reception({ pages: PAGES, ask, version: VERSION, onOtherVersion: lookForUpdate });

/** @type {Stream | null} */
let stream = null;
/** @type {Listing | null} */
let listing = null;
/**
 * The orders that `listing` is made from, or is about to be.
 * @type {Orders | null}
 */
let followed = null;

/** @param {Orders} orders */
const placeOf = ({ id, token, broker, ice }) => JSON.stringify([id, token, broker, ice]);

function tellState(state = listing?.state) {
  if (!state) return;
  ask(`${PAGES}door/state`, { method: "POST", body: JSON.stringify({ state }) }).catch(() => null);
}

function shut() {
  reception.setSeats([]);
  listing?.close();
  listing = null;
  followed = null;
}

/** @param {Orders} orders */
async function open(orders) {
  followed = orders;
  const library = await loadPeerJs();
  if (followed !== orders) return;
  if (!library.util.supports.data) throw new Error("This browser has no WebRTC.");
  listing = new Listing(library, orders, (signal) => reception.admits(signal), tellState);
  listing.peer.on("connection", (connection) => reception.receive(connection));
  tellState();
}

/** @param {Orders} orders */
function obey(orders) {
  if (!orders.isOpen || (followed && placeOf(followed) !== placeOf(orders))) shut();
  if (!orders.isOpen) return;
  reception.setSeats(orders.seats);
  if (followed) return tellState(); // Python may have started again, and forgotten it
  open(orders).catch((error) => {
    console.error(error);
    tellState("no_broker");
  });
}

/** This tab now runs the table. */
export function keepDoor() {
  const own = new Stream(ask, `${PAGES}door`);
  stream = own;
  own.addEventListener("door", (event) => obey(JSON.parse(/** @type {MessageEvent} */ (event).data)));
  own.addEventListener("error", () => setTimeout(() => stream === own && keepDoor(), RETRY_MILLISECONDS));
}

/** Another tab runs the table, or this one is being closed. The phones learn of it at once, and call again. */
export function leaveDoor() {
  stream?.close();
  stream = null;
  shut();
}

addEventListener("pagehide", (event) => event.persisted || leaveDoor());
