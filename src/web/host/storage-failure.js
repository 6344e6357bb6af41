// Tells the game that files are now kept only in memory.

import { send } from "./events.js";

export const CLEARED = "the browser's storage was cleared";

let isTold = false;

/**
 * Only once: an event wakes the game, which might fail again and so never rest.
 * @param {unknown} cause
 */
export function storageFailed(cause) {
  if (isTold) return;
  isTold = true;
  send("storage-failed", cause instanceof Error ? cause.message || cause.name : String(cause));
}
