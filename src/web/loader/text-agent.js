// When a text field is touched, bevy_egui gives the focus to a hidden <input>, to bring up the phone's keyboard.
// winit listens only to the canvas, so this keeps the game focused meanwhile, and passes it the keys.

import { canvas, focusCanvas } from "../host/canvas.js";
import { isForBrowser } from "./input.js";

/** What a key reports while an input method composes text, which the agent takes in by itself. */
const COMPOSING = 229;

/** @param {EventTarget | null} target */
function isAgent(target) {
  return target instanceof Element && target.id === "egui_text_agent";
}

export function shareFocusWithTextAgent() {
  addEventListener("keydown", passKey, true);
  addEventListener("keyup", passKey, true);
  addEventListener(
    "blur",
    (event) => {
      if (isAgent(event.relatedTarget)) event.stopPropagation();
      // The agent lets go and takes hold again after each letter.
      if (isAgent(event.target)) queueMicrotask(takeFocusBack);
    },
    true,
  );
}

function takeFocusBack() {
  if (document.hasFocus() && document.activeElement === document.body) focusCanvas();
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  if (!isAgent(event.target) || event.isComposing || event.keyCode === COMPOSING) return;
  event.stopPropagation();
  if (!isForBrowser(event)) event.preventDefault();
  const { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
  const copy = new KeyboardEvent(event.type, { key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey });
  canvas().dispatchEvent(copy);
}
