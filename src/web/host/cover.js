// What lies over the canvas: the progress bar, or a sentence on why there is no game. index.html has the words.

import { focusCanvas } from "./canvas.js";

/** @typedef {"no-webgl2" | "too-old" | "download-failed" | "graphics-lost" | "panic"} Failure */

let failed = false;

export function hasFailed() {
  return failed;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (document.getElementById("progress")).value = share;
}

export function ready() {
  if (failed) return;
  document.body.dataset.state = "playing";
  // The game hears the focus arrive, and must have returned by then.
  queueMicrotask(focusCanvas);
}

/**
 * Only the first shows, since the rest follow from it.
 * @param {Failure} failure
 */
export function showFailure(failure, cause = "") {
  if (failed) return;
  failed = true;
  document.body.dataset.state = failure;
  /** @type {HTMLElement} */ (document.getElementById("cause")).textContent = cause;
  queueMicrotask(() => document.getElementById("reload")?.focus());
}
