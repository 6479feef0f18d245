// An HTML text field that covers the game's text field while the game's field has the focus. The HTML field provides
// the on-screen keyboard, the IME, and the system's editing keys.
import { wake } from "./news.js";

const canvas = document.querySelector("#game");
const field = document.querySelector("#field");

let shownId;
let areas = [];
let isNumeric = false;
let isComposing = false;
// The text that the player has typed and the game has not taken yet.
let typed;
// The text that the game last reported for its field.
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

export function hideField(isUnusedByGame) {
  if (shownId === undefined && !isUnusedByGame) return;
  [shownId, typed] = [];
  if (document.activeElement === field) canvas.focus();
  field.hidden = true;
}

// An iPhone opens its keyboard only if the field gets the focus during the tap, which is before the game sees the tap.
let pointerDown;
canvas.addEventListener("pointerdown", (event) => { pointerDown = event; });
canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
  if (!pointerDown || Math.hypot(x - pointerDown.offsetX, y - pointerDown.offsetY) > 12) return;
  for (let index = 0; index < areas.length; index += 4) {
    const [left, top, width, height] = areas.slice(index, index + 4);
    if (left <= x && x < left + width && top <= y && y < top + height) {
      moveTo([left, top, width, height]);
      field.focus();
      // Hide the field again if the game did not treat this as a tap on its field.
      setTimeout(() => shownId === undefined && hideField(true), 1000);
    }
  }
});

field.addEventListener("compositionstart", () => { isComposing = true; });
field.addEventListener("compositionend", () => { isComposing = false; });
field.addEventListener("input", () => {
  const cleanText = field.value.replace(isNumeric ? /\D/g : /\p{Cc}/gu, isNumeric ? "" : " ");
  if (cleanText !== field.value && !isComposing) field.value = cleanText;
  typed = cleanText;
  wake();
});

// The game handles the keys that leave a field, and it also needs the modifier keys that are held with them.
function forwardToGame(event) {
  const { key, ctrlKey, metaKey } = event;
  const isModifier = ["Control", "Meta", "Shift"].includes(key);
  const leavesField = ["Enter", "Escape", "Tab"].includes(key)
    || ((ctrlKey || metaKey) && ["KeyO", "KeyS"].includes(event.code));
  // Safari ends an IME composition before it sends the key that ended the composition. That key has the code 229.
  if (event.isComposing || event.keyCode === 229 || !(isModifier || leavesField)) return;
  if (leavesField) event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

field.addEventListener("keydown", forwardToGame);
field.addEventListener("keyup", forwardToGame);
