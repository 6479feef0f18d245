// What the game needs from the page around its canvas. `src/game/platform/page.rs` lists the exports.
import { post, wake } from "./news.js";

export { onNews } from "./news.js";

const canvas = document.querySelector("#game");
const dialog = document.querySelector("dialog");
const box = dialog.querySelector("textarea");

// The game passes on what the page may have to say, from its own file of words.

const words = {};

export function setWords(name, text) {
  words[name] = text;
  if (name === "title") document.title = text;
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

// In a frame, the page around the game decides what the game may do.

const isInFrame = window.top !== window;

function isInAnotherSitesFrame() {
  try {
    return window.top.origin !== window.origin;
  } catch {
    return true;
  }
}

const givenAddress = document.querySelector("meta[name=address]").content;
const ownAddress = location.origin + location.pathname;

/** A frame's own address is that of one upload, with a save of its own. Without a given address, a link is one to paste. */
export const linkBase = () => (isInFrame ? givenAddress : ownAddress);

/** WebKit erases the storage of another site's frame when the browser closes. Every browser on an iPhone is WebKit. */
export const isStorageTemporary = () => navigator.vendor === "Apple Computer, Inc." && isInAnotherSitesFrame();

/** Such an app has a storage of its own, which starts empty. */
export const isAppleHomeScreenApp = () => navigator.standalone === true;

export function openInOwnTab() {
  const address = (givenAddress || ownAddress) + location.hash;
  if (!open(address, "_blank")) showDialog(words.openByHand, address);
}

const notes = [];
const pasted = [];

export const takeNote = () => notes.shift();
export const takePasted = () => pasted.shift();

// Keys. The game's window swallows every key that reaches it, so it is given only its own.

const SHORTCUTS = ["a", "c", "d", "e", "k", "o", "s", "x", "y", "z"];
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

// With Ctrl, the wheel is the browser's zoom.
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });

// The clipboard. A frame may be refused it, plain http has none, and Firefox before 125 cannot read it. Bevy's text fields
// do not check.

const refuse = () => Promise.reject(new Error("no clipboard"));
if (!navigator.clipboard) navigator.clipboard = {};
navigator.clipboard.readText ??= refuse;
navigator.clipboard.writeText ??= refuse;

function showDialog(message, text) {
  dialog.querySelector("p").textContent = message;
  dialog.querySelector("button").textContent = words.close;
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

export function share(text, done) {
  if (!navigator.share || !isTouchScreen()) return copy(text, done);
  // Closing the sheet is an answer. Any other failure means that there is no sheet to be had.
  navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text, done));
}

export function paste() {
  navigator.clipboard.readText().then(
    (text) => post(pasted, text),
    () => showDialog(words.pasteByHand, ""));
}

// Ctrl+V is left to the browser, which then hands the text over without asking for any permission.
addEventListener("paste", (event) => {
  if ((dialog.open && box.readOnly) || event.target.id === "field") return;
  event.preventDefault();
  dialog.close();
  take(event.clipboardData);
});

// Files

const files = [];
// One byte more than an export may have, which is enough for the game to refuse it.
const MOST_BYTES = 32 * 2 ** 20 + 1;

export const takeFile = () => files.shift();

function read(file) {
  file.slice(0, MOST_BYTES).arrayBuffer().then(
    (buffer) => post(files, { name: file.name, bytes: new Uint8Array(buffer) }),
    () => post(notes, words.notAFile));
}

// iOS may throw away an input that is not in the page while its dialog is open.
const fileInput = document.querySelector("#file");

export const pickFile = () => fileInput.click();

fileInput.addEventListener("change", () => {
  [...fileInput.files].forEach(read);
  // Otherwise the same file could not be picked twice.
  fileInput.value = "";
});

function take(transfer) {
  if (transfer.files.length > 0) [...transfer.files].forEach(read);
  else post(pasted, transfer.getData("text/plain"));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  take(event.dataTransfer);
});

let haveLevelsChanged = false;

/** Whether another tab has changed My levels since this was last asked. */
export function takeStorageChange() {
  const answer = haveLevelsChanged;
  haveLevelsChanged = false;
  return answer;
}

addEventListener("storage", ({ key }) => {
  haveLevelsChanged ||= key === null || /^castle-defense\/(levels|trash|received)\//.test(key);
  if (haveLevelsChanged) wake();
});

let hasAskedToPersist = false;

/** Without this, Safari erases a site's storage after seven days without a visit. It may do so anyway. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The player may first be asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  // A sandboxed frame blocks a download without telling the page.
  if (isInFrame) showDialog(words.downloadByHand, text);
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
  if (unsaved === undefined) return;
  event.preventDefault();
  // Chrome before 119 asks only with this.
  event.returnValue = true;
});

// A lost WebGL context takes all of Bevy's textures with it, so the page starts again, on the same screen.

const SETTLING_MS = 10_000;
const hasRestarted = history.state?.isRestarting === true;
if (hasRestarted) history.replaceState({ ...history.state, isRestarting: false }, "");

function restart() {
  history.replaceState({ ...history.state, isRestarting: true }, "");
  location.reload();
}

canvas.addEventListener("webglcontextlost", () => {
  const notice = document.querySelector("#lost");
  const isRepeating = hasRestarted && performance.now() < SETTLING_MS;
  canvas.hidden = true;
  notice.hidden = false;
  notice.querySelector("p").textContent = words.graphicsLost;
  Object.assign(notice.querySelector("button"), { textContent: words.startAgain, onclick: restart });
  if (unsaved !== undefined) {
    notice.querySelector("p").textContent += ` ${words.workAtRisk}`;
    Object.assign(notice.querySelector("textarea"), { value: unsaved, ariaLabel: words.drafts, hidden: unsaved === "" });
  } else if (document.hidden) {
    // Phones take the graphics from tabs in the background, and would take them again.
    document.addEventListener("visibilitychange", restart, { once: true });
  } else if (!isRepeating) {
    restart();
  }
});
