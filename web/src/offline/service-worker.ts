// Keeps one whole build for use offline. A new build waits until the user takes it up.

/** vite.config.js writes this at the top of the built worker. */
declare const BUILD: { version: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const home = worker.registration.scope;
// Copies of the page under other paths share this origin's caches.
const prefix = `ladders ${home} `;
const cacheName = prefix + BUILD.version;

async function keepBuild() {
  // A file in assets/ has its hash in its name, so the browser's copy cannot be stale.
  const request = (file: string) =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" });
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map(request));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(request: Request) {
  const address = new URL(request.url);
  const path = address.origin + address.pathname;
  const key = path === `${home}index.html` ? home : path;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
