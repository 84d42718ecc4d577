/// <reference lib="webworker" />
// Keeps the page usable offline. Navigations go to the network first, so a reload always gets the
// release that the host serves. Other files have a content hash in their name and come from a cache.

declare const self: ServiceWorkerGlobalScope;
/** Prepended by scripts/offline-plugin.ts. `files` are relative to this script. */
declare const PRECACHE_MANIFEST: { readonly id: string; readonly files: readonly string[] };

/** How long a navigation waits for the host before it uses the cached page. */
const NAVIGATION_TIMEOUT_MS = 3000;
/** Includes the scope, because copies of the page on several paths of one origin share caches. */
const CACHE_PREFIX = `windflower ${self.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + PRECACHE_MANIFEST.id;

async function cacheRelease(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.addAll(
    PRECACHE_MANIFEST.files.map((file) => new Request(file, { cache: "no-cache" })),
  );
  await self.skipWaiting();
}

/** An open page holds a lock named after its release, because it may still load lazy chunks. */
async function deleteUnusedCaches(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const usedNames = [CACHE_NAME, ...held.map(({ name }) => CACHE_PREFIX + name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && !usedNames.includes(name)) await caches.delete(name);
  }
}

async function activateRelease(): Promise<void> {
  await self.clients.claim();
  await deleteUnusedCaches();
  for (const client of await self.clients.matchAll())
    client.postMessage({ releaseId: PRECACHE_MANIFEST.id });
}

async function respondToNavigation(request: Request): Promise<Response> {
  const cachedPage = await caches.match("./", { cacheName: CACHE_NAME, ignoreVary: true });
  if (!cachedPage) return fetch(request);
  const response = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, NAVIGATION_TIMEOUT_MS, null)),
  ]);
  return response && response.status < 400 ? response : cachedPage;
}

async function respondToAssetRequest(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
self.addEventListener("activate", (event) => event.waitUntil(activateRelease()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(self.registration.scope, "");
  if (request.mode !== "navigate") event.respondWith(respondToAssetRequest(request));
  // The scope may hold other pages of the same site.
  else if (path === "" || path === "index.html") event.respondWith(respondToNavigation(request));
});
