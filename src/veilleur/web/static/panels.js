// Settings, and the dialogs of imports and exports.

import { $, latest, submitHandlers, warn } from "./page.js";
import { dialog, openDialog } from "./dialogs.js";
import { valuesOf } from "./fields.js";
import { act } from "./targets.js";
import { change, request } from "./transport.js";

submitHandlers.settings = async (form) => {
  localStorage.setItem("veilleur-shortcuts", form.elements.shortcuts.checked ? "on" : "off");
  await change("api/settings", valuesOf(form), { method: "PATCH" });
  dialog.close();
};

// It is tried first, so that a refusal is shown here and does not replace the table.
submitHandlers.export = async (form) => {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
  await request(address, { method: "GET" });
  location.assign(address);
};

const previewing = latest(250);
const importQuery = (form) => new URLSearchParams(valuesOf(form));

function previewImport(form, file) {
  const [result, button] = [$(".result", form), $(".primary", form)];
  form.upload = file;
  button.disabled = true;
  result.replaceChildren();
  warn("");
  previewing(async (signal) => {
    if (!file?.size) return;
    result.innerHTML = await (await request(`import-preview?${importQuery(form)}`, { body: file, signal })).text();
    button.disabled = false;
  });
}

dialog.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (form?.dataset.send !== "import") return;
  if (target.files) previewImport(form, target.files[0]);
  else previewImport(form, target.name === "text" ? new Blob([target.value]) : form.upload);
});

dialog.addEventListener("dropped", ({ detail: file }) => previewImport($("form", dialog), file));

submitHandlers.import = async (form) => {
  await act(() => change(`api/import?${importQuery(form)}`, form.upload));
  if (valuesOf(form).bestiary) await openDialog("panel/bestiary");
  else dialog.close();
};
