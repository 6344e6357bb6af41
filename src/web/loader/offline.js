// Stores this build for service-worker.js to serve. The page does it, because it has the large files already.

import { FOLDER, SITE } from "./build.js";

const SMALL_FILES = ["page.js", "logo.svg", "icon.svg"];
/** Other sites may share the origin, and so the caches. */
const FAMILY = `fuseflood ${SITE.pathname} `;

/** @param {Record<string, Blob>} downloaded */
export async function keepForOffline(downloaded) {
  const name = FAMILY + FOLDER.pathname;
  const cache = await caches.open(name);
  if (!(await cache.match(SITE))) {
    for (const [file, blob] of Object.entries(downloaded)) await cache.put(new URL(file, FOLDER), new Response(blob));
    await cache.addAll(SMALL_FILES.map((file) => new URL(file, FOLDER).href));
    // The site's own page may be a newer build's by now. It goes in last, so a cache that has one is whole.
    const page = await fetch(new URL("index.html", FOLDER));
    if (!page.ok) throw new Error(`index.html: HTTP ${page.status}`);
    await cache.put(SITE, new Response(await page.blob()));
  }
  for (const other of await caches.keys()) if (other.startsWith(FAMILY) && other !== name) await caches.delete(other);
  await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
}
