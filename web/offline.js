// The service worker. It keeps each release whole, in a cache of its own. `scripts/wrap-web` fills in these two.
const RELEASE = "RELEASE_ID";
const HASHES = FILE_HASHES;

// Several games can share an origin.
const PREFIX = `castle-defense ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** The names of the game's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
// The page is stored last.
const isWhole = async (cacheName) => Boolean(await caches.match("./", { cacheName }));

// If the host is half-way through a change of release, one of these fails, and the browser tries again on a later visit.
async function keepRelease() {
  if (await isWhole(CACHE)) return;
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  // Some hosts add to the page, so it is known by its mark and not by its hash.
  if (!text.includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(HASHES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" })));
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
}

/** Tells whether there were any. A newer cache stays, since its worker may still be filling it. */
async function dropOlderReleases() {
  if (!(await isWhole(CACHE))) return false;
  const names = await ownCaches();
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

// The oldest whole release answers, whichever worker is asked. So a release takes over when the older caches go, and
// nothing has to wait for its worker to become active. Chromium can put that off for half a minute.
async function answer(request) {
  const file = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of await ownCaches()) {
    if (await isWhole(cacheName)) return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
  }
  return fetch(request);
}

/** A page that is starting may have this release take over, if no other page runs an older one. */
async function takeOverIfAlone() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(registration.scope)).length <= 1 && dropOlderReleases();
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

// Every message gets a reply, which says whether the page has to load again.
addEventListener("message", (event) => event.waitUntil((async () => {
  event.source.postMessage({ mustReload: event.data === "starting" && await takeOverIfAlone() });
  // Another site on the origin may have deleted the cache.
  if (event.data === "started") await keepRelease();
})()));
