// Closing the table.

import { $, clickHandlers } from "./page.js";
import { request } from "./transport.js";

const DOUBLE_CLICK_MILLISECONDS = 500;

// A double click on the link that led here must not confirm with its second click.
setTimeout(() => ($("[data-do=quit]").disabled = false), DOUBLE_CLICK_MILLISECONDS);

clickHandlers.quit = async () => {
  await request("quit");
  $("#asking").hidden = true;
  $("#closed").hidden = false;
  $("#closed").focus();
};
