// A phone's page: it reaches the table, shows the player's page, and calls again for as long as it is open.

import { loadPeerJs } from "../channel/broker.js";
import { chosen, send, setLine } from "./connection.js";
import { dial } from "./dial.js";
import { Line } from "./line.js";
import { readLink } from "./link.js";
import { showPage } from "./own_page.js";
import { clearReason, isWaiting, showReason } from "./reasons.js";

/** @import { PeerJs } from "../channel/broker.js" */
/** @import { Wire } from "../channel/wire.js" */
/** @import { Link } from "./link.js" */

const PAUSE_STEP_MILLISECONDS = 500;
const LONGEST_PAUSE_MILLISECONDS = 10_000;
/** A channel that has lasted this long was no failure, so the next call is made at once. */
const STEADY_MILLISECONDS = 5000;

/** What is done when the phone wakes, or finds a network. */
let onWake = () => {};

/**
 * Wait so long, or until the phone wakes. A page that is out of sight goes on waiting.
 * @param {number} milliseconds
 */
async function pause(milliseconds) {
  await new Promise((resume) => {
    onWake = () => resume(null);
    setTimeout(resume, milliseconds);
  });
  if (document.hidden) await pause(LONGEST_PAUSE_MILLISECONDS);
}

/** Fetch the player's page and show it. Return the reason if there is none. */
async function openPage() {
  const response = await send("", { headers: { accept: "text/html" } }).catch(() => null);
  if (!response) return "not_open";
  return response.ok && (await showPage(await response.text())) ? null : "no_page";
}

/**
 * Play over a channel until it closes. Return the reason if it was of no use.
 * @param {Wire} wire
 */
async function play(wire) {
  const line = new Line(wire);
  setLine(line);
  const reason = isWaiting() ? await openPage() : null;
  if (reason) {
    wire.close();
    return reason;
  }
  clearReason();
  document.dispatchEvent(new Event("reconnected"));
  onWake = () => line.doubt();
  await new Promise((resume) => wire.whenClosed(() => resume(null)));
  return null;
}

/**
 * @param {PeerJs} library
 * @param {Link} link
 */
async function keepCalling(library, link) {
  for (let failures = 0; ; failures++) {
    const outcome = await dial(library, link);
    const reachedAt = Date.now();
    const reason = typeof outcome === "string" ? outcome : await play(outcome);
    if (Date.now() - reachedAt > STEADY_MILLISECONDS) failures = 0;
    // A reload leaves nothing of the game on the screen, and brings the site's latest version.
    if (!isWaiting() && (reason === "refused" || reason === "other_version")) return location.reload();
    if (reason) showReason(reason);
    await pause(Math.min(failures * PAUSE_STEP_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS));
  }
}

async function start() {
  const theme = { light: "all", dark: "not all" }[chosen("theme")];
  if (theme) document.querySelector("#daylight")?.setAttribute("media", theme);
  // Another link, opened in the same tab, changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  addEventListener("online", () => onWake());
  document.addEventListener("visibilitychange", () => document.hidden || onWake());

  if (!document.querySelector("#old-browser[hidden]")) return;
  const link = readLink(location.hash);
  if (!link) return showReason("bad_link");
  if (!window.isSecureContext) return showReason("needs_https");
  showReason("connecting");
  const library = await loadPeerJs();
  if (!library.util.supports.data) return showReason("no_webrtc");
  await keepCalling(library, link);
}

start().catch((error) => {
  console.error(error);
  showReason("not_downloaded");
});
