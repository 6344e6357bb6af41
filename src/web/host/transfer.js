// Files that come in by the picker or a drop, and go out as downloads.

import { send } from "./events.js";

/** A byte past the game's largest limit, so that it sees when a file is too long. */
const MOST_BYTES = 64 * 1024 * 1024 + 1;
/** Safari asks before it reads a download. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * Held here because Safari forgets a picker that nothing refers to.
 * @type {HTMLInputElement | undefined}
 */
let picker;

/** @param {string} extensions such as `.toml,.xml` */
export function chooseFile(extensions) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: extensions, multiple: true });
  input.addEventListener("change", () => sendFiles([...(input.files ?? [])]));
  picker = input;
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    sendFiles([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * All arrive in one frame, since Granatier's arenas are pairs of files.
 * @param {File[]} files
 */
async function sendFiles(files) {
  const read = await Promise.all(files.map(async (file) => ({ name: file.name, bytes: await contents(file) })));
  for (const { name, bytes } of read) send("file", name, bytes);
}

/**
 * A folder, or a file that has gone, reads as empty, and the game refuses it by name.
 * @param {File} file
 */
async function contents(file) {
  try {
    return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    return new Uint8Array();
  }
}
