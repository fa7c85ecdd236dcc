// The list of campaigns.

import { $, attempt, clickHandlers, submitHandlers } from "./page.js";
import { change, request } from "./transport.js";

const { root } = document.body.dataset;

/** The page is left, so its buttons stay busy: a second click must not make a second campaign. */
function open({ id }) {
  location.assign(`${root}/c/${id}/`);
  return new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
}

// Enter in the title must not choose the first game for the GM.
submitHandlers.create = (form) => $(".games button", form).focus();

clickHandlers.create = async ({ form, value: ruleset }) => {
  const title = form.elements.title.value.trim() || form.elements.title.placeholder;
  return open(await change(`${root}/api/campaigns`, { ...Object.fromEntries(new FormData(form)), title, ruleset }));
};

submitHandlers.rename = async (form) => {
  await change(`${root}/c/${form.dataset.campaign}/api/settings`, { title: form.elements.title.value }, { method: "PATCH" });
  location.reload();
};

clickHandlers.move = async ({ value, dataset }) => {
  await change(`${root}/campaigns/${value}/${dataset.verb}`);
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

$("#export-file").addEventListener("change", ({ target, target: { files: [file] } }) => {
  if (!file) return;
  const name = encodeURIComponent(file.name.replace(/\.(json|veilleur)$/i, ""));
  attempt(async () => open(await change(`${root}/api/campaigns/import?name=${name}`, file).finally(() => (target.value = ""))));
});
