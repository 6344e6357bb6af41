// Serves what loader/offline.js has stored. Only the page is asked of the network first: it names the build to use.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** How long a poor connection may hold up a game that is stored. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [SITE, `${SITE}index.html`].includes(origin + pathname);
  event.respondWith(isPage ? newestPage(event.request) : storedFile(event.request));
});

/** @param {Request} request */
async function newestPage(request) {
  // A page from the HTTP cache could name a build that the host no longer has.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const stored = await caches.match(SITE);
  if (!stored) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : stored)).catch(() => stored),
    late,
  ]);
}

/** @param {Request} request */
async function storedFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
