// The service worker. It keeps one whole release, and serves nothing of any other. `scripts/wrap-web` fills in these two.
const RELEASE = "RELEASE_ID";
const HASHES = FILE_HASHES;

// Several games can share an origin.
const PREFIX = `castle-defense ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

// If the host is half-way through a change of release, one of these fails, and the browser tries again on a later visit.
async function fetchRelease() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  // Some hosts add to the page, so it is known by its mark and not by its hash.
  if (!text.includes(RELEASE)) throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(HASHES).map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" })));
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(fetchRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));

addEventListener("fetch", (event) => {
  const file = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  event.respondWith(caches.match(file, { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
});

// A new release waits until no page runs the old one. A page that is only starting may ask it to take over, if it is alone.
addEventListener("message", async ({ source }) => {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(registration.scope)).length <= 1) skipWaiting();
  else source.postMessage("in use");
});
