// The one dialog.

import { $, attributeHandlers, clickHandlers } from "./page.js";
import { nodesOf } from "./markup.js";
import { request } from "./transport.js";

export const dialog = $("#dialog");

export const fetchHtml = async (source) => (await request(source, { method: "GET" })).text();

export function showDialog(html, source = null) {
  dialog.dispatchEvent(new Event("emptied"));
  dialog.source = source;
  dialog.replaceChildren(nodesOf(html));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.dispatchEvent(new Event("filled"));
  const firstField = $("[autofocus]", dialog) ?? $(".initiatives li:has(:checked) [type=number]", dialog) ?? $(".fields > :not([hidden]) :is(input, select), .menu button:not([data-step])", dialog);
  (firstField ?? $("form .primary:enabled", dialog) ?? $("button", dialog)).focus();
  $("form[data-at-once]", dialog)?.requestSubmit();
}

export async function openDialog(path, query = null) {
  const source = query ? `${path}?${new URLSearchParams(query)}` : path;
  showDialog(await fetchHtml(source), source);
}

dialog.addEventListener("close", () => dialog.open || dialog.dispatchEvent(new Event("emptied")));
clickHandlers.close = () => dialog.close();
attributeHandlers.panel = ({ dataset: { panel, who } }) => openDialog(`panel/${panel}`, who ? { who } : {});
