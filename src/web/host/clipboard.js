// The clipboard, which answers later and may refuse.

import { canvas } from "./canvas.js";
import { send } from "./events.js";

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    send("clipboard-failed", String(error));
  }
}

export async function requestPaste() {
  try {
    send("paste", await navigator.clipboard.readText());
  } catch (error) {
    send("clipboard-failed", String(error));
  }
}

/** The keys for pasting need no permission. */
export function watchPastes() {
  addEventListener("paste", ({ clipboardData }) => {
    if (clipboardData && document.activeElement === canvas()) send("paste", clipboardData.getData("text/plain"));
  });
}
