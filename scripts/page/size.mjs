// How much a first visit downloads.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * The folder that is named after the build's contents.
 * @param {string} site
 */
export function buildOf(site) {
  const name = readFileSync(join(site, "index.html"), "utf8").match(/src="(\w+)\/page\.js"/)?.[1];
  if (!name) throw new Error(`${site} is no build of the game`);
  return name;
}

/** @param {string} site */
export function downloadMegabytes(site) {
  const build = join(site, buildOf(site));
  const paths = [join(site, "index.html"), ...readdirSync(build).map((name) => join(build, name))];
  const files = paths.map((path) => readFileSync(path));
  const total = (/** @type {Buffer[]} */ buffers) => buffers.reduce((sum, buffer) => sum + buffer.length, 0) / 1e6;
  return { plain: total(files), gzip: total(files.map((file) => gzipSync(file))) };
}
