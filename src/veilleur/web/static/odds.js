// An adviser's answer in the dialog. A result is on the screen only while it is the answer to the form, for the present.

import { $, Refusal, clickHandlers, latest } from "./page.js";
import { dialog } from "./dialogs.js";
import { nodesOf } from "./markup.js";
import { request, seenRevision } from "./transport.js";

const working = latest(0);

/** Yield each message of a reply that is a stream of events. */
export async function* messagesOf(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

/** Ask, show the progress, then the result. Closing the request cancels the work. */
export function runAdviser(form, question) {
  const [waiting, result] = [$(".working", form), $(".result", form)];
  result.replaceChildren();
  form.isAsked = true;
  working(async (signal) => {
    waiting.hidden = false;
    $("progress", waiting).removeAttribute("value");
    const revision = seenRevision();
    try {
      for await (const message of messagesOf(await request(`advice-stream/${form.dataset.action}`, { body: question, signal }))) {
        if (message.error) throw new Refusal(message.error);
        if (message.result) result.replaceChildren(nodesOf(message.result));
        else $("progress", waiting).value = message.progress;
      }
      result.askedAt = revision;
      result.scrollIntoView({ block: "nearest" });
      form.dispatchEvent(new Event("answered", { bubbles: true }));
    } finally {
      waiting.hidden = true;
    }
  });
}

function giveUp() {
  working();
  const form = $("form:has(.working)", dialog);
  if (!form) return;
  form.isAsked = false;
  $(".result", form).replaceChildren();
}

clickHandlers["give-up"] = giveUp;
dialog.addEventListener("emptied", () => working());
dialog.addEventListener("input", giveUp);
document.addEventListener("shown", ({ detail }) => {
  const form = $("dialog[open] form:has(.working)");
  if (form?.isAsked && detail.isNewState) form.requestSubmit();
});
