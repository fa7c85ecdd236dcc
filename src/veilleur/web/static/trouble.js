// A page that could not be shown comes back by itself once it can: a removal may be undone, or a file restored.

import { send } from "./connection.js";

const CHECK_MILLISECONDS = 2000;

setInterval(async () => {
  const reply = await send("api/status").catch(() => null);
  if (reply?.ok) location.reload();
}, CHECK_MILLISECONDS);
