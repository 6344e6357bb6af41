// Arenas and replays, in IndexedDB. The game cannot wait for it, and so reads a copy in memory.

import { openDB } from "idb";
import { CLEARED, storageFailed } from "./storage-failure.js";

const NAME = "fuseflood";
const STORE = "files";

/** @typedef {[path: string, bytes: Uint8Array | undefined]} Change no bytes removes the file */

/** @type {Map<string, Uint8Array>} */
const memory = new Map();
/** @type {Change[]} */
const unsaved = [];
/** @type {import("idb").IDBPDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

export async function load() {
  try {
    const channel = new BroadcastChannel(NAME);
    const reading = readAll().catch(storageFailed);
    channel.onmessage = async (/** @type {MessageEvent<Change[]>} */ { data }) => {
      await reading;
      for (const change of data) remember(change);
    };
    otherTabs = channel;
    await reading;
  } catch (error) {
    storageFailed(error);
  }
}

async function readAll() {
  database = await openDB(NAME, 1, {
    upgrade: (created) => created.createObjectStore(STORE),
    blocking: letGo,
    terminated: letGo,
  });
  const { store } = database.transaction(STORE);
  const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()]);
  for (const [index, path] of paths.entries()) memory.set(String(path), contents[index]);
}

function letGo() {
  database?.close();
  database = undefined;
  storageFailed(CLEARED);
}

/** @param {string} path */
export function read(path) {
  return memory.get(path);
}

export function list() {
  return [...memory.keys()];
}

/** @param {Change} change */
export function write(...change) {
  remember(change);
  if (unsaved.push(change) === 1) queueMicrotask(() => save(unsaved.splice(0)).catch(storageFailed));
}

/** @param {Change} change */
function remember([path, bytes]) {
  if (bytes) memory.set(path, bytes);
  else memory.delete(path);
}

/**
 * A frame's changes are one transaction, so that a file that is moved is never in neither place.
 * @param {Change[]} changes
 */
async function save(changes) {
  otherTabs?.postMessage(changes);
  if (!database) return;
  const transaction = database.transaction(STORE, "readwrite");
  const { store } = transaction;
  const requests = changes.map(([path, bytes]) => (bytes ? store.put(bytes, path) : store.delete(path)));
  // Otherwise it would wait to hear from this page again, and be undone if the tab closed first.
  transaction.commit();
  await Promise.all([...requests, transaction.done]);
}
