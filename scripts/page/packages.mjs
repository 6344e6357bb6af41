// The npm packages that the build uses. They are installed beside the tests, where an import from here would not look.

import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PACKAGES = join(ROOT, "tests/web/node_modules");

const load = createRequire(join(ROOT, "tests/web/package.json"));

/** @type {typeof import("esbuild")} */
export const esbuild = load("esbuild");
/** @type {typeof import("@resvg/resvg-js")} */
export const resvg = load("@resvg/resvg-js");
/** @type {typeof import("sirv").default} */
export const sirv = load("sirv");
/** @type {typeof import("subset-font")} */
export const subsetFont = load("subset-font");
