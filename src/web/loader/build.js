// This build's files. They lie in a folder that is named after their contents, so no two builds share an address.

/** @typedef {"game.bin" | "chinese.ttf" | "worker.js"} LargeFile */

export const FOLDER = new URL("./", import.meta.url);
export const SITE = new URL("../", FOLDER);

/**
 * In bytes, before any compression by the host. The bundler fills it in.
 * @type {Record<LargeFile, number>}
 */
export const SIZES = JSON.parse(FILE_SIZES);
