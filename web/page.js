// What the game needs from the page around its canvas. `src/game/platform/browser.rs` calls the exports.
const canvas = document.querySelector("#game");
const dialog = document.querySelector("dialog");
const box = dialog.querySelector("textarea");

// The game passes on what the page may have to say, from its own file of words.

const words = {};
export const setWords = (name, text) => { words[name] = text; };

// News. The game sleeps while nothing moves, so it is woken to come and take it.

const notes = [];
const pasted = [];
let wake = () => {};

export const onNews = (callback) => { wake = callback; };
export const takeNote = () => notes.shift();
export const takePasted = () => pasted.shift();

function post(queue, news) {
  queue.push(news);
  wake();
}

// Keys. The game's window swallows every key that reaches it, so it is given only its own.

const SHORTCUTS = ["a", "c", "e", "o", "s", "x", "y", "z"];
const EDITING_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Backspace", "Delete", "Home", "End"];

function isForTheGame(event) {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (["Control", "Meta", "Shift", "Alt"].includes(key) || event.getModifierState("AltGraph")) return true;
  // On a Mac, Alt types signs.
  if (altKey) return !ctrlKey && !metaKey && /^[^\w ]$/u.test(key);
  if (!ctrlKey && !metaKey) return !/^F\d|^Browser/.test(key);
  // On a layout without Latin letters, the key's place counts.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (SHORTCUTS.includes(letter)) return !shiftKey || ["s", "z"].includes(letter);
  // Cmd and an arrow is a Mac's Back.
  return ctrlKey && EDITING_KEYS.includes(key);
}

addEventListener("keydown", (event) => {
  if (event.target === canvas && !isForTheGame(event)) event.stopPropagation();
}, { capture: true });

// The clipboard. A frame may be refused it, and plain http has none. Bevy's text fields do not check.

const refuse = () => Promise.reject(new Error("no clipboard"));
if (!navigator.clipboard) navigator.clipboard = { readText: refuse, writeText: refuse };

function showDialog(message, text) {
  dialog.querySelector("p").textContent = message;
  box.value = text;
  box.readOnly = text !== "";
  if (!dialog.open) dialog.showModal();
  box.focus();
  box.select();
  box.scrollTop = 0;
}

dialog.addEventListener("close", () => canvas.focus());

export function copy(text, done) {
  navigator.clipboard.writeText(text).then(
    () => post(notes, done),
    () => showDialog(words.copyByHand, text));
}

export function paste() {
  navigator.clipboard.readText().then(
    (text) => post(pasted, text),
    () => showDialog(words.pasteByHand, ""));
}

// Ctrl+V is left to the browser, which then hands the text over without asking for any permission.
addEventListener("paste", (event) => {
  if (dialog.open && box.readOnly) return;
  event.preventDefault();
  dialog.close();
  take(event.clipboardData);
});

// Files

const files = [];
// One byte more than a level may have, which is enough for the game to refuse it.
const MOST_BYTES = 2 ** 20 + 1;

export const takeFile = () => files.shift();

function read(file) {
  file.slice(0, MOST_BYTES).arrayBuffer().then(
    (buffer) => post(files, { name: file.name, bytes: new Uint8Array(buffer) }),
    () => post(notes, words.notAFile));
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => [...input.files].forEach(read);
  input.click();
}

function take(transfer) {
  if (transfer.files.length > 0) [...transfer.files].forEach(read);
  else post(pasted, transfer.getData("text/plain"));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  take(event.dataTransfer);
});

// The trash is in the tab's own storage. What is in it can be brought back only until the page is loaded again.
try {
  Object.keys(sessionStorage).filter((key) => key.startsWith("castle-defense/")).forEach((key) => sessionStorage.removeItem(key));
} catch {
  // The browser blocks storage, and the game says so.
}

let haveLevelsChanged = false;

/** Whether another tab has changed My levels since this was last asked. */
export function takeStorageChange() {
  const answer = haveLevelsChanged;
  haveLevelsChanged = false;
  return answer;
}

addEventListener("storage", ({ key }) => {
  haveLevelsChanged ||= key === null || key.startsWith("castle-defense/levels/");
  if (haveLevelsChanged) wake();
});

export function download(name, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Full screen

/** Undefined where there is no full screen to be had. */
export const isFullScreen = () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined);

export function setFullScreen(isOn) {
  if (isOn === isFullScreen()) return;
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => post(notes, words.noFullScreen));
}

document.addEventListener("fullscreenchange", () => wake());

// Sound. A browser lets it start only on a click or a key, and the audio library asks just once, at start.

const audioContexts = [];
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      audioContexts.push(this);
    }
  };
}

for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    audioContexts.filter(({ state }) => state !== "running").forEach((context) => context.resume());
  }, { capture: true });
}

// Leaving

let unsaved;

/** Undefined if all is saved. Otherwise the text of any drafts that are only in memory. */
export const setUnsaved = (drafts) => { unsaved = drafts; };

addEventListener("beforeunload", (event) => {
  if (unsaved !== undefined) event.preventDefault();
});

// A lost WebGL context takes all of Bevy's textures with it, so the page starts again, on the same screen.

const INTERRUPTED = "castle-defense-interrupted";
const SETTLING_MS = 10_000;
let screen = "title";
let hasRestarted = false;

export const setScreen = (name) => { screen = name; };

export function takeInterruptedScreen() {
  const name = history.state?.[INTERRUPTED];
  history.replaceState(null, "");
  hasRestarted = name !== undefined;
  return name;
}

function restart() {
  history.replaceState({ [INTERRUPTED]: screen }, "");
  location.reload();
}

canvas.addEventListener("webglcontextlost", () => {
  const notice = document.querySelector("#lost");
  const isRepeating = hasRestarted && performance.now() < SETTLING_MS;
  canvas.hidden = true;
  notice.hidden = false;
  notice.querySelector("button").onclick = restart;
  if (unsaved !== undefined) {
    notice.querySelector("p").textContent += ` ${words.workAtRisk}`;
    Object.assign(notice.querySelector("textarea"), { value: unsaved, hidden: unsaved === "" });
  } else if (document.hidden) {
    // Phones take the graphics from tabs in the background, and would take them again.
    document.addEventListener("visibilitychange", restart, { once: true });
  } else if (!isRepeating) {
    restart();
  }
});
