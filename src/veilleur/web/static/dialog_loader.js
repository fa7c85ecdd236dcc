// The GM's page starts without the scripts and styles of its dialogs. The first dialog waits for them.

import { Refusal } from "./page.js";
import { beforeEachDialog } from "./dialogs.js";

let loading;
let hasFailed = false;

function loadStyles(name) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL(name, import.meta.url) });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

async function load() {
  try {
    await Promise.all([import("./dialog_scripts.js"), loadStyles("scene_dialogs.css"), loadStyles("dialogs.css")]);
  } catch {
    // A browser may never ask again for a script that it once failed to get. The server has just sent a dialog, so
    // after a second failure the page can be loaded afresh.
    if (hasFailed) location.reload();
    hasFailed = true;
    loading = null;
    throw new Refusal(document.body.dataset.offline);
  }
}

beforeEachDialog(() => {
  loading ??= load();
  return loading;
});
