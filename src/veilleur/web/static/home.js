// The list of campaigns.

import { $, attempt, clickHandlers, submitHandlers } from "./page.js";
import { change, request } from "./transport.js";

/** The page is left, so its buttons stay busy: a second click must not make a second campaign. */
function open({ id }) {
  location.assign(`/c/${id}/`);
  return new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
}

submitHandlers.create = async (form) => open(await change("/api/campaigns", Object.fromEntries(new FormData(form))));

submitHandlers.rename = async (form) => {
  await change(`/c/${form.dataset.campaign}/api/settings`, { title: form.elements.title.value }, { method: "PATCH" });
  location.reload();
};

clickHandlers.move = async ({ value, dataset }) => {
  await change(`/campaigns/${value}/${dataset.verb}`);
  location.reload();
};

clickHandlers.samples = async () => {
  await request("samples");
  location.assign("campaigns");
};

clickHandlers["renew-key"] = async ({ dataset }) => {
  await request("new-key");
  $("#gm-key .notice").textContent = dataset.done;
};

$("#export-file").addEventListener("change", ({ target: { files: [file] } }) => {
  if (!file) return;
  const name = encodeURIComponent(file.name.replace(/\.(json|veilleur)$/i, ""));
  attempt(async () => open(await change(`/api/campaigns/import?name=${name}`, file)));
});
