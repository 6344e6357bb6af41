// Makes the site from wasm-bindgen's output, and replaces any that is there.
// node scripts/page/assemble.mjs BOUND SITE

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundle, SOURCE } from "./bundle.mjs";
import { cutChineseFont } from "./font.mjs";
import { drawIcons, ICON } from "./icons.mjs";
import { gatherLicences } from "./licences.mjs";
import { packGame } from "./pack.mjs";
import { ROOT } from "./packages.mjs";
import { downloadMegabytes } from "./size.mjs";

const [bound, site] = process.argv.slice(2);
if (!bound || !site) throw new Error("Usage: node scripts/page/assemble.mjs BOUND SITE");
if (existsSync(site) && readdirSync(site).length > 0 && !existsSync(join(site, "service-worker.js"))) {
  throw new Error(`${site} holds something other than a build of the game`);
}

const bindings = resolve(bound, "fuseflood.js");
const large = {
  // Some hosts would mark a name that ends in .gz as an encoding, for the browser to undo.
  "game.bin": packGame(join(bound, "fuseflood_bg.wasm")),
  "chinese.ttf": await cutChineseFont(),
  "worker.js": await bundle("worker.js", bindings),
};
const sizes = Object.fromEntries(Object.entries(large).map(([name, file]) => [name, Buffer.byteLength(file)]));
const files = {
  ...large,
  "page.js": await bundle("page.js", bindings, { FILE_SIZES: JSON.stringify(JSON.stringify(sizes)) }),
  "logo.svg": readFileSync(join(ROOT, "assets/sprites/shell/logo.svg")),
  "icon.svg": readFileSync(ICON),
};
const styles = await bundle("styles.css", bindings);
const template = readFileSync(join(SOURCE, "index.html"), "utf8").replace("/* @STYLES@ */", () => styles.trim());

const hash = createHash("sha256");
for (const file of [template, ...Object.values(files)]) hash.update(file);
const build = hash.digest("hex").slice(0, 12);
const page = template.replaceAll("@BUILD@", build);
const loose = {
  "service-worker.js": await bundle("service-worker.js", bindings),
  "index.html": page,
  "manifest.webmanifest": readFileSync(join(SOURCE, "manifest.webmanifest")),
  "LICENCES.txt": gatherLicences(),
};

rmSync(site, { recursive: true, force: true });
writeFolder(site, loose);
writeFolder(join(site, "icons"), drawIcons());
writeFolder(join(site, build), { ...files, "index.html": page });
const { plain, gzip } = downloadMegabytes(site);
console.log(
  `${site} is ${gzip.toFixed(2)} MB to download from a host that uses gzip, and ${plain.toFixed(2)} MB from any.`,
);

/**
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} contents
 */
function writeFolder(folder, contents) {
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(contents)) writeFileSync(join(folder, name), file);
}
