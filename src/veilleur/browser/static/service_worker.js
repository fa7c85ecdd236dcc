// Keeps the whole site for use offline, and passes the opening of a page on to the table.
//
// Not every browser takes a module here, so the build puts channels.js and client.js before this, and FILES and VERSION.

const CACHE = nameOf(`site ${VERSION}`);
const PROGRESS_STEP = 0.01;
const LOAD_MILLISECONDS = 120000;

/** Fetch every file of this version, checked by its hash: a host that is half updated must not give a mixture. */
async function download() {
  const cache = await caches.open(CACHE);
  const total = FILES.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  let told = 0;

  async function keep({ path, sha256, type, isPacked }) {
    const address = new URL(path, SITE);
    const response = await fetch(isPacked ? `${address}.packed` : address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const body = isPacked ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
    const counter = new TransformStream({
      transform(chunk, controller) {
        received += chunk.length;
        if (received / total >= told + PROGRESS_STEP) {
          told = received / total;
          news.postMessage({ downloaded: told });
        }
        controller.enqueue(chunk);
      },
    });
    const content = await new Response(body.pipeThrough(counter)).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${path} is not of this version.`);
    // The type is our own, since a plain host may not know .mjs or .wasm.
    await cache.put(address, new Response(content, { headers: { "Content-Type": type } }));
  }

  await Promise.all(FILES.map(keep));
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) if (name.startsWith(nameOf("site ")) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function openPage(request) {
  const { held } = await navigator.locks.query();
  if (request.destination === "document" && !held.some((lock) => lock.name === TABLE_LOCK)) {
    // No tab runs the table, so this one must.
    return Response.redirect(`${SITE}#${request.url.slice(PAGES.href.length)}`);
  }
  const signal = AbortSignal.timeout(LOAD_MILLISECONDS);
  const response = await askTable(request.url, { headers: { accept: "text/html" }, signal });
  const next = response.headers.get("location");
  if (next) return Response.redirect(new URL(next, request.url));
  return response;
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === SITE.href ? `${SITE}index.html` : address, { cacheName: CACHE });
  if (kept) return kept;
  const isPage = address.startsWith(PAGES.href) && request.mode === "navigate";
  return isPage ? openPage(request) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("message", (event) => event.waitUntil(event.data === "update" ? skipWaiting() : clients.claim()));
addEventListener("fetch", (event) => event.request.url.startsWith(SITE.href) && event.respondWith(answer(event.request)));
