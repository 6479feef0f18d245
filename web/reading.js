// `await readScreen()` lists the controls and texts that the canvas shows, with their positions. The browser tests use
// this list to play the game.
import { wake } from "./news.js";

const pendingReads = [];
let items = [];

export const isAskedToRead = () => pendingReads.length > 0;

export function addToReading(kind, name, [x, y, width, height]) {
  items.push({ kind, name: name.replaceAll("\u2060", ""), x, y, width, height });
}

export function finishReading() {
  pendingReads.splice(0).forEach((resolve) => resolve(items));
  items = [];
}

window.readScreen = () => new Promise((resolve) => {
  pendingReads.push(resolve);
  wake();
});
