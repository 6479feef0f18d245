// Loads the game, with a bar, and then has it kept for use without a network.
import { download, gameShown, movingTheBar, showFailure, words } from "./loading.js";

const QUIET_MS = 500;

// Plain http has no service workers, and a frame may be refused them. The game then needs its network.
const workers = await Promise.resolve().then(() => navigator.serviceWorker).catch(() => undefined);

/** Before the game starts is the one moment at which a release that has been fetched can replace this one. */
async function takeNewRelease() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  // Chromium stops the old worker for the change, and puts the change off if a request wakes it again.
  // So the page's own, which end with its icons and its manifest, have to be over.
  do await new Promise((lookAgain) => setTimeout(lookAgain, QUIET_MS));
  while (document.readyState !== "complete");
  await new Promise((carryOn) => {
    workers.addEventListener("controllerchange", () => location.reload());
    workers.onmessage = carryOn;
    waiting.postMessage("take over");
  });
}

// Of all that the game needs, vectors came last to Safari, references to Chrome, and transform streams to Firefox.
const NAMES_A_REFERENCE_AND_A_VECTOR = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123);
const isNewEnough = WebAssembly.validate(NAMES_A_REFERENCE_AND_A_VECTOR) && "TransformStream" in window;

async function start() {
  if (!isNewEnough) throw new Error(words.tooOld);
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error(words.noWebGl);
  const [{ default: init }, response] = await Promise.all([import("./castle-defense.js"), download("castle-defense_bg.wasm")]);
  const counted = response.body.pipeThrough(movingTheBar());
  await init({ module_or_path: new Response(counted, { headers: { "Content-Type": "application/wasm" } }) });
}

try {
  await takeNewRelease();
  await start();
  await gameShown;
  document.querySelector("#game").focus();
  workers?.register("offline.js").catch(() => {});
} catch (error) {
  showFailure(error);
}
