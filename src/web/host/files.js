// The game's files. Those in no folder are small records, and the rest are arenas and replays.

import * as database from "./database.js";
import * as records from "./records.js";

/** @param {string} path */
function placeOf(path) {
  return path.includes("/") ? database : records;
}

export async function loadFiles() {
  records.load();
  await database.load();
}

/** @param {string} path */
export function readFile(path) {
  return placeOf(path).read(path);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes a view of the game's memory
 */
export function writeFile(path, bytes) {
  placeOf(path).write(path, bytes.slice());
}

/** @param {string} path */
export function removeFile(path) {
  placeOf(path).write(path, undefined);
}

export function listFiles() {
  return [...records.list(), ...database.list()];
}
