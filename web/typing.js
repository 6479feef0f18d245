// A real text field, laid over the game's own while that has the focus. It brings the on-screen keyboard, the IME, and
// the system's keys for editing.
import { wake } from "./news.js";

const canvas = document.querySelector("#game");
const field = document.querySelector("#field");

let shownId;
let areas = [];
let isNumeric = false;
let isComposing = false;
// What the game has yet to take, and what it last had.
let typed;
let gameText;

export const setFieldAreas = (numbers) => { areas = [...numbers]; };

export function takeTyped() {
  const text = typed;
  typed = undefined;
  return text;
}

function moveTo([left, top, width, height]) {
  Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  field.hidden = false;
}

export function showField(id, name, text, area, isNumber, isSelected) {
  moveTo(area);
  if (id !== shownId) {
    [shownId, isNumeric, typed] = [id, isNumber, undefined];
    Object.assign(field, { value: text, ariaLabel: name, inputMode: isNumber ? "numeric" : "text" });
    field.focus();
    field.setSelectionRange(isSelected ? 0 : text.length, text.length);
  } else if (text !== gameText && text !== field.value && typed === undefined && !isComposing) {
    field.value = text;
  }
  gameText = text;
}

export function hideField(isUnclaimed) {
  if (shownId === undefined && !isUnclaimed) return;
  [shownId, typed] = [];
  if (document.activeElement === field) canvas.focus();
  field.hidden = true;
}

// An iPhone opens its keyboard only for a focus that is given during the tap itself, before the game has seen the tap.
let landed;
canvas.addEventListener("pointerdown", (event) => { landed = event; });
canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
  if (!landed || Math.hypot(x - landed.offsetX, y - landed.offsetY) > 12) return;
  for (let at = 0; at < areas.length; at += 4) {
    const [left, top, width, height] = areas.slice(at, at + 4);
    if (left <= x && x < left + width && top <= y && y < top + height) {
      moveTo([left, top, width, height]);
      field.focus();
      // The game may not take it for a tap on the field.
      setTimeout(() => shownId === undefined && hideField(true), 1000);
    }
  }
});

field.addEventListener("compositionstart", () => { isComposing = true; });
field.addEventListener("compositionend", () => { isComposing = false; });
field.addEventListener("input", () => {
  const clean = field.value.replace(isNumeric ? /\D/g : /\p{Cc}/gu, isNumeric ? "" : " ");
  if (clean !== field.value && !isComposing) field.value = clean;
  typed = clean;
  wake();
});

// The keys that lead out of a field are the game's, and it needs the modifiers that are held with them.
function passOn(event) {
  const { key, ctrlKey, metaKey } = event;
  const isModifier = ["Control", "Meta", "Shift"].includes(key);
  const leadsOut = ["Enter", "Escape", "Tab"].includes(key) || ((ctrlKey || metaKey) && ["KeyO", "KeyS"].includes(event.code));
  // Safari ends a composition before it sends the key that ended it, which has this code.
  if (event.isComposing || event.keyCode === 229 || !(isModifier || leadsOut)) return;
  if (leadsOut) event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

field.addEventListener("keydown", passOn);
field.addEventListener("keyup", passOn);
