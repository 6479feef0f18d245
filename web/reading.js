// `await readScreen()` lists the controls and texts that the canvas shows, and where. The tests play by it.
import { wake } from "./news.js";

const readers = [];
let found = [];

export const isAskedToRead = () => readers.length > 0;

export function addToReading(kind, name, [x, y, width, height]) {
  found.push({ kind, name: name.replaceAll("\u2060", ""), x, y, width, height });
}

export function finishReading() {
  readers.splice(0).forEach((resolve) => resolve(found));
  found = [];
}

window.readScreen = () => new Promise((resolve) => {
  readers.push(resolve);
  wake();
});
