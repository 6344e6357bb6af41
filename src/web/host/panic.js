// A panic of the game's, on the page or in the worker.

import { showFailure } from "./cover.js";

export function isWorker() {
  return !("document" in globalThis);
}

/** @param {string} message */
export function showPanic(message) {
  console.error(message);
  if (isWorker()) postMessage(/** @satisfies {import("./tasks.js").News} */ ({ panic: message }));
  else showFailure("panic", message);
}

/** Running out of memory traps without passing through Rust's panic hook. */
export function watchTraps() {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure("panic", String(error));
  });
}
