// A page that could not be shown comes back by itself once it can: a removal may be undone, or a file restored.

import { send } from "./connection.js";

const CHECK_MILLISECONDS = 2000;

// One check at a time: a revoked key is refused slowly, and a browser has few connections.
async function check() {
  const reply = await send("api/status").catch(() => null);
  if (reply?.ok) location.reload();
  else setTimeout(check, CHECK_MILLISECONDS);
}

setTimeout(check, CHECK_MILLISECONDS);
