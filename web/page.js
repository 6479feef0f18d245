// What the game needs from the page around its canvas. `src/game/platform/page.rs` lists the exports.
import { post, wake } from "./news.js";

export { onNews } from "./news.js";

const canvas = document.querySelector("#game");
const dialog = document.querySelector("dialog");
const dialogText = dialog.querySelector("textarea");

// The game gives the page every text that the page may have to show, in the player's language.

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

const configuredAddress = document.querySelector("meta[name=address]").content;
const ownAddress = location.origin + location.pathname;

/**
 * The address that shared links start with. A frame's own address belongs to one upload, which has its own saved data,
 * so a frame uses the configured address. If that address is empty, the link can only be pasted into the game.
 */
export const linkBase = () => (isInFrame ? configuredAddress : ownAddress);

/** WebKit erases the storage of another site's frame when the browser closes. Every browser on an iPhone is WebKit. */
export const isStorageTemporary = () => navigator.vendor === "Apple Computer, Inc." && isInAnotherSitesFrame();

/** An app on an Apple home screen has its own storage, which starts empty. */
export const isAppleHomeScreenApp = () => navigator.standalone === true;

export function openInOwnTab() {
  const address = (configuredAddress || ownAddress) + location.hash;
  if (!open(address, "_blank")) showDialog(words.openByHand, address);
}

const notes = [];
const pasted = [];

export const takeNote = () => notes.shift();
export const takePasted = () => pasted.shift();

// Keys. The game blocks the browser's action for every key that it gets, so it gets only the keys that it uses.

const SHORTCUTS = ["a", "b", "c", "d", "e", "k", "o", "s", "x", "y", "z"];
const EDITING_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Backspace", "Delete", "Home", "End"];

function isForTheGame(event) {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (["Control", "Meta", "Shift", "Alt"].includes(key) || event.getModifierState("AltGraph")) return true;
  // On a Mac, Alt is used to type symbols.
  if (altKey) return !ctrlKey && !metaKey && /^[^\w ]$/u.test(key);
  if (!ctrlKey && !metaKey) return !/^F\d|^Browser/.test(key);
  // On a keyboard layout without Latin letters, the physical position of the key is used.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (SHORTCUTS.includes(letter)) return !shiftKey || ["s", "z"].includes(letter);
  // Cmd is left to the browser here, because Cmd with an arrow key means Back on a Mac.
  return ctrlKey && EDITING_KEYS.includes(key);
}

addEventListener("keydown", (event) => {
  if (event.target === canvas && !isForTheGame(event)) event.stopPropagation();
}, { capture: true });

// Ctrl with the mouse wheel zooms the browser, so the game does not get that event.
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });

// The clipboard. A frame may have no permission to use it, plain http has no clipboard API, and Firefox before 125
// cannot read the clipboard. Bevy's text fields do not check for a missing function, so the page adds functions that
// fail.

const rejectNoClipboard = () => Promise.reject(new Error("no clipboard"));
if (!navigator.clipboard) navigator.clipboard = {};
navigator.clipboard.readText ??= rejectNoClipboard;
navigator.clipboard.writeText ??= rejectNoClipboard;

function showDialog(message, text) {
  dialog.querySelector("p").textContent = message;
  dialog.querySelector("button").textContent = words.close;
  dialogText.value = text;
  dialogText.readOnly = text !== "";
  if (!dialog.open) dialog.showModal();
  dialogText.focus();
  dialogText.select();
  dialogText.scrollTop = 0;
}

dialog.addEventListener("close", () => canvas.focus());

export function copy(text, successNote) {
  navigator.clipboard.writeText(text).then(
    () => post(notes, successNote),
    () => showDialog(words.copyByHand, text));
}

export function share(text, successNote) {
  if (!navigator.share || !isTouchScreen()) return copy(text, successNote);
  // An AbortError means that the player closed the share dialog. Any other error means that sharing is not available.
  navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text, successNote));
}

export function paste() {
  navigator.clipboard.readText().then(
    (text) => post(pasted, text),
    () => showDialog(words.pasteByHand, ""));
}

// The browser handles Ctrl+V, because it then gives the page the text without asking for permission.
addEventListener("paste", (event) => {
  if ((dialog.open && dialogText.readOnly) || event.target.id === "field") return;
  event.preventDefault();
  dialog.close();
  receiveTransfer(event.clipboardData);
});

// Files

const files = [];
// One byte more than the size limit of an export, so that the game can see that a file is too large.
const MAX_BYTES = 32 * 2 ** 20 + 1;

export const takeFile = () => files.shift();

function readFile(file) {
  file.slice(0, MAX_BYTES).arrayBuffer().then(
    (buffer) => post(files, { name: file.name, bytes: new Uint8Array(buffer) }),
    () => post(notes, words.notAFile));
}

// The input is a permanent part of the page. Otherwise iOS may discard it while its file dialog is open.
const fileInput = document.querySelector("#file");

export const pickFile = () => fileInput.click();

fileInput.addEventListener("change", () => {
  [...fileInput.files].forEach(readFile);
  // Otherwise the same file could not be picked twice.
  fileInput.value = "";
});

function receiveTransfer(transfer) {
  if (transfer.files.length > 0) [...transfer.files].forEach(readFile);
  else post(pasted, transfer.getData("text/plain"));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receiveTransfer(event.dataTransfer);
});

let haveLevelsChanged = false;

/** Whether another tab has changed My levels since the last call. */
export function takeStorageChange() {
  const result = haveLevelsChanged;
  haveLevelsChanged = false;
  return result;
}

addEventListener("storage", ({ key }) => {
  haveLevelsChanged ||= key === null || /^castle-defense\/(levels|trash|received)\//.test(key);
  if (haveLevelsChanged) wake();
});

let hasAskedToPersist = false;

/**
 * Without this request, Safari erases a site's storage after seven days without a visit. Safari may erase the storage
 * anyway.
 */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The URL stays valid for a while, because the browser may first ask the player where to save the file.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  // A sandboxed frame blocks a download without telling the page.
  if (isInFrame) showDialog(words.downloadByHand, text);
}

// Full screen

/** Returns undefined if full screen is not available. */
export const isFullScreen = () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined);

export function setFullScreen(isOn) {
  if (isOn === isFullScreen()) return;
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => post(notes, words.noFullScreen));
}

document.addEventListener("fullscreenchange", () => wake());

// Sound. A browser lets sound start only after a click or a key press, but the audio library tries only once, at
// startup. So the page records each AudioContext, and resumes it on a user gesture.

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

// Leaving the page

let unsaved;

/** `drafts` is undefined if everything is saved. Otherwise it is the text of any drafts that are only in memory. */
export const setUnsaved = (drafts) => { unsaved = drafts; };

addEventListener("beforeunload", (event) => {
  if (unsaved === undefined) return;
  event.preventDefault();
  // Chrome before 119 asks for confirmation only if `returnValue` is set.
  event.returnValue = true;
});

// When the WebGL context is lost, all of Bevy's textures are lost too. So the page reloads, and the game returns to the
// same screen.

// If the context is lost again this soon after a restart, the page does not restart by itself.
const RESTART_LOOP_MS = 10_000;
const hasRestarted = history.state?.isRestarting === true;
if (hasRestarted) history.replaceState({ ...history.state, isRestarting: false }, "");

function restart() {
  history.replaceState({ ...history.state, isRestarting: true }, "");
  location.reload();
}

canvas.addEventListener("webglcontextlost", () => {
  const notice = document.querySelector("#lost");
  const isRepeating = hasRestarted && performance.now() < RESTART_LOOP_MS;
  canvas.hidden = true;
  notice.hidden = false;
  notice.querySelector("p").textContent = words.graphicsLost;
  Object.assign(notice.querySelector("button"), { textContent: words.startAgain, onclick: restart });
  if (unsaved !== undefined) {
    notice.querySelector("p").textContent += ` ${words.workAtRisk}`;
    Object.assign(notice.querySelector("textarea"),
      { value: unsaved, ariaLabel: words.drafts, hidden: unsaved === "" });
  } else if (document.hidden) {
    // Phones take the WebGL context from background tabs, so the reload waits until the tab is visible.
    document.addEventListener("visibilitychange", restart, { once: true });
  } else if (!isRepeating) {
    restart();
  }
});
