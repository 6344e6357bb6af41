// Makes the game's WebAssembly as small as gzip can, and so spares the host from having to compress it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGES } from "./packages.mjs";

const PASSES = ["--duplicate-function-elimination", "--reorder-functions-by-name", "--strip-debug"];

/**
 * gzip looks back only 32 kB, so a generic function's copies must lie together, and the most alike side by side.
 * wasm-bindgen has sorted them by size. With its rank in the place of each one's hash, sorting by name does both.
 * @param {string} path of a module that still has its functions' names
 */
export function packGame(path) {
  let rank = 0;
  const ranked = readFileSync(path, "latin1").replace(
    /::h[0-9a-f]{16}/g,
    () => `::h${String(rank++).padStart(16, "0")}`,
  );
  const folder = mkdtempSync(join(tmpdir(), "fuseflood-"));
  try {
    const file = join(folder, "game.wasm");
    writeFileSync(file, ranked, "latin1");
    execFileSync(join(PACKAGES, ".bin/wasm-opt"), [file, ...PASSES, "--output", file], { stdio: "inherit" });
    return execFileSync("libdeflate-gzip", ["-12"], { input: readFileSync(file), maxBuffer: Infinity });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
