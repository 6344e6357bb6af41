// Gathers the licences of the game and of all that the page ships.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FONT_LICENCE } from "./font.mjs";
import { PACKAGES, ROOT } from "./packages.mjs";

const RULE = "=".repeat(100);

export function gatherLicences() {
  const files = {
    "Fuse & Flood, under this licence or the next": join(ROOT, "LICENSE-MIT"),
    "Fuse & Flood, under this licence or the last": join(ROOT, "LICENSE-APACHE"),
    "chinese.ttf, which is cut from Noto Sans SC": FONT_LICENCE,
    idb: join(PACKAGES, "idb/LICENSE"),
  };
  const texts = Object.entries(files).map(([title, file]) =>
    [RULE, title, RULE, readFileSync(file, "utf8")].join("\n"),
  );
  const script = ["-X", "utf8", join(ROOT, "scripts/licences"), "wasm32-unknown-unknown"];
  return [...texts, execFileSync("python3", script, { encoding: "utf8", maxBuffer: Infinity })].join("\n");
}
