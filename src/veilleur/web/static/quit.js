// Closing the table.

import { $, clickHandlers } from "./page.js";
import { request } from "./transport.js";

clickHandlers.quit = async () => {
  await request("quit");
  $("#asking").hidden = true;
  $("#closed").hidden = false;
  $("#closed").focus();
};
