// The service worker, which keeps all the board's files for use without a network. A new release
// takes over once every window of the old one is closed.
/* global RELEASE */

importScripts("release.js");

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const cacheName = `${scope} ${RELEASE.hash}`;

async function fetchFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  }
  await service.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(fetchFiles()));
service.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
