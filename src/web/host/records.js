// Small files of text, in localStorage. Each read goes there, because the game merges in other tabs' changes.

import { CLEARED, storageFailed } from "./storage-failure.js";

const PREFIX = "fuseflood/";
/** Its absence tells a cleared storage from a file that another tab removed. */
const MARK = "fuseflood";

/**
 * Each record as it was last seen.
 * @type {Map<string, string>}
 */
const memory = new Map();
/**
 * Those for which the memory is newer than the storage.
 * @type {Set<string>}
 */
const unsaved = new Set();

export function load() {
  try {
    localStorage.setItem(MARK, "");
  } catch (error) {
    storageFailed(error);
  }
  list();
}

/** @param {string} path */
export function read(path) {
  withStorage(() => refresh(path));
  const text = memory.get(path);
  return text === undefined ? undefined : new TextEncoder().encode(text);
}

/**
 * @param {string} path
 * @param {Uint8Array | undefined} bytes none removes it
 */
export function write(path, bytes) {
  const text = bytes && new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  remember(path, text);
  unsaved.add(path);
  withStorage(() => {
    if (text === undefined) localStorage.removeItem(PREFIX + path);
    else localStorage.setItem(PREFIX + path, text);
    unsaved.delete(path);
  });
}

export function list() {
  withStorage(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const path of new Set([...memory.keys(), ...keys.map((key) => key.slice(PREFIX.length))])) refresh(path);
  });
  return [...memory.keys()];
}

/** @param {string} path */
function refresh(path) {
  if (!unsaved.has(path)) remember(path, localStorage.getItem(PREFIX + path) ?? undefined);
}

/**
 * @param {string} path
 * @param {string | undefined} text
 */
function remember(path, text) {
  if (text === undefined) memory.delete(path);
  else memory.set(path, text);
}

/** @param {() => void} use */
function withStorage(use) {
  try {
    if (localStorage.getItem(MARK) === null) {
      storageFailed(CLEARED);
      for (const path of memory.keys()) if (localStorage.getItem(PREFIX + path) === null) unsaved.add(path);
    }
    use();
  } catch (error) {
    storageFailed(error);
  }
}
