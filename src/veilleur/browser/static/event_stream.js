// As much of an EventSource as the pages use, over anything that works as `fetch` does. It never connects again by itself.

/** @typedef {(url: string, options: RequestInit) => Promise<Response>} Send */

export class Stream extends EventTarget {
  /** @type {number} */
  readyState = EventSource.CONNECTING;
  #closing = new AbortController();

  /**
   * @param {Send} send
   * @param {string} url
   */
  constructor(send, url) {
    super();
    const fail = () => {
      if (this.readyState === EventSource.CLOSED) return;
      this.readyState = EventSource.CLOSED;
      this.dispatchEvent(new Event("error"));
    };
    send(url, { signal: this.#closing.signal })
      .then((response) => this.#read(response))
      .then(fail, fail);
  }

  /** @param {Response} response */
  async #read(response) {
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let name = "message";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\r\n");
      rest = lines.pop() ?? "";
      for (const line of lines) {
        if (this.readyState === EventSource.CLOSED) return;
        if (line.startsWith("event: ")) name = line.slice("event: ".length);
        if (line.startsWith("data: "))
          this.dispatchEvent(new MessageEvent(name, { data: line.slice("data: ".length) }));
      }
    }
  }

  close() {
    this.readyState = EventSource.CLOSED;
    this.#closing.abort();
  }
}
