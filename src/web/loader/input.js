// Keeps the game's keys, clicks and touches from also acting on the page, and leaves the browser its own.

import { canvas, focusCanvas } from "../host/canvas.js";

const BROWSERS_KEYS = /^(F5|F11|F12|Browser.*|Audio.*|Media.*)$/;

/** @param {KeyboardEvent} event */
export function isForBrowser(event) {
  return event.ctrlKey || event.metaKey || event.altKey || BROWSERS_KEYS.test(event.key);
}

export function claimInput() {
  const game = canvas();
  game.addEventListener("keydown", (event) => {
    if (!isForBrowser(event)) event.preventDefault();
  });
  game.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) event.preventDefault();
    },
    { passive: false },
  );
  game.addEventListener("pointerdown", focusCanvas);
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  // The click that follows a tap would close the phone's keyboard, and iOS would zoom on a second tap.
  game.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  });
}
