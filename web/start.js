// Loads the game with a progress bar, and then asks the service worker to cache the game for offline use.
import { download, downloadFailed, gameShown, isBarFull, progressStream, showFailure, words } from "./loading.js";

// Plain http has no service workers, and a frame may have no permission to use them. The game then works only online.
const workers = await Promise.resolve().then(() => navigator.serviceWorker).catch(() => undefined);

/** Switches to a new release, if one has been downloaded. This is possible only before the game starts. */
async function switchToNewRelease() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    workers.onmessage = ({ data }) => (data.mustReload ? location.reload() : resolve());
    // A worker does not reply if an even newer worker replaces it.
    waiting.onstatechange = () => waiting.state === "redundant" && resolve();
    waiting.postMessage("starting");
  });
}

async function cacheForOffline() {
  const registration = await workers?.register("offline.js");
  (registration?.waiting ?? registration?.active)?.postMessage("started");
}

// A tiny WebAssembly module that uses a reference type and a SIMD vector type. Of the features that the game needs,
// Safari added SIMD last, Chrome added reference types last, and Firefox added transform streams last.
const FEATURE_TEST_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123);

async function start() {
  if (!window.WebAssembly) throw new Error(words.noWebAssembly);
  const isNewEnough = WebAssembly.validate(FEATURE_TEST_MODULE) && "TransformStream" in window;
  if (!isNewEnough) throw new Error(words.tooOld);
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error(words.noWebGl);
  const [{ default: init }, response] =
    await Promise.all([import("./castle-defense.js").catch(downloadFailed), download("castle-defense_bg.wasm")]);
  const trackedResponse = new Response(response.body.pipeThrough(progressStream()),
    { headers: { "Content-Type": "application/wasm" } });
  // The module is compiled while it downloads, so an incomplete download also shows up as an error here.
  const module = await WebAssembly.compileStreaming(trackedResponse)
    .catch((error) => (isBarFull() ? Promise.reject(error) : downloadFailed()));
  await init({ module_or_path: module });
}

try {
  await switchToNewRelease();
  await start();
  await gameShown;
  document.querySelector("#game").focus();
  cacheForOffline().catch(() => {});
} catch (error) {
  showFailure(error);
}
