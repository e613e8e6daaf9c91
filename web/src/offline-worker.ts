// The service worker keeps one whole version of the site. A newer one takes over once the older one's tabs are closed.

declare const self: ServiceWorkerGlobalScope;
/** From `tools/bundle.ts`. */
declare const SITE: { version: string; files: string[] };

/** Two copies under one host do not share a cache. */
const OURS = `pencilmark ${self.registration.scope} `;
const CACHE = OURS + SITE.version;

async function keep(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([self.clients.claim(), ...older.map((name) => caches.delete(name))]);
}

async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
