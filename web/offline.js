// The service worker, which keeps one whole version of the game for playing offline.
// `scripts/make_site.py` fills in the two names in capitals.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `starburro ${service.registration.scope} `;
const CACHE = `${FAMILY}@VERSION@`;
const FILES = "@FILES@".split(" ");
/** A network that is slower than this to give the page is taken to be away. */
const PATIENCE_MS = 3000;

async function keepAll() {
  const cache = await caches.open(CACHE);
  // The other files have their version in their paths, so any copy of them is right.
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
}

/** This runs once no tab has an older version open. */
async function forgetOlder() {
  const names = await caches.keys();
  const older = names.slice(0, names.indexOf(CACHE)).filter((name) => name.startsWith(FAMILY));
  await Promise.all(older.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * The page comes from the network if it can, so that an update shows at once.
 * @param {Request} request
 */
async function answer(request) {
  const isPage =
    request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  if (!isPage) return (await caches.match(request)) ?? fetch(request);
  const options = /** @type {RequestInit} */ ({
    cache: "no-cache",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const fresh = await fetch(request.url, options).catch(() => undefined);
  if (fresh?.ok) return fresh;
  return (await caches.match("./", { cacheName: CACHE })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(keepAll()));
service.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
