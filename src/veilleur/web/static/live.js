// Following the campaign: one stream for each page, which sends the regions that have changed.

import { $, $$, warn } from "./page.js";
import { openStream, send } from "./connection.js";
import { followCursor } from "./cursor.js";
import { nodesOf } from "./markup.js";
import { mergeChildren, mergeElement } from "./merge.js";
import { noteRevision } from "./transport.js";

// The server pings every four seconds. A stream that has been silent for this long is dead, whatever the browser says.
const SILENCE_MILLISECONDS = 10000;
const RECONNECT_MILLISECONDS = 2000;
const MOST_LINES_ANNOUNCED = 6;

const newestLines = () => $$("#journal .passage:first-child :is(summary, p.line):not(.alike > .line, .alike > .line *)").map((line) => line.textContent);
const announced = () => $$("[data-announced]").map((line) => line.textContent);
const shownRevision = () => $("[data-revision]")?.dataset.revision;

/** The latest HTML of each card. One that moves to another list gets a new slot, and is not sent again for that. */
const cards = new Map();

function fill(name, html) {
  if (name.startsWith("card-")) cards.set(name, html);
  const fresh = nodesOf(html);
  const place = document.getElementById(name);
  place.dispatchEvent(new CustomEvent("filling", { detail: fresh }));
  if (name.startsWith("card-")) mergeElement(place, fresh.firstElementChild);
  else mergeChildren(place, fresh);
}

function show(regions) {
  const [told, asked, revision] = [newestLines().join(" "), $(".question")?.dataset.key, shownRevision()];
  const announcedBefore = announced();
  const placeCursor = followCursor();
  document.dispatchEvent(new Event("showing"));
  for (const [name, html] of Object.entries(regions)) fill(name, html);
  for (const { id } of $$("[data-slot]")) if (cards.has(id)) fill(id, cards.get(id));
  noteRevision(shownRevision());

  const question = $(".question");
  const isNewQuestion = Boolean(question) && question.dataset.key !== asked;
  const news = newestLines().join(" ") === told ? [] : newestLines().slice(0, MOST_LINES_ANNOUNCED);
  if (isNewQuestion) news.push($("h2", question).textContent);
  const spoken = [...news, ...announced().filter((line) => !announcedBefore.includes(line))];
  if (spoken.length) $("#announcer").textContent = spoken.join(" ");

  placeCursor();

  // A player's page has no revision, since it would tell them of secrets. For them, any news is a new state.
  const isNewState = revision ? revision !== shownRevision() : news.length > 0 || "clock" in regions;
  document.dispatchEvent(new CustomEvent("shown", { detail: { isNewQuestion, isNewState } }));
}

function setStale(isStale) {
  if (isStale === document.body.classList.contains("stale")) return;
  document.body.classList.toggle("stale", isStale);
  // This clears the warning only if it is still the one shown: "that was not recorded" must stay to be read.
  for (const place of $$("#alert, dialog .problem")) if (place.textContent === document.body.dataset.offline) place.textContent = "";
  if (isStale) warn("");
}

let source;
let watchdog;

function expectNews() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    setStale(true);
    connect();
  }, SILENCE_MILLISECONDS);
}

function connect() {
  source?.close();
  clearTimeout(watchdog);
  // A browser allows six connections to one server, so a tab in the background gives its own up.
  if (document.hidden) return;
  const own = openStream("stream");
  source = own;
  expectNews();
  own.addEventListener("ping", expectNews);
  own.addEventListener("regions", (event) => {
    expectNews();
    setStale(false);
    show(JSON.parse(event.data));
  });
  for (const closing of ["revoked", "gone"]) own.addEventListener(closing, () => location.reload());
  own.addEventListener("error", async () => {
    setStale(true);
    if (own.readyState !== EventSource.CLOSED) return;
    const reply = await send("api/status").catch(() => null);
    if ([401, 404].includes(reply?.status)) location.reload();
    else setTimeout(() => own === source && connect(), RECONNECT_MILLISECONDS);
  });
}

noteRevision(shownRevision());
// Each connection begins with the whole state, so a phone that slept catches up.
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
document.addEventListener("reconnected", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("pagehide", () => source?.close());
connect();
