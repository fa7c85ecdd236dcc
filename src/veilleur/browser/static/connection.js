// This takes the place of the pages' own connection.js, in table/static/: there is no server to talk to.

import { askTable } from "../../client.js";
import { Stream } from "../../event_stream.js";

export const send = askTable;
export const openStream = (url) => new Stream(send, url);
