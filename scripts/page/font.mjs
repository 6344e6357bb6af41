// Cuts Noto Sans SC down to the characters that the game's texts use, and the alphabets that names may need.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES, ROOT, subsetFont } from "./packages.mjs";

const PACKAGE = join(PACKAGES, "@expo-google-fonts/noto-sans-sc");
/** The names of its copyright and licence, which must stay in every copy. */
const NOTICES = [0, 13, 14];

/** Latin with its accents, Greek, Cyrillic, and punctuation. */
const ALPHABETS = /[\u00a0-\u04ff\u1e00-\u1eff\u2010-\u203a]/g;

export const FONT_LICENCE = join(PACKAGE, "LICENSE_FONT");

export function cutChineseFont() {
  const locales = join(ROOT, "assets/locales");
  const files = readdirSync(locales, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ftl"));
  const text = files.map((file) => readFileSync(join(locales, file), "utf8")).join("");
  const letters = String.fromCharCode(...Array(0x2100).keys())
    .match(ALPHABETS)
    ?.join("");
  const characters = [...new Set((text + letters).match(/\P{ASCII}/gu))].sort().join("");
  const whole = readFileSync(join(PACKAGE, "500Medium/NotoSansSC_500Medium.ttf"));
  return subsetFont(whole, characters, { targetFormat: "sfnt", preserveNameIds: NOTICES });
}
