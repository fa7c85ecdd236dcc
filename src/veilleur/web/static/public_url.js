// The Players panel: the public address of a proxy or a tunnel.

import { dialog, openDialog } from "./dialogs.js";
import { clickHandlers, submitHandlers } from "./page.js";
import { request } from "./transport.js";

// The table forgets the address when it closes. This browser offers it again, to be confirmed with a click.
const LAST_ADDRESS = "veilleur-public-url";

/** @param {string | null} url */
async function setPublicUrl(url) {
  const { origin } = await (await request("public-url", { body: { url } })).json();
  if (origin) localStorage.setItem(LAST_ADDRESS, origin);
  if (dialog.open) await openDialog(dialog.source);
}

dialog.addEventListener("filled", () => {
  const field = /** @type {HTMLInputElement | null} */ (dialog.querySelector("[name=public_url]"));
  if (field) field.value = localStorage.getItem(LAST_ADDRESS) ?? "";
});

/** @param {HTMLFormElement} form */
const useTypedAddress = (form) => setPublicUrl(`${new FormData(form).get("public_url")}`);

Object.assign(clickHandlers, { "remove-public-url": () => setPublicUrl(null) });
Object.assign(submitHandlers, { "public-url": useTypedAddress });
