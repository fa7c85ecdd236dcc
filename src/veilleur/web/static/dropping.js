// A file that is dropped on the page, or anything that is pasted on it, opens the import dialog.

import { $, attempt, warn } from "./page.js";
import { dialog, openDialog } from "./dialogs.js";

const isImportOpen = () => Boolean($("dialog[open] [data-send=import]"));
const isBestiaryOpen = () => Boolean($("dialog[open] [data-send=bestiary]"));
const isOtherDialogOpen = () => dialog.open && !isImportOpen() && !isBestiaryOpen();

async function bringIn(file, text = "") {
  if (!isImportOpen()) await openDialog("panel/import", isBestiaryOpen() ? { bestiary: "" } : null);
  $("form", dialog).elements.text.value = text;
  dialog.dispatchEvent(new CustomEvent("dropped", { detail: file ?? new Blob([text]) }));
}

addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  if (isOtherDialogOpen()) warn($("main").dataset.closeFormFirst);
  else attempt(() => bringIn(file));
});
addEventListener("paste", (event) => {
  if (isOtherDialogOpen() || event.target.closest?.("input:not([type=checkbox]), textarea")) return;
  // Cells copied from a spreadsheet come as text and as a picture.
  const [text, [file]] = [event.clipboardData.getData("text"), event.clipboardData.files];
  if (text || file) attempt(() => bringIn(text ? null : file, text));
});
