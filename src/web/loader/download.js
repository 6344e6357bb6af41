// Downloads the game, and moves the progress bar.

import { showProgress } from "../host/cover.js";
import { FOLDER, SIZES } from "./build.js";

/** @typedef {import("./build.js").LargeFile} LargeFile */

const TOTAL = Object.values(SIZES).reduce((sum, size) => sum + size);
let received = 0;

/** The module is compiled as it arrives, and may not be ready yet. */
export async function downloadGame() {
  const game = start("game.bin", "application/gzip");
  const compiling = game.then((packed) => compile(packed.clone()));
  // A broken download fails both, and is the one to tell of.
  compiling.catch(() => {});
  const blobs = await Promise.all([
    game.then((response) => response.blob()),
    start("chinese.ttf", "font/ttf").then((response) => response.blob()),
    start("worker.js", "text/javascript").then((response) => response.blob()),
  ]);
  /** @type {Record<LargeFile, Blob>} */
  const files = { "game.bin": blobs[0], "chinese.ttf": blobs[1], "worker.js": blobs[2] };
  return { compiling, files };
}

/** @param {Response} packed */
async function compile(packed) {
  const wasm = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {LargeFile} name
 * @param {string} type which the host may not know
 */
async function start(name, type) {
  const response = await fetch(new URL(name, FOLDER));
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  let size = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      size += chunk.length;
      received += chunk.length;
      showProgress(received / TOTAL);
      output.enqueue(chunk);
    },
    flush() {
      if (size !== SIZES[name]) throw new Error(`${name}: ${size} bytes instead of ${SIZES[name]}`);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
}
