// Makes one small file of a script or a style sheet in src/web, with all that it imports.

import { join } from "node:path";
import { esbuild, PACKAGES, ROOT } from "./packages.mjs";

export const SOURCE = join(ROOT, "src/web");

/**
 * @param {string} entry
 * @param {string} bindings wasm-bindgen's fuseflood.js, which is written as if it lay beside host.js
 * @param {Record<string, string>} define
 */
export async function bundle(entry, bindings, define = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(SOURCE, entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: "es2022",
    nodePaths: [PACKAGES],
    define,
    // wasm-bindgen names host.js once for each import.
    logOverride: { "import-is-undefined": "error", "duplicate-object-key": "silent" },
    plugins: [
      {
        name: "bindings",
        setup(build) {
          build.onResolve({ filter: /^\.\/fuseflood\.js$/ }, () => ({ path: bindings }));
          build.onResolve({ filter: /^\.\/host\.js$/ }, () => ({ path: join(SOURCE, "host.js") }));
        },
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}
