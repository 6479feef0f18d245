// Loads the game, with a bar, and then has it kept for use without a network.
import { download, downloadFailed, gameShown, isBarFull, movingTheBar, showFailure, words } from "./loading.js";

// Plain http has no service workers, and a frame may be refused them. The game then needs its network.
const workers = await Promise.resolve().then(() => navigator.serviceWorker).catch(() => undefined);

/** Before the game starts is the one moment at which a release that has been fetched can replace this one. */
async function takeNewRelease() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((carryOn) => {
    workers.onmessage = ({ data }) => (data.mustReload ? location.reload() : carryOn());
    // A worker that an even newer one replaces gives no reply.
    waiting.onstatechange = () => waiting.state === "redundant" && carryOn();
    waiting.postMessage("starting");
  });
}

async function keepForOffline() {
  const registration = await workers?.register("offline.js");
  (registration?.waiting ?? registration?.active)?.postMessage("started");
}

// Of all that the game needs, vectors came last to Safari, references to Chrome, and transform streams to Firefox.
const NAMES_A_REFERENCE_AND_A_VECTOR = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123);

async function start() {
  if (!window.WebAssembly) throw new Error(words.noWebAssembly);
  const isNewEnough = WebAssembly.validate(NAMES_A_REFERENCE_AND_A_VECTOR) && "TransformStream" in window;
  if (!isNewEnough) throw new Error(words.tooOld);
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error(words.noWebGl);
  const [{ default: init }, response] =
    await Promise.all([import("./castle-defense.js").catch(downloadFailed), download("castle-defense_bg.wasm")]);
  const counted = new Response(response.body.pipeThrough(movingTheBar()), { headers: { "Content-Type": "application/wasm" } });
  // The module is compiled as it arrives, so a download that is cut short or cut off fails there.
  const module = await WebAssembly.compileStreaming(counted).catch((error) => (isBarFull() ? Promise.reject(error) : downloadFailed()));
  await init({ module_or_path: module });
}

try {
  await takeNewRelease();
  await start();
  await gameShown;
  document.querySelector("#game").focus();
  keepForOffline().catch(() => {});
} catch (error) {
  showFailure(error);
}
