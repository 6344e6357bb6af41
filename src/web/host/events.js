// What the page tells the game.

import { hasFailed } from "./cover.js";

/** @typedef {"file" | "paste" | "link" | "clipboard-failed" | "storage-failed" | "hidden" | "wake"} Kind */
/** @typedef {(kind: Kind, text: string, bytes: Uint8Array) => void} Listener */

/** @type {Parameters<Listener>[]} */
const waiting = [];
/** @type {Listener | undefined} */
let listener;

/** @param {Listener} callback */
export function listen(callback) {
  listener = callback;
  queueMicrotask(deliver);
}

/**
 * It arrives later, because the game may be the caller.
 * @param {Kind} kind
 * @param {Uint8Array} bytes
 */
export function send(kind, text = "", bytes = new Uint8Array()) {
  waiting.push([kind, text, bytes]);
  queueMicrotask(deliver);
}

function deliver() {
  if (!listener || hasFailed()) return;
  for (const event of waiting.splice(0)) listener(...event);
}
