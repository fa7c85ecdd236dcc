// This takes the place of the pages' own connection.js, in table/static/: there is no server to talk to.

import { askTable } from "../../client.js";

export const send = askTable;

/** As much of an EventSource as the pages use. It never connects again by itself. */
class Stream extends EventTarget {
  readyState = EventSource.CONNECTING;
  #closing = new AbortController();

  constructor(url) {
    super();
    const fail = () => {
      if (this.readyState === EventSource.CLOSED) return;
      this.readyState = EventSource.CLOSED;
      this.dispatchEvent(new Event("error"));
    };
    this.#read(url).then(fail, fail);
  }

  async #read(url) {
    const response = await askTable(url, { signal: this.#closing.signal });
    if (!response.ok) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let name = "message";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\r\n");
      rest = lines.pop();
      for (const line of lines) {
        if (line.startsWith("event: ")) name = line.slice("event: ".length);
        if (line.startsWith("data: ")) this.dispatchEvent(new MessageEvent(name, { data: line.slice("data: ".length) }));
      }
    }
  }

  close() {
    this.readyState = EventSource.CLOSED;
    this.#closing.abort();
  }
}

export const openStream = (url) => new Stream(url);
