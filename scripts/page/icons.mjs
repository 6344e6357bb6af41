// Draws the icons for a home screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, resvg } from "./packages.mjs";

export const ICON = join(ROOT, "assets/sprites/shell/icon.svg");

/** By their names in manifest.webmanifest and index.html. */
export function drawIcons() {
  const rounded = readFileSync(ICON, "utf8");
  // Phones cut their own shape out of a full square, and promise only its middle.
  const full = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 168 168">
    <rect x="-20" y="-20" width="168" height="168" fill="#1e2440"/>${rounded}</svg>`;
  return {
    "rounded-192.png": draw(rounded, 192),
    "rounded-512.png": draw(rounded, 512),
    "full-180.png": draw(full, 180),
    "full-512.png": draw(full, 512),
  };
}

/**
 * @param {string} svg
 * @param {number} side
 */
function draw(svg, side) {
  const picture = new resvg.Resvg(svg, { fitTo: { mode: "width", value: side }, font: { loadSystemFonts: false } });
  return picture.render().asPng();
}
