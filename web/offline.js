// The service worker. It stores all files of a release together, in one cache for each release. `scripts/wrap-web`
// fills in the next two values.
const RELEASE = "RELEASE_ID";
const HASHES = FILE_HASHES;

// Several games can share an origin.
const PREFIX = `castle-defense ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** The names of the game's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
// The page is stored last, so a cache that has the page is complete.
const isComplete = async (cacheName) => Boolean(await caches.match("./", { cacheName }));

// If the host is in the middle of an update to another release, a check or a download here fails. The browser then
// tries again on a later visit.
async function cacheRelease() {
  if (await isComplete(CACHE)) return;
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  // Some hosts add content to the page, so the page is checked by its release id and not by its hash.
  if (!text.includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(HASHES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" })));
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
}

/** Returns whether there were older caches. A newer cache stays, because its worker may still be filling it. */
async function deleteOlderReleases() {
  if (!(await isComplete(CACHE))) return false;
  const names = await ownCaches();
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

// Every worker answers from the oldest complete release. So a new release takes over as soon as the older caches are
// deleted, and does not have to wait until its worker becomes active. Chromium can delay that for half a minute.
async function respond(request) {
  const file = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of await ownCaches()) {
    if (await isComplete(cacheName)) {
      return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
    }
  }
  return fetch(request);
}

/** Switches to this release for a page that is starting, if no other page of the game is open. */
async function takeOverIfAlone() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(registration.scope)).length <= 1 && deleteOlderReleases();
}

addEventListener("install", (event) => event.waitUntil(cacheRelease()));
addEventListener("activate", (event) => event.waitUntil(deleteOlderReleases()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

// Every message gets a reply, which says whether the page has to load again.
addEventListener("message", (event) => event.waitUntil((async () => {
  event.source.postMessage({ mustReload: event.data === "starting" && await takeOverIfAlone() });
  // Another site on the origin may have deleted the cache.
  if (event.data === "started") await cacheRelease();
})()));
