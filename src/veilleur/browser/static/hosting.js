// One tab runs the table, for all of them. When it closes or stops answering, another takes over from what is stored.

import { keepDoor, leaveDoor } from "./channel/door.js";
import { TABLE_LOCK, openNews, openRequests } from "./channels.js";

// A tablet puts a tab that is out of sight to sleep, lock and all.
const ANSWER_MILLISECONDS = 2000;

const requests = openRequests();
const news = openNews();

let worker = null;
let waiting = null;
/** The timer that takes the table over, while an answer from its tab is awaited. */
let silence = null;
let listener;

function startWorker() {
  worker?.terminate();
  worker = new Worker(new URL("table_worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data.isOutdated ? startWorker() : listener.onStage(data.stage));
  worker.onerror = (event) => listener.onFailure(event.message);
  news.postMessage({ started: true });
}

function runTable() {
  waiting = null;
  stopAwaitingAnswer();
  startWorker();
  keepDoor();
  return new Promise(() => {}); // the lock is held until this tab closes
}

/** Wait for the lock, or take it from the tab that has it. */
function claimTable({ steal }) {
  waiting?.abort();
  const own = new AbortController();
  waiting = own;
  navigator.locks.request(TABLE_LOCK, steal ? { steal } : { signal: own.signal }, runTable).catch((error) => {
    if (own.signal.aborted) return;
    worker?.terminate();
    worker = null;
    leaveDoor();
    // An AbortError means that another tab has taken the lock. Any other would come again at once, and for ever:
    // WebKit refuses every lock to a page that is being left.
    if (error.name === "AbortError") claimTable({ steal: false });
    else listener.onFailure(error.message);
  });
}

function stopAwaitingAnswer() {
  clearTimeout(silence);
  silence = null;
}

function checkThatTableAnswers() {
  if (worker || document.hidden || silence) return;
  silence = setTimeout(() => claimTable({ steal: true }), ANSWER_MILLISECONDS);
  requests.postMessage({ isCheck: true });
}

requests.onmessage = ({ data }) => {
  // The tab that runs the table may fall asleep at any time, so each request is a reason to check on it.
  if (!worker) return data.isCheck || checkThatTableAnswers();
  if (data.isCheck) return news.postMessage({ isAnswering: true });
  // Neither a service worker nor a Web Worker can read the cookies, which hold the language and the theme. A phone has its own.
  const headers = { cookie: document.cookie, "accept-language": navigator.languages.join(), ...data.headers };
  worker.postMessage({ ...data, headers });
};

news.onmessage = ({ data }) => {
  if (data.isAnswering || data.started) stopAwaitingAnswer();
};

/** `onStage` is told how far the start has got, and `onFailure` why it has stopped. */
export function hostTable({ onStage, onFailure }) {
  listener = { onStage, onFailure };
  claimTable({ steal: false });
  checkThatTableAnswers();
  document.addEventListener("visibilitychange", () => {
    stopAwaitingAnswer();
    checkThatTableAnswers();
  });
}
