// After a long pause, the GM is greeted with the last evening's summary. A reload does not bring it back.

import { openDialog } from "./dialogs.js";
import { attempt } from "./page.js";

const KEY = "veilleur-greeted";
const mark = document.querySelector("[data-greets]")?.getAttribute("data-greets");

if (mark && sessionStorage.getItem(KEY) !== mark) {
  sessionStorage.setItem(KEY, mark);
  attempt(() => openDialog("panel/summary?greeting"));
}
