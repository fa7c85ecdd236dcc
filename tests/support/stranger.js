// Ends of a channel that are not the product's, for the tests of its guards. They follow the manual's protocol, or break it.

const encoder = new TextEncoder();
const fingerprints = ({ sdp }) => [...new Set(sdp.toLowerCase().match(/fingerprint:[^\r\n]*/g))].sort();
const randomId = () => crypto.getRandomValues(new Uint8Array(16)).toHex();

/** One end of a channel. It keeps all that it hears. */
class End {
  heard = [];
  isClosed = false;
  #waiting = [];

  constructor(connection) {
    this.connection = connection;
    connection.on("data", (message) => {
      const isText = typeof message === "string";
      this.heard.push(isText ? JSON.parse(message) : { kind: "chunk", id: new DataView(message).getUint32(0), message });
      this.#wake();
    });
    connection.on("close", () => {
      this.isClosed = true;
      this.#wake();
    });
  }

  #wake() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Return the first frame that `fits`, or undefined once the channel has closed. */
  async until(fits) {
    while (!this.heard.some(fits) && !this.isClosed) await new Promise((resume) => this.#waiting.push(resume));
    return this.heard.find(fits);
  }

  frame(kind) {
    return this.until((frame) => frame.kind === kind);
  }

  send(frame) {
    if (!this.isClosed) this.connection.send(JSON.stringify(frame));
  }

  sendBody(id, text) {
    const bytes = encoder.encode(text);
    for (let start = 0; start < bytes.length && !this.isClosed; start += 15_000) {
      const message = new Uint8Array([0, 0, 0, 0, ...bytes.subarray(start, start + 15_000)]);
      new DataView(message.buffer).setUint32(0, id);
      this.connection.send(message.buffer);
    }
  }

  async proof(secret, role, phoneNonce, tableNonce) {
    const { localDescription, remoteDescription } = this.connection.peerConnection;
    const ends = role === "phone" ? [localDescription, remoteDescription] : [remoteDescription, localDescription];
    const signed = JSON.stringify(["veilleur phones 1", role, phoneNonce, tableNonce, ...ends.map(fingerprints)]);
    const key = await crypto.subtle.importKey("raw", encoder.encode(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    return new Uint8Array(await crypto.subtle.sign("HMAC", key, encoder.encode(signed))).toHex();
  }
}

class Caller extends End {
  #lastId = 0;

  /** Return the kind of the table's answer to a proof made with this secret. */
  async prove(secret, version) {
    const nonce = randomId();
    this.send({ kind: "hello", nonce });
    const hello = await this.frame("hello");
    this.send({ kind: "proof", proof: await this.proof(secret, "phone", nonce, hello.nonce), version });
    const answer = await this.until(({ kind }) => kind !== "hello");
    return answer?.kind;
  }

  /** Return the reply's status and text, or else "dropped" or "cut" in the place of the status. */
  async ask({ method = "GET", path, headers = {}, body = "" }) {
    const id = ++this.#lastId;
    this.send({ kind: "request", id, method, path, headers });
    this.sendBody(id, body);
    this.send({ kind: "end", id });
    const last = await this.until((frame) => frame.id === id && ["end", "cancel"].includes(frame.kind));
    if (last?.kind !== "end") return [last ? "dropped" : "cut", ""];
    const [reply, ...chunks] = this.heard.filter((frame) => frame.id === id).slice(0, -1);
    return [reply.status, await new Blob(chunks.map(({ message }) => message.slice(4))).text()];
  }
}

/** @param {{ host: string, port: number, ice: object[] }} services the tests' own, always */
function join(id, { host, port, ice }) {
  const peer = new peerjs.Peer(id, { host, port, secure: true, config: { iceServers: ice } });
  return new Promise((resolve, reject) => peer.on("open", () => resolve(peer)).on("error", reject));
}

async function call(id, services, serialization = "raw") {
  const peer = await join(randomId(), services);
  const caller = new Caller(peer.connect(id, { serialization, reliable: true }));
  await new Promise((resume) => caller.connection.on("open", resume));
  return caller;
}

/** The ends on which phones have called. */
const answered = [];

async function hold(id, services, answer) {
  (await join(id, services)).on("connection", (connection) => {
    answered.push(new End(connection));
    answer(answered.at(-1));
  });
}

/** Answer as a table does. Without a secret, the phone's own proof is sent back to it. */
function poseAsTable({ id, services, secret, version, page, regions }) {
  return hold(id, services, async (end) => {
    const [hello, nonce] = [await end.frame("hello"), randomId()];
    end.send({ kind: "hello", nonce });
    const claim = await end.frame("proof");
    end.connection.on("data", (message) => {
      const frame = typeof message === "string" ? JSON.parse(message) : {};
      if (frame.kind === "ping") end.send(frame);
      if (frame.kind !== "request") return;
      const isStream = frame.path === "stream";
      end.send({ kind: "reply", id: frame.id, status: 200, type: isStream ? "text/event-stream" : "text/html" });
      end.sendBody(frame.id, isStream ? `event: regions\r\ndata: ${JSON.stringify(regions)}\r\n\r\n` : page);
      if (!isStream) end.send({ kind: "end", id: frame.id });
    });
    const proof = secret ? await end.proof(secret, "table", hello.nonce, nonce) : claim.proof;
    end.send({ kind: "proof", proof, version: version ?? claim.version });
  });
}

/** The ends on which the real table was called, on a phone's behalf. */
const relayed = [];

/** Take the table's place at the phones' broker, call the table at its own, and pass on every message unchanged. */
function goBetween({ id, phones, table }) {
  return hold(id, phones, async (phone) => {
    const real = await call(id, table);
    relayed.push(real);
    real.connection.on("data", (message) => phone.connection.send(message));
    await phone.frame("hello");
    for (const frame of phone.heard) real.send(frame);
    phone.connection.on("data", (message) => real.connection.send(message));
  });
}

window.stranger = { answered, call, goBetween, hold, poseAsTable, relayed };
